package sqlitedb

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	sqlite3 "modernc.org/sqlite/lib"
)

var errChanged = errors.New("it changed while it was being read; try again")

// visit opens the existing file at path in the way that disturbs it least.
func visit(ctx context.Context, path string, read func(*sql.DB) error) error {
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	before, err := os.Stat(path)
	if err != nil {
		return err
	}
	how := chooseAccess(ctx, path)
	src := how.connect(path)
	defer func() { _ = src.Close() }()
	err = read(src)
	switch {
	case (how == alone || how == unshared) && changedSince(path, before):
		return errChanged // Without locks, what was read may be a mix of two states.
	case primaryCode(err) == sqlite3.SQLITE_CANTOPEN && isForbidden(path):
		return fmt.Errorf("%w: %w", os.ErrPermission, err)
	case code(err) == sqlite3.SQLITE_READONLY_ROLLBACK:
		return fmt.Errorf("a crash left a change half done, and it takes write access to undo that: %w", err)
	default:
		return err
	}
}

func chooseAccess(ctx context.Context, path string) access {
	hasLog := exists(path + walSuffix)
	switch {
	case hasStrangers(ctx, path):
		return alone
	case exists(path + journalSuffix):
		return recovering
	case !hasLog && readVersion(ctx, path) == logVersion:
		return alone // Nobody has it open, and SQLite would make side files and leave them.
	case hasLog && !exists(path+shmSuffix) && cannotOpen(ctx, path):
		return unshared
	default:
		return reading
	}
}

func cannotOpen(ctx context.Context, path string) bool {
	pool := reading.connect(path)
	defer func() { _ = pool.Close() }()
	_, err := pool.ExecContext(ctx, `PRAGMA user_version`)
	return primaryCode(err) == sqlite3.SQLITE_CANTOPEN || primaryCode(err) == sqlite3.SQLITE_READONLY
}

// isForbidden finds a cause that SQLite does not pass on. It does not open a file
// that this process may be using; see the package's caveats.
func isForbidden(path string) bool {
	if exists(path + shmSuffix) {
		return false
	}
	file, err := os.Open(path)
	if err == nil {
		_ = file.Close()
	}
	return errors.Is(err, os.ErrPermission)
}

func changedSince(path string, before os.FileInfo) bool {
	now, err := os.Stat(path)
	return err != nil || now.Size() != before.Size() || !now.ModTime().Equal(before.ModTime())
}
