package players

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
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

// putAttempt leaves a finished attempt alone, and stores none for a player who has been deleted.
const putAttempt = `INSERT INTO attempts (player_id, game, puzzle, state, kept_until, expires) SELECT id, ?2, ?3, ?4, ?5, ?6 FROM players WHERE id = ?1
	ON CONFLICT DO UPDATE SET state = ?4, kept_until = ?5, expires = ?6 WHERE NOT finished`

func (c Checkpoint) attemptValues() []any {
	return []any{c.PlayerID, c.Game, c.Puzzle, c.Data, c.KeptUntil.Unix(), time.Now().Add(attemptLife).Unix()}
}

func saveCheckpoints(ctx context.Context, tx *sql.Tx, all []Checkpoint) error {
	var tables, closed, attempts, own, given []Checkpoint
	for _, c := range all {
		switch {
		case c.Code != "" && c.Data != nil:
			tables = append(tables, c)
		case c.Code != "":
			closed = append(closed, c)
		case c.Data == nil:
			given = append(given, c)
		case c.Own():
			own = append(own, c)
			fallthrough
		default:
			attempts = append(attempts, c)
		}
	}
	return errors.Join(
		sqlitedb.Each(ctx, tx, `REPLACE INTO checkpoints (code, game, data) VALUES (?, ?, ?)`,
			tables, func(c Checkpoint) []any { return []any{c.Code, c.Game, c.Data} }),
		sqlitedb.Each(ctx, tx, `DELETE FROM checkpoints WHERE code = ?`, closed, func(c Checkpoint) []any { return []any{c.Code} }),
		sqlitedb.Each(ctx, tx, `DELETE FROM attempts WHERE player_id = ? AND game = ? AND puzzle = ? AND NOT finished`,
			given, func(c Checkpoint) []any { return []any{c.PlayerID, c.Game, c.Puzzle} }),
		sqlitedb.Each(ctx, tx, putAttempt, attempts, Checkpoint.attemptValues),
		sqlitedb.Each(ctx, tx, `DELETE FROM attempts WHERE rowid IN (SELECT rowid FROM attempts
			WHERE player_id = ? AND puzzle GLOB '`+ownPrefix+`*' ORDER BY kept_until DESC, rowid DESC LIMIT -1 OFFSET ?)`,
			own, func(c Checkpoint) []any { return []any{c.PlayerID, maxOwnGames} }),
	)
}

// Tables returns the checkpoint of every table, in the order of their codes.
func (s *Store) Tables(ctx context.Context) ([]Checkpoint, error) {
	return sqlitedb.Select(ctx, s.db, func(c *Checkpoint) []any { return []any{&c.Code, &c.Game, &c.Data} },
		`SELECT code, game, data FROM checkpoints ORDER BY code`)
}

// Progress returns the state of an attempt, or nil if it has not begun.
func (s *Store) Progress(ctx context.Context, slot Slot) (state []byte, err error) {
	err = s.db.View(ctx, func(tx *sql.Tx) error {
		return tx.QueryRowContext(ctx, `SELECT state FROM attempts WHERE player_id = ? AND game = ? AND puzzle = ?`,
			slot.PlayerID, slot.Game, slot.Puzzle).Scan(&state)
	})
	return state, optional(err)
}

// Unfinished returns the attempts that are kept for a player, the latest first.
func (s *Store) Unfinished(ctx context.Context, playerID string, now time.Time) ([]Slot, error) {
	return sqlitedb.Select(ctx, s.db, func(s *Slot) []any { return []any{&s.PlayerID, &s.Game, &s.Puzzle} },
		`SELECT player_id, game, puzzle FROM attempts WHERE player_id = ? AND kept_until > ? AND NOT finished ORDER BY expires DESC, rowid DESC`,
		playerID, now.Unix())
}
