package sqlitedb

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"time"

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

// SetAside renames the database at path and whichever side files exist, and
// returns the new path, which carries the reason and the time.
func SetAside(path, reason string) (string, error) {
	aside := asideName(path, reason)
	return aside, moveFiles(path, aside, allSuffixes)
}

var allSuffixes = append([]string{""}, sideSuffixes...)

func moveFiles(from, to string, suffixes []string) error {
	for _, suffix := range suffixes {
		if err := os.Rename(from+suffix, to+suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// asideName returns a path beside the database that no file or side file has.
func asideName(path, reason string) string {
	stem := path + "." + reason + "-" + time.Now().UTC().Format("20060102-150405")
	aside := stem
	for n := 2; slices.ContainsFunc(allSuffixes, func(suffix string) bool { return exists(aside + suffix) }); n++ {
		aside = fmt.Sprintf("%s.%d", stem, n)
	}
	return aside
}
