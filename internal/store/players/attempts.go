package players

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"time"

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

// Day returns the UTC date of t, which names a daily puzzle.
func Day(t time.Time) string { return t.UTC().Format(time.DateOnly) }

// Secret returns 32 random bytes, which are made once and kept for good.
func (s *Store) Secret(ctx context.Context) ([]byte, error) {
	if secret, err := lookUp[[]byte](ctx, s, `SELECT bytes FROM secret`); secret != nil || err != nil {
		return secret, err
	}
	secret := make([]byte, 32)
	_, _ = rand.Read(secret) // documented never to fail
	err := s.update(ctx, func(t *tx) {
		t.do(`INSERT OR IGNORE INTO secret (id, bytes) VALUES (1, ?)`, secret)
		secret = value[[]byte](t, `SELECT bytes FROM secret`)
	})
	return secret, err
}

// DailySeed returns what decides a game's puzzle on a day, given the [Store.Secret].
func DailySeed(secret []byte, game, day string) [32]byte {
	mac := hmac.New(sha256.New, secret)
	mac.Write([]byte(game + " " + day))
	return [32]byte(mac.Sum(nil))
}

// Puzzle returns a game's puzzle of some name. The first call stores what set returns, so
// that neither a restart nor a change to the animals can move it.
func (s *Store) Puzzle(ctx context.Context, game, name string, set func() ([]byte, error)) ([]byte, error) {
	const query = `SELECT data FROM puzzles WHERE game = ? AND name = ?`
	if data, err := lookUp[[]byte](ctx, s, query, game, name); data != nil || err != nil {
		return data, err
	}
	data, err := set()
	if err != nil {
		return nil, err
	}
	err = s.update(ctx, func(t *tx) {
		t.do(`INSERT OR IGNORE INTO puzzles VALUES (?, ?, ?, ?)`, game, name, data, time.Now().Add(attemptLife).Unix())
		data = value[[]byte](t, query, game, name)
	})
	return data, err
}

// AmendPuzzle replaces a puzzle that is stored.
func (s *Store) AmendPuzzle(ctx context.Context, game, name string, data []byte) error {
	return s.update(ctx, func(t *tx) { t.do(`UPDATE puzzles SET data = ? WHERE game = ? AND name = ?`, data, game, name) })
}
