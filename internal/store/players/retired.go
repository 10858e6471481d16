package players

import (
	"context"
	"errors"

	"sshgames/internal/store/sqlitedb"
)

// FormerPlayer stands for the name of a deleted player. Nobody can take it, as it has spaces.
const FormerPlayer = "a former player"

// ErrForgotten says that an ID is a deleted player's.
var ErrForgotten = errors.New("that player has been deleted")

// recordTables are those whose rows belong to a player, and go with them.
var recordTables = []string{
	"keys", "totals", "recent_games", "standings", "streaks", "ratings", "collected", "attempts",
	"members", "wall", "entrants", "duels_won", "blocks",
}

// Forget deletes a player with their record, and frees their name and keys. Their ID,
// and any that were merged into it, are then [Store.Unsettled].
func (s *Store) Forget(ctx context.Context, by Holder) error {
	return s.updateBoards(ctx, func(t *tx) {
		by.check(t)
		retire(t, by.PlayerID, "")
	})
}

// retire deletes a player and all that is still theirs. The heir is empty unless the record was merged.
func retire(t *tx, id, heir string) {
	t.do(`DELETE FROM players WHERE id = ?`, id)
	t.do(`INSERT INTO retired (id, heir) VALUES (?, nullif(?, ''))`, id, heir)
	t.do(`UPDATE retired SET heir = nullif(?2, ''), settled = false WHERE heir = ?1`, id, heir)
	t.do(`DELETE FROM duels_won WHERE other_id = ?`, id)
	t.do(`DELETE FROM blocks WHERE other_id = ?`, id)
	for _, table := range recordTables {
		t.do(`DELETE FROM `+table+` WHERE player_id = ?`, id)
	}
}

// Current returns who the player with an ID is today: themselves, or the one whom they
// were merged into. Otherwise the error is [ErrForgotten] or [ErrUnknown].
func (s *Store) Current(ctx context.Context, id string) (Player, error) {
	p, err := s.player(ctx, `SELECT id, name FROM players WHERE id = ?1 UNION ALL
		SELECT coalesce(p.id, ''), coalesce(name, '') FROM retired r LEFT JOIN players p ON p.id = heir WHERE r.id = ?1`, id)
	if err == nil && p.ID == "" {
		err = ErrForgotten
	}
	return p, err
}

// Unsettled returns the IDs of deleted and merged players that [Store.Settle] has not
// been called for. Other files may still hold their names.
func (s *Store) Unsettled(ctx context.Context) ([]string, error) {
	return sqlitedb.Select(ctx, s.db, whole[string], `SELECT id FROM retired WHERE NOT settled`)
}

// Settle wipes deleted names and keys from the file and its log, and notes that nothing is left to do for these IDs.
func (s *Store) Settle(ctx context.Context, ids []string) error {
	if err := s.db.Scrub(ctx); err != nil {
		return err
	}
	return s.update(ctx, func(t *tx) {
		for _, id := range ids {
			t.do(`UPDATE retired SET settled = true WHERE id = ?`, id)
		}
	})
}
