package sqlitedb

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
)

// A Format describes one kind of database through all its versions.
type Format struct {
	ApplicationID int32
	// Migrations[n] turns version n into version n+1; version 0 is an empty
	// file. A released entry must never change.
	Migrations []Migration
}

// A Migration runs its SQL and then its Func; either may be left out. It must also
// work on a database without rows. Its failure counts as damage to the file only if
// SQLite finds corruption, or Func returns [ErrDamaged].
type Migration struct {
	SQL  string
	Func func(context.Context, *sql.Tx) error
}

func (f Format) current() int { return len(f.Migrations) }

func (f Format) migrate(ctx context.Context, tx *sql.Tx, from, to int) error {
	for version := from; version < to; version++ {
		m := f.Migrations[version]
		_, err := tx.ExecContext(ctx, m.SQL)
		if err == nil && m.Func != nil {
			err = m.Func(ctx, tx)
		}
		if err != nil {
			return fmt.Errorf("cannot upgrade to format %d: %w", version+1, err)
		}
	}
	_, err := tx.ExecContext(ctx, fmt.Sprintf(`PRAGMA application_id = %d; PRAGMA user_version = %d`, f.ApplicationID, to))
	return err
}

// version returns the version of a database of this format.
func (f Format) version(ctx context.Context, tx *sql.Tx) (version int, err error) {
	var id int32
	if err := tx.QueryRowContext(ctx, `SELECT * FROM pragma_application_id, pragma_user_version`).Scan(&id, &version); err != nil {
		return 0, err
	}
	switch {
	case id != f.ApplicationID || version < 1:
		return 0, fmt.Errorf("%w: it is empty, or another program's file", ErrDamaged)
	case version > f.current():
		return 0, fmt.Errorf("%w (format %d; this one reads up to %d)", ErrNewer, version, f.current())
	}
	return version, nil
}

// check returns the version of a sound database of this format.
func (f Format) check(ctx context.Context, tx *sql.Tx) (version int, err error) {
	if version, err = f.version(ctx, tx); err != nil {
		return 0, err
	}
	var verdict string
	if err := tx.QueryRowContext(ctx, `PRAGMA integrity_check(1)`).Scan(&verdict); err != nil {
		return 0, err
	}
	if verdict != "ok" {
		return 0, fmt.Errorf("%w: %q", ErrDamaged, verdict)
	}
	return version, f.checkSchema(ctx, tx, version)
}

// checkSchema fails if a column is missing that the migrations up to version make.
func (f Format) checkSchema(ctx context.Context, tx *sql.Tx, version int) error {
	model := poolOfOne(inMemory())
	defer func() { _ = model.Close() }()
	var want []column
	err := transact(ctx, model, func(empty *sql.Tx) (err error) {
		if err = f.migrate(ctx, empty, 0, version); err == nil {
			want, err = columns(ctx, empty)
		}
		return err
	})
	if err != nil {
		return notDamage("cannot work out the schema", err)
	}
	have, err := columns(ctx, tx)
	if err != nil {
		return err
	}
	for _, c := range want {
		if !slices.Contains(have, c) {
			return fmt.Errorf("%w: it lacks %s.%s, which format %d has", ErrDamaged, c.table, c.name, version)
		}
	}
	return nil
}

type column struct{ table, name string }

func columns(ctx context.Context, tx *sql.Tx) ([]column, error) {
	return Select(ctx, tx, func(c *column) []any { return []any{&c.table, &c.name} },
		`SELECT t.name, c.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c
		WHERE t.type = 'table' AND t.rootpage > 0 AND t.name NOT LIKE 'sqlite%'`)
}
