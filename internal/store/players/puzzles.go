package players

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"time"
)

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
