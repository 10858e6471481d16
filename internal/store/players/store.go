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
	return s.player(ctx, `SELECT id, name FROM players WHERE fingerprint = ?`, fingerprint)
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

// insertPlayer does nothing if the key has a player already.
func (s *Store) insertPlayer(ctx context.Context, p Player, fingerprint string) error {
	_, err := s.db.Exec(ctx, `INSERT INTO players (id, fingerprint, name, skeleton) VALUES (?, ?, ?, ?) ON CONFLICT (fingerprint) DO NOTHING`,
		p.ID, fingerprint, p.Name, text.Skeleton(p.Name))
	return nameError(err)
}

func (s *Store) updateName(ctx context.Context, id, name string) error {
	_, err := s.db.Exec(ctx, `UPDATE players SET name = ?, skeleton = ? WHERE id = ?`, name, text.Skeleton(name), id)
	return nameError(err)
}

func nameError(err error) error {
	if sqlitedb.IsDuplicate(err) {
		return ErrNameTaken
	}
	return err
}
