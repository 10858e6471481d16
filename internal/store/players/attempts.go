package players

import (
	"context"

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
	err = s.view(ctx, func(t *tx) {
		a.Streak = streaksOn(t, slot.PlayerID, slot.Puzzle)[slot.Game].Days
		a.Started = t.first(`SELECT finished, won, score, coalesce(merit, 0), accuracy FROM attempts
			WHERE player_id = ? AND puzzle = ? AND game = ?`, slot.PlayerID, slot.Puzzle, slot.Game,
		)(&a.Finished, &a.Won, &a.Points, &a.Merit, &a.Accuracy)
	})
	return a, err
}

// finishAttempt stores how an attempt came out, unless it was finished already, and reports whether it did.
func finishAttempt(t *tx, g Game, r Result) bool {
	stored := t.do(`INSERT INTO attempts (player_id, puzzle, game, finished, score, won, accuracy, merit, at, expires)
		VALUES (?, ?, ?, true, ?4, ?5, ?6, ?7, ?8, ?9) ON CONFLICT DO UPDATE
		SET (finished, score, won, accuracy, merit, at, expires) = (true, ?4, ?5, ?6, ?7, ?8, ?9) WHERE NOT finished`,
		r.PlayerID, g.Puzzle, g.Key, r.Score, r.Won, r.Accuracy, r.Merit, g.At.Unix(), g.At.Add(attemptLife).Unix()) > 0
	if stored && g.Daily && !r.GaveUp {
		t.do(`INSERT INTO streaks (player_id, game, last_day, length, longest) VALUES (?1, ?2, ?3, 1, 1)
			ON CONFLICT DO UPDATE SET last_day = ?3,
				length = iif(last_day = date(?3, '-1 day'), length + 1, 1),
				longest = max(longest, iif(last_day = date(?3, '-1 day'), length + 1, 1))
			WHERE last_day < ?3`, r.PlayerID, g.Key, g.Puzzle)
	}
	return stored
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
func streaksOn(t *tx, playerID, day string) map[string]Streak {
	return byGame(t, func(s *Streak) []any { return []any{&s.Days, &s.Longest} },
		`SELECT game, iif(last_day >= ?1 OR last_day = date(?1, '-1 day') AND NOT EXISTS
			(SELECT 1 FROM attempts WHERE player_id = ?2 AND puzzle = ?1 AND game = s.game AND finished), length, 0), longest
		FROM streaks s WHERE player_id = ?2`, day, playerID)
}
