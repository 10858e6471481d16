package sqlitedb

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"strings"
	"time"
)

// A Querier is a [*DB] or a [*sql.Tx].
type Querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// Scan runs a query and calls use with a T for each row, until use fails. Fields
// gives the destinations for [sql.Rows.Scan]. A stored value that does not fit its
// destination is [ErrDamaged]. A connection keeps one statement for each query, so use
// must not run the same query again.
func Scan[T any](ctx context.Context, q Querier, fields func(*T) []any, use func(T) error, query string, args ...any) error {
	rows, err := q.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }()
	for rows.Next() {
		var row T
		err := rows.Scan(fields(&row)...)
		// Only its wording tells a bad value from a cancelled or faulty query.
		if err != nil && strings.HasPrefix(err.Error(), "sql: Scan error on column") {
			return fmt.Errorf("%w: %w", ErrDamaged, err)
		}
		if err == nil {
			err = use(row)
		}
		if err != nil {
			return err
		}
	}
	return rows.Err()
}

// Select returns all the rows that [Scan] would pass on.
func Select[T any](ctx context.Context, q Querier, fields func(*T) []any, query string, args ...any) ([]T, error) {
	all := []T{}
	keep := func(row T) error {
		all = append(all, row)
		return nil
	}
	if err := Scan(ctx, q, fields, keep, query, args...); err != nil {
		return nil, err
	}
	return all, nil
}

// Each runs one statement for each item, with the arguments that values gives.
func Each[T any](ctx context.Context, tx *sql.Tx, statement string, items []T, values func(T) []any) error {
	// It is cheaper to look at ctx between rows than to have the driver watch it.
	unwatched := context.WithoutCancel(ctx)
	for _, item := range items {
		if _, err := tx.ExecContext(unwatched, statement, values(item)...); err != nil || ctx.Err() != nil {
			return cmp.Or(ctx.Err(), err)
		}
	}
	return nil
}

// UnixTime returns a destination that scans Unix seconds into t, and NULL as the zero time.
func UnixTime(t *time.Time) sql.Scanner { return unixTime{t} }

type unixTime struct{ into *time.Time }

func (t unixTime) Scan(value any) error {
	switch seconds := value.(type) {
	case nil:
		*t.into = time.Time{}
	case int64:
		*t.into = time.Unix(seconds, 0).UTC()
	default:
		return fmt.Errorf("%v is not a time", value)
	}
	return nil
}
