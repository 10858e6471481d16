package players

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"time"
)

// Day returns the UTC date of t, which names a daily puzzle.
func Day(t time.Time) string { return t.UTC().Format(time.DateOnly) }

// Secret returns 32 random bytes, which are made once and kept for good.
func (s *Store) Secret(ctx context.Context) (secret []byte, err error) {
	fresh := make([]byte, 32)
	_, _ = rand.Read(fresh) // documented never to fail
	return s.once(ctx, do(`SELECT bytes FROM secret`), func() (statement, error) {
		return do(`INSERT OR IGNORE INTO secret (id, bytes) VALUES (1, ?)`, fresh), nil
	})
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
	return s.once(ctx, do(`SELECT data FROM puzzles WHERE game = ? AND name = ?`, game, name), func() (statement, error) {
		data, err := set()
		return do(`INSERT OR IGNORE INTO puzzles VALUES (?, ?, ?, ?)`, game, name, data, time.Now().Add(attemptLife).Unix()), err
	})
}

// once returns what a query finds, after running the statement that write returns if it finds nothing.
func (s *Store) once(ctx context.Context, query statement, write func() (statement, error)) (found []byte, err error) {
	read := func(tx *sql.Tx) error { return tx.QueryRowContext(ctx, query.sql, query.args...).Scan(&found) }
	if err := optional(s.db.View(ctx, read)); err != nil || found != nil {
		return found, err
	}
	insert, err := write()
	if err == nil {
		_, err = s.db.Exec(ctx, insert.sql, insert.args...)
	}
	if err == nil {
		err = s.db.View(ctx, read)
	}
	return found, err
}
