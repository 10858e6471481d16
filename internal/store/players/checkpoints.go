package players

import (
	"context"
	"crypto/rand"
	"strings"
	"time"

	"sshgames/internal/store/sqlitedb"
)

const (
	// attemptLife is how long an attempt is stored after its last move, and a puzzle after it is set.
	attemptLife = 15 * 24 * time.Hour
	// maxOwnGames is how many unfinished games of their own a player may have. The oldest goes first.
	maxOwnGames = 10
	ownPrefix   = "own-"
)

// A Slot names one player's attempt at one puzzle of a game.
type Slot struct{ PlayerID, Game, Puzzle string }

// OwnSlot returns a slot for a new game whose puzzle nobody else gets.
func OwnSlot(playerID, game string) Slot { return Slot{playerID, game, ownPrefix + rand.Text()[:8]} }

// Own reports whether the slot came from [OwnSlot].
func (s Slot) Own() bool { return strings.HasPrefix(s.Puzzle, ownPrefix) }

// A Checkpoint is the state of a table with a Code and a Game, or else of the attempt in a Slot.
type Checkpoint struct {
	Code string
	Slot
	Data []byte // nil to delete what is stored
	// KeptUntil is how long the attempt is listed by [Store.Unfinished].
	KeptUntil time.Time
}

// save leaves a finished attempt alone, and stores none for a player who has been deleted.
func (c Checkpoint) save(t *tx) {
	switch {
	case c.Code != "" && c.Data == nil:
		t.do(`DELETE FROM checkpoints WHERE code = ?`, c.Code)
	case c.Code != "":
		t.do(`INSERT INTO checkpoints (code, game, data) VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET game = ?2, data = ?3`,
			c.Code, c.Game, c.Data)
	case c.Data == nil:
		t.do(`DELETE FROM attempts WHERE player_id = ? AND game = ? AND puzzle = ? AND NOT finished`, c.PlayerID, c.Game, c.Puzzle)
	default:
		t.do(`INSERT INTO attempts (player_id, game, puzzle, state, kept_until, expires)
			SELECT id, ?2, ?3, ?4, ?5, ?6 FROM players WHERE id = ?1
			ON CONFLICT DO UPDATE SET state = ?4, kept_until = ?5, expires = ?6 WHERE NOT finished`,
			c.PlayerID, c.Game, c.Puzzle, c.Data, c.KeptUntil.Unix(), time.Now().Add(attemptLife).Unix())
	}
}

func saveCheckpoints(t *tx, all []Checkpoint) {
	for _, c := range all {
		c.save(t)
	}
	// Only now is it known which games are over, and so leave room for others.
	for _, c := range all {
		if c.Own() && c.Data != nil {
			t.do(`DELETE FROM attempts WHERE rowid IN (SELECT rowid FROM attempts
				WHERE player_id = ? AND puzzle GLOB '`+ownPrefix+`*' ORDER BY kept_until DESC, rowid DESC LIMIT -1 OFFSET ?)`,
				c.PlayerID, maxOwnGames)
		}
	}
}

// Tables returns the checkpoint of every table, in the order of their codes.
func (s *Store) Tables(ctx context.Context) ([]Checkpoint, error) {
	return sqlitedb.Select(ctx, s.db, func(c *Checkpoint) []any { return []any{&c.Code, &c.Game, &c.Data} },
		`SELECT code, game, data FROM checkpoints ORDER BY code`)
}

// Progress returns the state of an attempt, or nil if it has not begun.
func (s *Store) Progress(ctx context.Context, slot Slot) ([]byte, error) {
	return lookUp[[]byte](ctx, s, `SELECT state FROM attempts WHERE player_id = ? AND game = ? AND puzzle = ?`,
		slot.PlayerID, slot.Game, slot.Puzzle)
}

// Unfinished returns the attempts that are kept for a player, the latest first.
func (s *Store) Unfinished(ctx context.Context, playerID string, now time.Time) ([]Slot, error) {
	return sqlitedb.Select(ctx, s.db, func(s *Slot) []any { return []any{&s.PlayerID, &s.Game, &s.Puzzle} },
		`SELECT player_id, game, puzzle FROM attempts WHERE player_id = ? AND kept_until > ? AND NOT finished ORDER BY expires DESC, rowid DESC`,
		playerID, now.Unix())
}
