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

// merges add the record of player ?1 to that of player ?2, in this order. What they
// leave to ?1 is what ?2 has as well, or better.
var merges = []string{
	`UPDATE recent_games SET player_id = ?2 WHERE player_id = ?1`,

	`INSERT INTO totals (player_id, game, games, points, best, wins) SELECT ?2, game, games, points, best, wins FROM totals WHERE player_id = ?1
	ON CONFLICT DO UPDATE SET games = games + excluded.games, points = points + excluded.points,
		best = max(best, excluded.best), wins = wins + excluded.wins`,

	`INSERT INTO standings (period, board, player_id, value, at)
	SELECT period, board, ?2, value, at FROM standings WHERE player_id = ?1 AND board = '` + string(Wins) + `'
	ON CONFLICT DO UPDATE SET value = value + excluded.value, at = max(at, excluded.at)`,

	`INSERT INTO standings (period, board, player_id, value, at)
	SELECT period, board, ?2, value, at FROM standings WHERE player_id = ?1 AND board != '` + string(Wins) + `'
	ON CONFLICT DO UPDATE SET value = excluded.value, at = excluded.at WHERE (excluded.value, -excluded.at) > (value, -at)`,

	// Of two attempts at one game, a finished one stays, and of two finished ones the earlier.
	`DELETE FROM attempts AS own WHERE player_id = ?2 AND EXISTS (SELECT 1 FROM attempts other
		WHERE other.player_id = ?1 AND other.puzzle = own.puzzle AND other.game = own.game AND (other.finished, -other.at) > (own.finished, -own.at))`,
	`UPDATE OR IGNORE attempts SET player_id = ?2 WHERE player_id = ?1`,

	// The rating that rests on more games stays as it is, or else the lower. So a merge
	// gives no rating that one record has not earned alone.
	`DELETE FROM ratings WHERE player_id = ?2 AND (games, -value) < (SELECT games, -value FROM ratings WHERE player_id = ?1)`,
	`UPDATE OR IGNORE ratings SET player_id = ?2 WHERE player_id = ?1`,

	// A streak's own days are added to those of the games, since older formats kept few games.
	// A riddle that ended unsolved before its twentieth question was given up.
	`WITH RECURSIVE latest (game, day, more) AS (
		SELECT game, last_day, length - 1 FROM streaks WHERE player_id IN (?1, ?2)
		UNION SELECT game, date(day, '-1 day'), more - 1 FROM latest WHERE more > 0
	), days AS (
		SELECT game, day FROM latest UNION SELECT game, day FROM recent_games WHERE player_id = ?2 AND day != ''
			AND (game != 'daily-riddle' OR won OR score >= 20)
	), runs AS (
		SELECT game, max(day) AS last_day, count(*) AS length
		FROM (SELECT game, day, julianday(day) - row_number() OVER (PARTITION BY game ORDER BY day) AS run FROM days) GROUP BY game, run
	)
	REPLACE INTO streaks (player_id, game, last_day, length, longest)
	SELECT ?2, game, max(last_day), length, -- SQLite takes length from the row with the max
		(SELECT max(n) FROM (SELECT length AS n, game FROM runs UNION SELECT longest, game FROM streaks WHERE player_id IN (?1, ?2)) WHERE game = r.game)
	FROM runs r GROUP BY game`,

	`INSERT INTO collected (player_id, animal, at) SELECT ?2, animal, at FROM collected WHERE player_id = ?1
	ON CONFLICT DO UPDATE SET at = min(at, excluded.at)`,

	`UPDATE OR REPLACE reports SET reporter_id = ?2 WHERE reporter_id = ?1`,
	`UPDATE reports SET author_id = ?2 WHERE author_id = ?1`,

	// Of two memberships the earlier stays, since it may be the owner's.
	`DELETE FROM members AS own WHERE player_id = ?2 AND id > (SELECT id FROM members WHERE player_id = ?1 AND club_id = own.club_id)`,
	`UPDATE OR IGNORE members SET player_id = ?2 WHERE player_id = ?1`,
	`UPDATE wall SET player_id = ?2 WHERE player_id = ?1`,
	`UPDATE challenges SET setter_id = ?2 WHERE setter_id = ?1 AND code IN (SELECT code FROM entrants WHERE player_id = ?1)`,
	`UPDATE OR IGNORE entrants SET player_id = ?2 WHERE player_id = ?1`,
	`UPDATE players SET seen_guessed = max(seen_guessed, (SELECT seen_guessed FROM players WHERE id = ?1)) WHERE id = ?2`,
	`UPDATE OR IGNORE blocks SET player_id = ?2 WHERE player_id = ?1 AND other_id != ?2`,
	`UPDATE OR IGNORE blocks SET other_id = ?2 WHERE other_id = ?1 AND player_id != ?2`,
	`INSERT INTO duels_won SELECT iif(player_id = ?1, ?2, player_id), iif(other_id = ?1, ?2, other_id), game, wins
	FROM duels_won WHERE ?1 IN (player_id, other_id) AND ?2 NOT IN (player_id, other_id) ON CONFLICT DO UPDATE SET wins = wins + excluded.wins`,
}

// merge adds one player's record to another's, and retires the first.
func merge(t *tx, from, to string) {
	for _, statement := range merges {
		t.do(statement, from, to)
	}
	rankAccuracy(t, to)
	retire(t, from, to)
}
