package sqlitedb

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	sqlite3 "modernc.org/sqlite/lib"

	"sshgames/internal/store/durable"
)

// Inspect checks the database at path, and calls read with one state of it in the
// current version. An older version is migrated in a copy in memory. The file is
// not changed, and may be read-only or in use.
func (f Format) Inspect(ctx context.Context, path string, read func(*sql.Tx) error) error {
	if _, err := os.Stat(path); err != nil {
		return err
	}
	return blame(path, visit(ctx, path, func(src *sql.DB) error {
		version, err := f.readIfCurrent(ctx, src, read)
		if err != nil || version == f.current() {
			return err
		}
		return f.inspectUpgraded(ctx, src, read)
	}))
}

// readIfCurrent checks the source and returns its version. If that is the current
// one, it calls read in the same transaction.
func (f Format) readIfCurrent(ctx context.Context, src *sql.DB, read func(*sql.Tx) error) (version int, err error) {
	err = transact(ctx, src, func(tx *sql.Tx) error {
		if version, err = f.check(ctx, tx); err != nil || version < f.current() {
			return err
		}
		return read(tx)
	})
	return version, err
}

func (f Format) inspectUpgraded(ctx context.Context, src *sql.DB, read func(*sql.Tx) error) error {
	uri := inMemory()
	private := poolOfOne(uri)
	defer func() { _ = private.Close() }()
	if err := private.PingContext(ctx); err != nil {
		return err
	}
	if _, err := src.ExecContext(ctx, `VACUUM INTO ?`, uri); err != nil {
		return err
	}
	return transact(ctx, private, func(tx *sql.Tx) error {
		version, err := f.version(ctx, tx) // A server may have upgraded the file since its check.
		if err != nil {
			return err
		}
		if err := f.migrate(ctx, tx, version, f.current()); err != nil {
			return err
		}
		return read(tx)
	})
}

// Copy checks the database at from and writes a consistent copy of it, in the same
// version. The original is not changed, and may be read-only or in use.
func (f Format) Copy(ctx context.Context, from, to string) error {
	if _, err := os.Stat(from); err != nil {
		return err
	}
	to, err := filepath.Abs(to) // SQLite would take a name that starts with file: for a URI.
	if err != nil {
		return err
	}
	return durable.Create(to, func(temp string) error {
		return blame(from, visit(ctx, from, func(src *sql.DB) error {
			if _, err := f.readIfCurrent(ctx, src, readNothing); err != nil {
				return err
			}
			if _, err := src.ExecContext(ctx, `VACUUM INTO ?`, temp); err != nil {
				return fmt.Errorf("cannot write its copy: %w", err)
			}
			return nil
		}))
	})
}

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
