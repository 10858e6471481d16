package sqlitedb

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

const (
	// maxBacklog is how many pages that a reader has held up a commit may stop to copy.
	maxBacklog = 256
	// catchUpEvery is how soon a backlog is tried, and how often while a reader holds it up.
	catchUpEvery = 250 * time.Millisecond
	// A checkpoint syncs twice more, so after a run of this many, commits stop for one
	// only as often as catchUpEvery, and then copy all that came between. Some must stop,
	// since the log starts afresh only after a checkpoint that no commit overlaps.
	copiedInARow = 50
)

// A writeAheadLog copies commits from the -wal file into the database, which
// SQLite calls a checkpoint. It never waits for a reader. What piles up behind a
// long one is copied in the background, so that no commit pays for it.
type writeAheadLog struct {
	db     *DB
	path   string
	opened os.FileInfo

	// pool's connection is never interrupted, so it is never replaced. That keeps
	// SQLite from deleting the log, as it does when the last connection closes.
	pool    *sql.DB
	copying sync.Mutex
	pace    *rate.Limiter
	backlog atomic.Int64 // the pages that the last checkpoint left

	wake, quit chan struct{}
	background sync.WaitGroup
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
	l := &writeAheadLog{
		db: db, path: target + walSuffix, pace: rate.NewLimiter(rate.Every(catchUpEvery), copiedInARow),
		wake: make(chan struct{}, 1), quit: make(chan struct{}),
	}
	if l.pool, err = writing.connect(db.path); err != nil {
		return nil, err
	}
	if _, err = l.pool.Exec(`SELECT count(*) FROM sqlite_schema`); err == nil {
		l.opened, err = os.Stat(l.path)
	}
	if err != nil {
		return nil, errors.Join(err, l.pool.Close())
	}
	l.background.Go(l.catchUp)
	l.committed() // A crash may have left commits in the log.
	return l, nil
}

// committed brings the file up to date if that is quick and commits are few, and otherwise
// has it done in the background.
func (l *writeAheadLog) committed() {
	if l.backlog.Load() <= maxBacklog && l.pace.Allow() && l.checkpoint() {
		return
	}
	select {
	case l.wake <- struct{}{}:
	default:
	}
}

func (l *writeAheadLog) catchUp() {
	var retry <-chan time.Time
	for {
		select {
		case <-l.quit:
			return
		case <-l.wake:
			if retry == nil {
				retry = time.After(catchUpEvery)
			}
		case <-retry:
			retry = nil
			if !l.checkpoint() {
				retry = time.After(catchUpEvery)
			}
		}
	}
}

// checkpoint reports whether it copied the whole log. A failure loses nothing,
// since the commits are safe in the log.
func (l *writeAheadLog) checkpoint() bool {
	if !l.copying.TryLock() {
		return false
	}
	defer l.copying.Unlock()
	if l.overwritten() {
		return false
	}
	var busy bool
	var pages, copied int64
	if err := l.pool.QueryRow(`PRAGMA wal_checkpoint(PASSIVE)`).Scan(&busy, &pages, &copied); err != nil || busy {
		return false
	}
	l.backlog.Store(pages - copied)
	return pages == copied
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

func (l *writeAheadLog) stop() error {
	close(l.quit)
	l.background.Wait()
	l.checkpoint()
	return l.pool.Close()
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
