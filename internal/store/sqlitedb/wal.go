package sqlitedb

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// A writeAheadLog is the -wal file of an open database.
type writeAheadLog struct {
	db     *DB
	path   string
	opened os.FileInfo

	// anchor's connection is never interrupted, so it is never replaced. That keeps
	// SQLite from deleting the log, as it does when the last connection closes.
	anchor *sql.DB
}

func startLog(ctx context.Context, db *DB) (*writeAheadLog, error) {
	// SQLite keeps the side files beside the target of a link.
	target, err := filepath.EvalSymlinks(db.path)
	if err != nil {
		return nil, err
	}
	var mode string
	if err := db.writer.QueryRowContext(ctx, `PRAGMA journal_mode = WAL`).Scan(&mode); err != nil {
		return nil, err
	}
	if mode != "wal" {
		return nil, errors.New("its file system cannot keep a write-ahead log")
	}
	l := &writeAheadLog{db: db, path: target + walSuffix}
	if l.anchor, err = writing.connect(db.path); err != nil {
		return nil, err
	}
	// A crash may have left commits in the log. The short timeout is for Scrub, which
	// holds up other writes while this connection waits for a reader.
	_, err = l.anchor.Exec(`SELECT count(*) FROM sqlite_schema; PRAGMA wal_checkpoint(PASSIVE); PRAGMA busy_timeout = 20`)
	if err == nil {
		l.opened, err = os.Stat(l.path)
	}
	if err != nil {
		return nil, errors.Join(err, l.anchor.Close())
	}
	return l, nil
}

// overwritten reports whether something like cp has put a file at rest in place of
// the database's content.
func (l *writeAheadLog) overwritten() bool {
	var head header
	_, err := l.db.file.ReadAt(head[:], 0)
	return err != nil || !head.usesLog()
}

func (l *writeAheadLog) checkInPlace() error {
	if l.overwritten() {
		return fmt.Errorf("%s %w", l.db.path, ErrMoved)
	}
	return checkSameFile(l.path, l.opened)
}

// leaveLog puts a file in rollback mode, and fails as busy if another connection
// keeps it open. SQLite does not wait here, so this gives a read a moment to end.
func leaveLog(ctx context.Context, pool *sql.DB) (err error) {
	for range 20 {
		if _, err = pool.ExecContext(ctx, `PRAGMA journal_mode = DELETE`); !isBusy(err) {
			break
		}
		time.Sleep(10 * time.Millisecond)
	}
	return err
}
