package sqlitedb

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"
)

const maxReaders = 4

// A DB is an open file, with one connection that writes and a few that read. It is
// safe for concurrent use. Reads and writes never wait for each other.
type DB struct {
	path string
	file *os.File // stays open as long as any connection; see the package's caveats

	turn    chan struct{} // holds a token during a write
	writer  *sql.DB
	readers *sql.DB

	// anchor's connection is never interrupted, so it is never replaced. That keeps
	// SQLite from deleting the log, as it does when the last connection closes.
	anchor  *sql.DB
	logPath string
	log     os.FileInfo // guarded by turn; nil while the file is in rollback mode

	scrubbing sync.Mutex // is taken before the turn
	closeOnce func() error
}

// start connects to a file that has passed its check.
func start(ctx context.Context, file *os.File) (*DB, error) {
	path, err := filepath.Abs(file.Name())
	if err != nil {
		return nil, err
	}
	// SQLite keeps the side files beside the target of a link.
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return nil, err
	}
	db := &DB{
		path: path, file: file, logPath: target + walSuffix, turn: make(chan struct{}, 1),
		writer: writing.connect(path), anchor: writing.connect(path), readers: reading.connect(path),
	}
	db.closeOnce = sync.OnceValue(db.close)
	db.readers.SetMaxOpenConns(maxReaders)
	db.readers.SetMaxIdleConns(maxReaders)
	// A reader that was here first holds off the log. Update then tries again.
	if err := db.startLog(ctx); err != nil && !isBusy(err) {
		return nil, errors.Join(err, db.readers.Close(), db.anchor.Close(), db.writer.Close())
	}
	return db, nil
}

// Update runs change in a transaction. When it returns nil the change is on
// disk; otherwise none of it is. A file that is no longer at its path is [ErrMoved].
func (db *DB) Update(ctx context.Context, change func(*sql.Tx) error) error {
	return db.inTurn(ctx, func() error {
		return transact(ctx, db.writer, func(tx *sql.Tx) error {
			if err := change(tx); err != nil {
				return err
			}
			return db.checkInPlace()
		})
	})
}

// inTurn runs write while no other runs, on a file that is in place and has its log.
func (db *DB) inTurn(ctx context.Context, write func() error) error {
	select {
	case db.turn <- struct{}{}:
		defer func() { <-db.turn }()
	case <-ctx.Done():
		return ctx.Err()
	}
	if err := db.checkInPlace(); err != nil {
		return err
	}
	if db.log == nil {
		if err := db.startLog(ctx); err != nil {
			return err
		}
	}
	return write()
}

// View runs read in a transaction that sees one state throughout, and cannot write.
func (db *DB) View(ctx context.Context, read func(*sql.Tx) error) error {
	return transact(ctx, db.readers, read)
}

// QueryContext runs a query that only reads. It makes a DB a [Querier].
func (db *DB) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	return db.readers.QueryContext(ctx, query, args...)
}

// checkInPlace fails unless a commit would be there for the next Open to find.
// With a log, SQLite does not check that itself. The caller has the turn.
func (db *DB) checkInPlace() error {
	opened, err := db.file.Stat()
	if err != nil {
		return err
	}
	if err := checkSameFile(db.path, opened); err != nil || db.log == nil {
		return err
	}
	// Something like cp may have put a file at rest in place of the database's content.
	var version [1]byte
	if _, err := db.file.ReadAt(version[:], versionOffset); err != nil || version[0] != logVersion {
		return fmt.Errorf("%s %w", db.path, ErrMoved)
	}
	return checkSameFile(db.logPath, db.log)
}

func checkSameFile(path string, opened os.FileInfo) error {
	now, err := os.Stat(path)
	if errors.Is(err, os.ErrNotExist) || err == nil && !os.SameFile(opened, now) {
		return fmt.Errorf("%s %w", path, ErrMoved)
	}
	return err
}

// Close waits for a write in progress, and leaves one file in rollback mode. If
// another program has the file open, the log stays beside it for the next Open.
// Later calls return the same result.
func (db *DB) Close() error { return db.closeOnce() }

func (db *DB) close() error {
	db.turn <- struct{}{}
	defer func() { <-db.turn }()
	errs := []error{db.readers.Close(), db.anchor.Close()}
	if db.log != nil && db.checkInPlace() == nil {
		if err := leaveLog(context.Background(), db.writer); !isBusy(err) {
			errs = append(errs, err)
		}
	}
	return errors.Join(append(errs, db.writer.Close(), db.file.Close())...)
}

func (db *DB) startLog(ctx context.Context) error {
	var mode string
	if err := db.writer.QueryRowContext(ctx, `PRAGMA journal_mode = WAL`).Scan(&mode); err != nil {
		return err
	}
	if mode != "wal" {
		return errors.New("its file system cannot keep a write-ahead log")
	}
	// A crash may have left commits in the log. The short timeout is for Scrub, which
	// holds up other writes while this connection waits for a reader.
	_, err := db.anchor.Exec(`SELECT count(*) FROM sqlite_schema; PRAGMA wal_checkpoint(PASSIVE); PRAGMA busy_timeout = 20`)
	if err == nil {
		db.log, err = os.Stat(db.logPath)
	}
	return err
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
