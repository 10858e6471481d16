package sqlitedb

import (
	"context"
	"database/sql"
	"errors"
	"io"
	"os"
	"path/filepath"

	"sshgames/internal/store/durable"
)

// Create writes a new database with the rows that fill adds, and then puts it at
// path, in place of any other. Nothing may have path open.
func (f Format) Create(ctx context.Context, path string, fill func(*sql.Tx) error) error {
	return durable.Create(path, func(temp string) error {
		pool := building.connect(temp)
		err := transact(ctx, pool, func(tx *sql.Tx) error {
			if err := f.migrate(ctx, tx, 0, f.current()); err != nil {
				return err
			}
			return fill(tx)
		})
		if err := errors.Join(err, pool.Close()); err != nil {
			return err
		}
		return clearSideFiles(ctx, path)
	})
}

// Replace moves the database at staged, which is at rest on the same file system,
// to path. Wherever it is stopped, path holds all of the old database or all of the
// new. It returns where the old one is kept, or "" if there was none. Nothing may
// have path open.
func Replace(ctx context.Context, staged, path string) (kept string, err error) {
	if exists(path) {
		kept = asideName(path, "replaced")
	}
	for _, step := range replacement(ctx, staged, path, kept) {
		if err := step(); err != nil {
			return "", blame(path, err)
		}
	}
	return kept, nil
}

// replacement lists the steps of Replace, so that a test can stop after each.
func replacement(ctx context.Context, staged, path, kept string) []func() error {
	return []func() error{
		func() error { return clearSideFiles(ctx, path) },
		func() error { return keepAs(path, kept) },
		func() error { return durable.Rename(staged, path) },
	}
}

// keepAs gives the file at path a second name, unless that is "".
func keepAs(path, kept string) error {
	if kept == "" {
		return nil
	}
	if os.Link(path, kept) == nil {
		return durable.SyncFolder(filepath.Dir(kept))
	}
	// Not every file system has hard links.
	return durable.Create(kept, func(temp string) error { return copyBytes(path, temp) })
}

func copyBytes(from, to string) error {
	in, err := os.Open(from)
	if err != nil {
		return err
	}
	defer func() { _ = in.Close() }()
	out, err := os.Create(to)
	if err != nil {
		return err
	}
	_, err = io.Copy(out, in)
	return errors.Join(err, out.Close())
}
