package sqlitedb

import (
	"database/sql"
	"fmt"
	"time"
)

// Update runs change in a transaction. When it returns nil the change is on
// disk; otherwise none of it is.
func Update(db *sql.DB, change func(*sql.Tx) error) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	if err := change(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// Select runs a query and returns a T for each row. The arguments are those of
// [sql.DB.Query], and fields gives the destinations for [sql.Rows.Scan].
func Select[T any](db *sql.DB, fields func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := db.Query(query, args...)
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }()
	all := []T{}
	for rows.Next() {
		var row T
		if err := rows.Scan(fields(&row)...); err != nil {
			return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
		}
		all = append(all, row)
	}
	return all, rows.Err()
}

// Each runs one statement for each item, with the arguments that values gives.
func Each[T any](tx *sql.Tx, statement string, items []T, values func(T) []any) error {
	prepared, err := tx.Prepare(statement)
	if err != nil {
		return err
	}
	defer func() { _ = prepared.Close() }()
	for _, item := range items {
		if _, err := prepared.Exec(values(item)...); err != nil {
			return err
		}
	}
	return nil
}

// UnixTime returns a destination that scans Unix seconds into t.
func UnixTime(t *time.Time) sql.Scanner { return unixTime{t} }

type unixTime struct{ into *time.Time }

func (t unixTime) Scan(value any) error {
	seconds, ok := value.(int64)
	if !ok {
		return fmt.Errorf("%v is not a time", value)
	}
	*t.into = time.Unix(seconds, 0).UTC()
	return nil
}
