package sqlitedb

import (
	"context"
	"database/sql"
	"os"
)

// Options adjust [Format.Open]. The zero value is usable.
type Options struct {
	// Load reads the database in its current version, and must not write. It runs
	// before anything is committed, so if it fails the file stays as it was.
	Load func(*sql.Tx) error
	// Backup saves the file with [Format.Copy] before an upgrade changes it. If it
	// fails there is no upgrade. The default puts a copy beside the file.
	Backup func(context.Context) error
	// OnUpgrade is told the version of a file, before the work of upgrading it begins.
	OnUpgrade func(from int)
}

// Open checks the existing database at path and brings it to the current
// version. A file that it refuses is not changed.
func (f Format) Open(ctx context.Context, path string, opts Options) (*DB, error) {
	// SQLite would quietly fall back to reading only.
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return nil, err
	}
	var db *DB
	if err = f.prepare(ctx, path, opts); err == nil {
		db, err = start(ctx, file)
	}
	if err != nil {
		_ = file.Close()
		return nil, blame(path, err)
	}
	return db, nil
}

// prepare checks, upgrades and loads the file.
func (f Format) prepare(ctx context.Context, path string, opts Options) error {
	if _, err := SetAsideStrangers(ctx, path); err != nil {
		return err
	}
	if opts.Load == nil {
		opts.Load = readNothing
	}
	var version int
	err := visit(ctx, path, func(src *sql.DB) (err error) {
		version, err = f.readIfCurrent(ctx, src, opts.Load)
		return err
	})
	if err != nil || version == f.current() {
		return err
	}
	if opts.OnUpgrade != nil {
		opts.OnUpgrade(version)
	}
	return f.upgrade(ctx, path, version, opts)
}

// upgrade migrates and loads in memory, then takes the backup, and only then
// writes to the file. So a migration that fails at every start costs no backups.
func (f Format) upgrade(ctx context.Context, path string, from int, opts Options) error {
	pool := (writing + "&_pragma=cache_spill(off)").connect(path)
	defer func() { _ = pool.Close() }()
	if opts.Backup == nil {
		opts.Backup = func(ctx context.Context) error { return f.Copy(ctx, path, asideName(path, "before-upgrade")) }
	}
	err := transact(ctx, pool, func(tx *sql.Tx) error {
		if err := f.migrate(ctx, tx, from, f.current()); err != nil {
			return err
		}
		if err := opts.Load(tx); err != nil {
			return err
		}
		if err := opts.Backup(ctx); err != nil {
			return notDamage("cannot take a backup before upgrading", err)
		}
		return nil
	})
	if err != nil {
		return err
	}
	// Older formats left deleted text in their free space.
	_, err = pool.ExecContext(ctx, `VACUUM`)
	return err
}

func readNothing(*sql.Tx) error { return nil }
