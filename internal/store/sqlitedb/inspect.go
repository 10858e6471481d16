package sqlitedb

import (
	"context"
	"database/sql"
	"errors"
	"os"
	"path/filepath"

	"modernc.org/sqlite"

	"sshgames/internal/store/durable"
)

// Inspect checks the database at path, and calls read with one state of it in the
// current version. An older version is migrated in a copy in memory. The file is
// not changed, and may be read-only or in use.
func (f Format) Inspect(ctx context.Context, path string, read func(*sql.Tx) error) error {
	if _, err := os.Stat(path); err != nil {
		return err
	}
	return blame(path, visit(ctx, path, func(src source) error {
		var version int
		err := transact(ctx, src.pool, func(tx *sql.Tx) (err error) {
			if version, err = f.check(ctx, tx); err != nil || version < f.current() {
				return err
			}
			return read(tx)
		})
		if err != nil || version == f.current() {
			return err
		}
		return f.inspectUpgraded(ctx, src, read)
	}))
}

func (f Format) inspectUpgraded(ctx context.Context, src source, read func(*sql.Tx) error) error {
	private, err := inMemory()
	if err != nil {
		return err
	}
	defer func() { _ = private.Close() }()
	if err := src.loadInto(ctx, private); err != nil {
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
	return durable.Create(to, func(temp string) error { return f.copyInto(ctx, from, temp) })
}

// copyInto fills the empty file at temp.
func (f Format) copyInto(ctx context.Context, from, temp string) error {
	if _, err := os.Stat(from); err != nil {
		return err
	}
	temp, err := filepath.Abs(temp) // SQLite would take a name that starts with file: for a URI.
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(temp + journalSuffix) }()
	return blame(from, visit(ctx, from, func(src source) error {
		err := transact(ctx, src.pool, func(tx *sql.Tx) error {
			_, err := f.check(ctx, tx)
			return err
		})
		if err == nil {
			_, err = src.pool.ExecContext(ctx, `VACUUM INTO ?`, temp)
		}
		return err
	}))
}

// A source is a file that is open for reading.
type source struct {
	uri  string
	pool *sql.DB
}

var errChanged = errors.New("it changed while it was being read; try again")

// visit opens the existing file at path in the way that disturbs it least.
func visit(ctx context.Context, path string, read func(source) error) error {
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	before, err := os.Stat(path)
	if err != nil {
		return err
	}
	how := chooseAccess(ctx, path)
	var src source
	if src.uri, err = how.uri(path); err != nil {
		return err
	}
	if src.pool, err = poolOfOne(src.uri); err != nil {
		return err
	}
	defer func() { _ = src.pool.Close() }()
	err = read(src)
	if how == alone && changedSince(path, before) {
		return errChanged
	}
	return err
}

func chooseAccess(ctx context.Context, path string) access {
	head, _ := readHeader(ctx, path)
	switch {
	case exists(path + journalSuffix):
		return "mode=rw" // Only a writer can roll back what a crash left half done.
	case head.usesLog() && !exists(path+walSuffix):
		return alone // Nobody has it open, and SQLite would make side files and leave them.
	default:
		return reading
	}
}

func changedSince(path string, before os.FileInfo) bool {
	now, err := os.Stat(path)
	return err != nil || now.Size() != before.Size() || !now.ModTime().Equal(before.ModTime())
}

// loadInto copies the source into an empty database.
func (s source) loadInto(ctx context.Context, private *sql.DB) error {
	conn, err := private.Conn(ctx)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close() }()
	return conn.Raw(func(driverConn any) error {
		type restorer interface {
			NewRestore(uri string) (*sqlite.Backup, error)
		}
		restore, err := driverConn.(restorer).NewRestore(s.uri)
		if err != nil {
			return err
		}
		const allPages = -1
		_, err = restore.Step(allPages)
		return errors.Join(err, restore.Finish())
	})
}
