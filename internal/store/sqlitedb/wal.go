package sqlitedb

import (
	"context"
	"database/sql"
	"errors"
	"os"
	"time"
)

// A byte of a file's header says whether it uses a log: https://sqlite.org/fileformat.html.
const versionOffset, rollbackVersion, logVersion = 18, 1, 2

// readVersion returns that byte, or 0. It goes through SQLite, which alone can close
// the file without dropping the locks of this process.
func readVersion(ctx context.Context, path string) byte {
	pool := alone.connect(path)
	defer func() { _ = pool.Close() }()
	var page []byte
	if pool.QueryRowContext(ctx, `SELECT data FROM sqlite_dbpage WHERE pgno = 1`).Scan(&page) != nil || len(page) <= versionOffset {
		return 0
	}
	return page[versionOffset]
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
