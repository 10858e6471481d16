package players

import (
	"context"
	"database/sql"
	"errors"

	"sshgames/internal/store/sqlitedb"
)

// A tx is a transaction that keeps its first error. From then on it changes nothing and
// finds nothing, and in the end it is rolled back, so no step needs a check of its own.
type tx struct {
	ctx context.Context
	sql *sql.Tx
	err error
}

// steps makes work fit the calls of sqlitedb.
func steps(ctx context.Context, work func(*tx)) func(*sql.Tx) error {
	return func(begun *sql.Tx) error {
		t := &tx{ctx: ctx, sql: begun}
		work(t)
		return t.err
	}
}

// update commits what change does, unless it fails.
func (s *Store) update(ctx context.Context, change func(*tx)) error {
	return s.db.Update(ctx, steps(ctx, change))
}

// updateBoards is update for a change that a board may show.
func (s *Store) updateBoards(ctx context.Context, change func(*tx)) error {
	defer s.edition.Add(1)
	return s.update(ctx, change)
}

// view lets read see one state of the file.
func (s *Store) view(ctx context.Context, read func(*tx)) error {
	return s.db.View(ctx, steps(ctx, read))
}

// fail ends the transaction with err, unless it has failed already.
func (t *tx) fail(err error) {
	if t.err == nil {
		t.err = err
	}
}

// do runs a statement, and returns how many rows it changed.
func (t *tx) do(statement string, args ...any) (changed int64) {
	if t.err != nil {
		return 0
	}
	var result sql.Result
	if result, t.err = t.sql.ExecContext(t.ctx, statement, args...); t.err == nil {
		changed, t.err = result.RowsAffected()
	}
	return changed
}

// first returns what scans a query's first row, and reports whether there is one.
func (t *tx) first(query string, args ...any) (scan func(into ...any) bool) {
	return func(into ...any) bool {
		if t.err != nil {
			return false
		}
		err := t.sql.QueryRowContext(t.ctx, query, args...).Scan(into...)
		if !errors.Is(err, sql.ErrNoRows) {
			t.err = err
		}
		return err == nil
	}
}

// value returns the one value that a query finds, or zero if it has no row.
func value[T any](t *tx, query string, args ...any) (v T) {
	t.first(query, args...)(&v)
	return v
}

// lookUp is value in a transaction of its own.
func lookUp[T any](ctx context.Context, s *Store, query string, args ...any) (v T, err error) {
	err = s.view(ctx, func(t *tx) { v = value[T](t, query, args...) })
	return v, err
}

// rows is [sqlitedb.Select].
func rows[T any](t *tx, fields func(*T) []any, query string, args ...any) (all []T) {
	if t.err == nil {
		all, t.err = sqlitedb.Select(t.ctx, t.sql, fields, query, args...)
	}
	return all
}

// whole gives the fields of a row that has one column.
func whole[T any](v *T) []any { return []any{v} }
