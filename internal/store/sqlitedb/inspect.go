package sqlitedb

import (
	"context"
	"database/sql"
	"fmt"
	"os"
	"path/filepath"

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
			if _, err := f.readIfCurrent(ctx, src, func(*sql.Tx) error { return nil }); err != nil {
				return err
			}
			if _, err := src.ExecContext(ctx, `VACUUM INTO ?`, temp); err != nil {
				return fmt.Errorf("cannot write its copy: %w", err)
			}
			return nil
		}))
	})
}
