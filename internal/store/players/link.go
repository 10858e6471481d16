package players

import (
	"context"
	"database/sql"
	"fmt"
	"time"
)

// Link moves the joiner's key to the inviter. If it was the joiner's only key, they are
// deleted as by Forget, and Link reports that. A joiner without a PlayerID stands for
// a key that has no player, which can be linked even when the store is full.
func (s *Store) Link(ctx context.Context, joiner, inviter Holder, now time.Time) (deleted bool, err error) {
	defer s.edition.Add(1)
	err = s.db.Update(ctx, func(tx *sql.Tx) error {
		var err error
		if deleted, err = freeKey(ctx, tx, joiner); err != nil {
			return err
		}
		if err := inviter.check(ctx, tx); err != nil {
			return err
		}
		switch n, err := countKeys(ctx, tx, inviter.PlayerID); {
		case err != nil:
			return err
		case n >= MaxKeys:
			return Refusal(fmt.Sprintf("a player may have %d keys; unlink one first", MaxKeys))
		}
		return run(ctx, tx, do(`INSERT INTO keys (fingerprint, player_id, added) VALUES (?, ?, ?)`, joiner.Fingerprint, inviter.PlayerID, now.Unix()))
	})
	return deleted && err == nil, err
}

// freeKey leaves a holder's key without a player, and deletes a player who has no other.
func freeKey(ctx context.Context, tx *sql.Tx, h Holder) (deleted bool, err error) {
	if h.PlayerID == "" {
		known, err := isKnownKey(ctx, tx, h.Fingerprint)
		if known {
			return false, ErrHasPlayer
		}
		return false, err
	}
	if err := h.check(ctx, tx); err != nil {
		return false, err
	}
	if err := run(ctx, tx, release(h)); err != nil {
		return false, err
	}
	left, err := countKeys(ctx, tx, h.PlayerID)
	if left > 0 || err != nil {
		return false, err
	}
	return true, run(ctx, tx, erase(h.PlayerID)...)
}
