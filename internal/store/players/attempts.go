package players

import (
	"context"
	"crypto/rand"
	"database/sql"
	"time"
)

// Day returns the UTC date of t, which names a daily game.
func Day(t time.Time) string { return t.UTC().Format(time.DateOnly) }

// Secret returns 32 random bytes, which are made once and kept for good.
func (s *Store) Secret(ctx context.Context) (secret []byte, err error) {
	read := func(tx *sql.Tx) error { return tx.QueryRowContext(ctx, `SELECT bytes FROM secret`).Scan(&secret) }
	if err := optional(s.db.View(ctx, read)); err != nil || secret != nil {
		return secret, err
	}
	fresh := make([]byte, 32)
	_, _ = rand.Read(fresh) // documented never to fail
	if _, err := s.db.Exec(ctx, `INSERT OR IGNORE INTO secret (id, bytes) VALUES (1, ?)`, fresh); err != nil {
		return nil, err
	}
	err = s.db.View(ctx, read)
	return secret, err
}

// An Attempt is how far a player has got with one day's game.
type Attempt struct {
	Started, Finished, Won bool
	Points                 int
	Accuracy               float64
	// Streak is the days in a row with a finished game, up to that day or the one before.
	Streak int
	// Detail is dropped once the player has an attempt at the same game on a later day.
	Detail []byte
}

// Attempt returns a player's attempt at the game of a day, also if they have made none.
func (s *Store) Attempt(ctx context.Context, playerID string, game Board, day string) (a Attempt, err error) {
	err = s.db.View(ctx, func(tx *sql.Tx) error {
		streak, err := streakOn(ctx, tx, playerID, game, day)
		if err != nil {
			return err
		}
		a.Streak = streak.Days
		return optional(tx.QueryRowContext(ctx, `SELECT true, finished, won, score, accuracy, detail FROM attempts
			WHERE player_id = ? AND day = ? AND game = ?`, playerID, day, game).
			Scan(&a.Started, &a.Finished, &a.Won, &a.Points, &a.Accuracy, &a.Detail))
	})
	return a, err
}

// saveAttempt stores an attempt unless a finished one is there, and reports whether
// it did.
func saveAttempt(ctx context.Context, tx *sql.Tx, g Game, r Result) (stored bool, err error) {
	final, err := exists(ctx, tx, `SELECT 1 FROM attempts WHERE player_id = ? AND day = ? AND game = ? AND finished`, r.PlayerID, g.Day, g.Board)
	if final || err != nil {
		return false, err
	}
	// Only today's attempt is ever taken up again, and a riddle's detail is large.
	err = run(ctx, tx, do(`UPDATE attempts SET detail = NULL WHERE player_id = ? AND day < ? AND game = ? AND detail IS NOT NULL`,
		r.PlayerID, g.Day, g.Board))
	if err != nil {
		return false, err
	}
	if g.Unfinished {
		return true, run(ctx, tx, do(`REPLACE INTO attempts (player_id, day, game, detail) VALUES (?, ?, ?, ?)`, r.PlayerID, g.Day, g.Board, r.Detail))
	}
	err = run(ctx, tx,
		do(`REPLACE INTO attempts (player_id, day, game, finished, score, won, accuracy, merit, at, detail) VALUES (?, ?, ?, true, ?, ?, ?, ?, ?, ?)`,
			r.PlayerID, g.Day, g.Board, r.Score, r.Won, r.Accuracy, r.merit(g.Board), g.At.Unix(), r.Detail))
	if err != nil || r.GaveUp {
		return true, err
	}
	return true, run(ctx, tx, do(`INSERT INTO streaks (player_id, game, last_day, length, longest) VALUES (?1, ?2, ?3, 1, 1)
		ON CONFLICT DO UPDATE SET last_day = ?3,
			length = iif(last_day = date(?3, '-1 day'), length + 1, 1),
			longest = max(longest, iif(last_day = date(?3, '-1 day'), length + 1, 1))
		WHERE last_day < ?3`, r.PlayerID, g.Board, g.Day))
}

// A Streak is a run of days on each of which a daily game was played to its end.
type Streak struct{ Days, Longest int }

// streakOn returns a streak as it stands on a day, whose own game may still be to come.
// Once that game is given up, the streak is over.
func streakOn(ctx context.Context, tx *sql.Tx, playerID string, game Board, day string) (s Streak, err error) {
	err = tx.QueryRowContext(ctx, `SELECT iif(last_day >= ?1 OR last_day = date(?1, '-1 day')
			AND NOT EXISTS (SELECT 1 FROM attempts WHERE player_id = ?2 AND day = ?1 AND game = ?3 AND finished), length, 0), longest
		FROM streaks WHERE player_id = ?2 AND game = ?3`, day, playerID, game).Scan(&s.Days, &s.Longest)
	return s, optional(err)
}
