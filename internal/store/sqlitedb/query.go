package sqlitedb

import (
	"context"
	"database/sql"
	"fmt"
	"iter"
	"slices"
	"strings"
	"time"
)

// A Querier is a [*DB] or a [*sql.Tx].
type Querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// Scan runs a query and calls use with a T for each row, until use fails. Fields
// gives the destinations for [sql.Rows.Scan]. A stored value that does not fit its
// destination is [ErrDamaged].
func Scan[T any](ctx context.Context, q Querier, fields func(*T) []any, use func(T) error, query string, args ...any) error {
	rows, err := q.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }()
	for rows.Next() {
		var row T
		if err := rows.Scan(fields(&row)...); err != nil {
			return scanError(err)
		}
		if err := use(row); err != nil {
			return err
		}
	}
	return rows.Err()
}

// scanError tells a bad value from a cancelled or faulty query, for which
// database/sql offers only its wording.
func scanError(err error) error {
	if strings.HasPrefix(err.Error(), "sql: Scan error on column") {
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return err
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
	if len(items) == 0 {
		return nil
	}
	return EachOf(ctx, tx, statement, slices.Values(items), values)
}

// EachOf is [Each] for items that come one at a time.
func EachOf[T any](ctx context.Context, tx *sql.Tx, statement string, items iter.Seq[T], values func(T) []any) error {
	prepared, err := tx.PrepareContext(ctx, statement)
	if err != nil {
		return err
	}
	defer func() { _ = prepared.Close() }()
	// It is cheaper to look at ctx between rows than to have the driver watch it.
	unwatched := context.WithoutCancel(ctx)
	for item := range items {
		if err := ctx.Err(); err != nil {
			return err
		}
		if _, err := prepared.ExecContext(unwatched, values(item)...); err != nil {
			return err
		}
	}
	return nil
}

// UnixTime returns a destination that scans Unix seconds into t.
func UnixTime(t *time.Time) sql.Scanner { return unixTime{t} }

type unixTime struct{ into *time.Time }

func (t unixTime) Scan(value any) error {
	if value == nil {
		*t.into = time.Time{}
		return nil
	}
	seconds, ok := value.(int64)
	if !ok {
		return fmt.Errorf("%v is not a time", value)
	}
	*t.into = time.Unix(seconds, 0).UTC()
	return nil
}
