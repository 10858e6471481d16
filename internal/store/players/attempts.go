package players

import (
	"context"
	"database/sql"

	"sshgames/internal/store/sqlitedb"
)

// An Attempt is how far a player has got with a puzzle.
type Attempt struct {
	Started, Finished, Won bool
	Points, Merit          int
	Accuracy               float64
	// Streak is the days in a row with a finished daily game, up to that day or the one before.
	Streak int
}

// Attempt returns a player's attempt at a puzzle, also if they have made none.
func (s *Store) Attempt(ctx context.Context, slot Slot) (a Attempt, err error) {
	err = s.db.View(ctx, func(tx *sql.Tx) error {
		streaks, err := streaksOn(ctx, tx, slot.PlayerID, slot.Puzzle)
		if err != nil {
			return err
		}
		a.Streak = streaks[slot.Game].Days
		return optional(tx.QueryRowContext(ctx, `SELECT true, finished, won, score, coalesce(merit, 0), accuracy FROM attempts
			WHERE player_id = ? AND puzzle = ? AND game = ?`, slot.PlayerID, slot.Puzzle, slot.Game).
			Scan(&a.Started, &a.Finished, &a.Won, &a.Points, &a.Merit, &a.Accuracy))
	})
	return a, err
}

// finishAttempt stores how an attempt came out, unless it was finished already, and reports whether it did.
func finishAttempt(ctx context.Context, tx *sql.Tx, g Game, r Result) (stored bool, err error) {
	final, err := exists(ctx, tx, `SELECT 1 FROM attempts WHERE player_id = ? AND puzzle = ? AND game = ? AND finished`, r.PlayerID, g.Puzzle, g.Key)
	if final || err != nil {
		return false, err
	}
	err = run(ctx, tx, do(`INSERT INTO attempts (player_id, puzzle, game, finished, score, won, accuracy, merit, at, expires)
		VALUES (?, ?, ?, true, ?4, ?5, ?6, ?7, ?8, ?9)
		ON CONFLICT DO UPDATE SET (finished, score, won, accuracy, merit, at, expires) = (true, ?4, ?5, ?6, ?7, ?8, ?9)`,
		r.PlayerID, g.Puzzle, g.Key, r.Score, r.Won, r.Accuracy, r.Merit, g.At.Unix(), g.At.Add(attemptLife).Unix()))
	if err != nil || r.GaveUp || !g.Daily {
		return true, err
	}
	return true, run(ctx, tx, do(`INSERT INTO streaks (player_id, game, last_day, length, longest) VALUES (?1, ?2, ?3, 1, 1)
		ON CONFLICT DO UPDATE SET last_day = ?3,
			length = iif(last_day = date(?3, '-1 day'), length + 1, 1),
			longest = max(longest, iif(last_day = date(?3, '-1 day'), length + 1, 1))
		WHERE last_day < ?3`, r.PlayerID, g.Key, g.Puzzle))
}

// A Tally is how many players had a result of some merit.
type Tally struct{ Merit, Players int }

// Rivals returns how the other players have done at a slot's puzzle, without those who are banned.
func (s *Store) Rivals(ctx context.Context, slot Slot) ([]Tally, error) {
	return sqlitedb.Select(ctx, s.db, func(t *Tally) []any { return []any{&t.Merit, &t.Players} },
		`SELECT merit, count(*) FROM attempts WHERE puzzle = ? AND game = ? AND merit IS NOT NULL
		AND player_id != ? AND player_id NOT IN (SELECT target FROM bans) GROUP BY merit`, slot.Puzzle, slot.Game, slot.PlayerID)
}

// A Streak is a run of days on each of which a daily game was played to its end.
type Streak struct{ Days, Longest int }

// streaksOn returns a player's streaks, by game, as they stand on a day whose own games may
// still be to come. Once such a game is given up, its streak is over.
func streaksOn(ctx context.Context, tx *sql.Tx, playerID, day string) (map[string]Streak, error) {
	type row struct {
		game string
		Streak
	}
	rows, err := sqlitedb.Select(ctx, tx, func(r *row) []any { return []any{&r.game, &r.Days, &r.Longest} },
		`SELECT game, iif(last_day >= ?1 OR last_day = date(?1, '-1 day')
			AND NOT EXISTS (SELECT 1 FROM attempts WHERE player_id = ?2 AND puzzle = ?1 AND game = s.game AND finished), length, 0), longest
		FROM streaks s WHERE player_id = ?2`, day, playerID)
	streaks := map[string]Streak{}
	for _, r := range rows {
		streaks[r.game] = r.Streak
	}
	return streaks, err
}
