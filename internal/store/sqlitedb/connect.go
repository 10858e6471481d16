package sqlitedb

import (
	"context"
	"database/sql"
	"fmt"
	"math/rand/v2"
	"net/url"
	"path/filepath"
	"runtime"
	"strings"
)

// An access is a way to open a file, as the parameters of SQLite's URI.
type access string

const (
	// writing has SQLite copy each commit from the log into the file.
	writing access = "mode=rw&_txlock=immediate&_pragma=synchronous(extra)&_pragma=wal_autocheckpoint(1)&_pragma=journal_size_limit(4194304)"
	reading access = "mode=ro"
	// building is for a new file, which counts for nothing until it has been synced
	// and renamed.
	building access = "mode=rw&_pragma=journal_mode(memory)&_pragma=synchronous(off)"
	// alone reads the file without its side files, and takes no locks.
	alone access = "mode=ro&immutable=1"
	// unshared reads the file and its log where no -shm file can be made, and takes
	// no locks.
	unshared access = "mode=ro&_pragma=locking_mode(exclusive)"
	// recovering reads, after rolling back what a crash left half done.
	recovering access = "mode=rw"
)

// everyAccess keeps SQLite's scratch in memory, so that no temp folder is needed. It
// overwrites what is deleted, and makes a sync on macOS reach the disk.
const everyAccess = "_pragma=busy_timeout(2000)&_pragma=temp_store(memory)&_pragma=secure_delete(on)&_pragma=fullfsync(on)"

func (a access) uri(path string) string {
	// SQLite refuses the URI of a path that stays relative.
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return a.uriOn(runtime.GOOS, path)
}

// uriOn returns the URI of an absolute path on an operating system.
func (a access) uriOn(system, path string) string {
	lockless := "unix-none"
	if system == "windows" {
		path, lockless = windowsURIPath(path), "win32-none"
	}
	query := string(a) + "&" + everyAccess
	if a == unshared {
		query += "&vfs=" + lockless
	}
	uri := url.URL{Scheme: "file", Path: path, RawQuery: query}
	return uri.String()
}

// windowsURIPath turns C:\games into /C:/games, and \\host\share into //host/share.
// SQLite refuses a URI with a host, which a drive without the slash would be.
func windowsURIPath(path string) string {
	path = strings.ReplaceAll(path, `\`, "/")
	if share, ok := strings.CutPrefix(path, "//?/UNC/"); ok {
		return "//" + share
	}
	if long, ok := strings.CutPrefix(path, "//?/"); ok && strings.Index(long, ":") == 1 {
		path = long
	}
	if strings.HasPrefix(path, "/") {
		return path
	}
	return "/" + path
}

// connect returns a pool of one connection to the file at path, which it opens when first used.
func (a access) connect(path string) *sql.DB { return poolOfOne(a.uri(path)) }

// inMemory returns the URI of a new database, which lasts while any connection has it open.
func inMemory() string {
	return fmt.Sprintf("file:%d?mode=memory&cache=shared&%s", rand.Uint64(), everyAccess)
}

func poolOfOne(uri string) *sql.DB {
	pool := sql.OpenDB(connector(uri))
	pool.SetMaxOpenConns(1)
	return pool
}

// transact commits what work does, unless it fails.
func transact(ctx context.Context, pool *sql.DB, work func(*sql.Tx) error) error {
	// database/sql would roll back in the background once ctx is done. With a
	// connection of our own, closing it waits until the locks are gone.
	conn, err := pool.Conn(ctx)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close() }()
	tx, err := conn.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	if err = work(tx); err == nil {
		err = tx.Commit()
	}
	if err != nil && ctx.Err() != nil {
		return ctx.Err() // Whatever else went wrong followed from that.
	}
	return err
}
