package players

import (
	"context"
	"database/sql"
	"fmt"
	"time"
)

// Link gives the joiner's keys to the inviter, and merges the joiner's record into theirs.
// The joiner's ID is then [Store.Unsettled]. A joiner without a PlayerID stands for a key
// that has no player, which can be linked even when the store is full.
func (s *Store) Link(ctx context.Context, joiner, inviter Holder, now time.Time) error {
	defer s.edition.Add(1)
	return s.db.Update(ctx, func(tx *sql.Tx) error {
		if err := inviter.check(ctx, tx); err != nil {
			return err
		}
		join := mergePlayer
		if joiner.PlayerID == "" {
			join = addKey
		}
		if err := join(ctx, tx, joiner, inviter.PlayerID, now); err != nil {
			return err
		}
		n, err := countKeys(ctx, tx, inviter.PlayerID)
		if n > MaxKeys {
			return Refusal(fmt.Sprintf("a player may have %d keys; unlink one first", MaxKeys))
		}
		return err
	})
}

func addKey(ctx context.Context, tx *sql.Tx, joiner Holder, to string, now time.Time) error {
	switch known, err := isKnownKey(ctx, tx, joiner.Fingerprint); {
	case err != nil:
		return err
	case known:
		return ErrHasPlayer
	}
	return run(ctx, tx, do(`INSERT INTO keys (fingerprint, player_id, added) VALUES (?, ?, ?)`, joiner.Fingerprint, to, now.Unix()))
}

func mergePlayer(ctx context.Context, tx *sql.Tx, joiner Holder, to string, now time.Time) error {
	from := joiner.PlayerID
	if from == to {
		return Refusal("this key belongs to that player already")
	}
	if err := joiner.check(ctx, tx); err != nil {
		return err
	}
	if err := mergeRecords(ctx, tx, from, to); err != nil {
		return err
	}
	keys := do(`UPDATE keys SET player_id = ?, added = ? WHERE player_id = ?`, to, now.Unix(), from)
	return run(ctx, tx, append([]statement{keys}, retire(from, to)...)...)
}
