package players

import (
	"context"
	"database/sql"
	"time"

	"sshgames/internal/store/sqlitedb"
)

// MaxKeys is how many keys a player may have.
const MaxKeys = 10

// A Refusal is why a change to a player's keys is not allowed, worded for them.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// The refusals that callers tell apart.
const (
	ErrBanned    Refusal = "a banned player's keys and record cannot be changed"
	ErrLastKey   Refusal = `that is your only key, so it stays; "forget" deletes the whole record`
	ErrNotTheirs Refusal = "that key does not belong to that player any more"
	ErrHasPlayer Refusal = "this key has a player by now; connect again, and then use the code"
)

// A Key is one of a player's SSH keys.
type Key struct {
	Fingerprint string
	Added       time.Time // zero if that was not noted
}

// A Holder is a player, as the owner of one of their keys. A change that is made in
// a holder's name is refused if the key is no longer theirs, or they are banned.
type Holder struct{ PlayerID, Fingerprint string }

func (h Holder) check(ctx context.Context, tx *sql.Tx) error {
	var owns, banned bool
	err := tx.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM keys WHERE player_id = ?1 AND fingerprint = ?2),
		EXISTS (SELECT 1 FROM bans WHERE target = ?1)`, h.PlayerID, h.Fingerprint).Scan(&owns, &banned)
	switch {
	case err != nil:
		return err
	case !owns:
		return ErrNotTheirs
	case banned:
		return ErrBanned
	}
	return nil
}

// Keys returns a player's keys, the oldest first.
func (s *Store) Keys(ctx context.Context, playerID string) ([]Key, error) {
	type row struct {
		fingerprint string
		added       sql.NullInt64
	}
	rows, err := sqlitedb.Select(ctx, s.db, func(r *row) []any { return []any{&r.fingerprint, &r.added} },
		`SELECT fingerprint, added FROM keys WHERE player_id = ? ORDER BY added, fingerprint`, playerID)
	keys := make([]Key, len(rows))
	for i, r := range rows {
		keys[i].Fingerprint = r.fingerprint
		if r.added.Valid {
			keys[i].Added = time.Unix(r.added.Int64, 0).UTC()
		}
	}
	return keys, err
}

func isKnownKey(ctx context.Context, tx *sql.Tx, fingerprint string) (bool, error) {
	return exists(ctx, tx, `SELECT 1 FROM keys WHERE fingerprint = ?`, fingerprint)
}

func countKeys(ctx context.Context, tx *sql.Tx, playerID string) (n int, err error) {
	err = tx.QueryRowContext(ctx, `SELECT count(*) FROM keys WHERE player_id = ?`, playerID).Scan(&n)
	return n, err
}

// Unlink takes a key from its player, unless it is their last.
func (s *Store) Unlink(ctx context.Context, by Holder, fingerprint string) error {
	dropped := Holder{by.PlayerID, fingerprint}
	return s.db.Update(ctx, func(tx *sql.Tx) error {
		for _, h := range []Holder{by, dropped} {
			if err := h.check(ctx, tx); err != nil {
				return err
			}
		}
		switch n, err := countKeys(ctx, tx, by.PlayerID); {
		case err != nil:
			return err
		case n == 1:
			return ErrLastKey
		}
		return run(ctx, tx, do(`DELETE FROM keys WHERE fingerprint = ?`, fingerprint))
	})
}
