package players

import (
	"context"
	"database/sql"
	"errors"

	"sshgames/internal/store/sqlitedb"
	"sshgames/internal/text"
)

// ByKey returns the player who has the key with this fingerprint, or ErrUnknown.
func (s *Store) ByKey(ctx context.Context, fingerprint string) (Player, error) {
	return s.player(ctx, `SELECT id, name FROM keys JOIN players ON id = player_id WHERE fingerprint = ?`, fingerprint)
}

// ByID returns a player, or ErrUnknown.
func (s *Store) ByID(ctx context.Context, id string) (Player, error) {
	return s.player(ctx, `SELECT id, name FROM players WHERE id = ?`, id)
}

// ByName returns the player who has a name in any spelling, or ErrUnknown.
func (s *Store) ByName(ctx context.Context, name string) (Player, error) {
	return s.player(ctx, `SELECT id, name FROM players WHERE skeleton = ?`, text.Skeleton(name))
}

func (s *Store) player(ctx context.Context, query, value string) (p Player, err error) {
	err = s.db.View(ctx, func(tx *sql.Tx) error { return tx.QueryRowContext(ctx, query, value).Scan(&p.ID, &p.Name) })
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrUnknown
	}
	return p, err
}

func (s *Store) updateName(ctx context.Context, id, name string) error {
	defer s.edition.Add(1)
	_, err := s.db.Exec(ctx, `UPDATE players SET name = ?, skeleton = ? WHERE id = ?`, name, text.Skeleton(name), id)
	return nameError(err)
}

func nameError(err error) error {
	if sqlitedb.IsDuplicate(err) {
		return ErrNameTaken
	}
	return err
}

// A statement is SQL with its arguments.
type statement struct {
	sql  string
	args []any
}

func do(sql string, args ...any) statement { return statement{sql, args} }

// run executes statements in order, until one fails.
func run(ctx context.Context, tx *sql.Tx, statements ...statement) error {
	for _, s := range statements {
		if _, err := tx.ExecContext(ctx, s.sql, s.args...); err != nil {
			return err
		}
	}
	return nil
}

// change runs statements in a transaction of their own.
func (s *Store) change(ctx context.Context, statements ...statement) error {
	return s.db.Update(ctx, func(tx *sql.Tx) error { return run(ctx, tx, statements...) })
}

// exists reports whether a query has a row.
func exists(ctx context.Context, tx *sql.Tx, query string, args ...any) (found bool, err error) {
	err = tx.QueryRowContext(ctx, `SELECT EXISTS (`+query+`)`, args...).Scan(&found)
	return found, err
}

// optional makes a missing row no error.
func optional(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	return err
}
