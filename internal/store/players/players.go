// Package players keeps who the players are and what they have done: names, the
// fingerprints of their keys, scores, games in progress and the moderators'
// records, in players.db.
package players

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"strings"
	"sync/atomic"

	"sshgames/internal/store/sqlitedb"
	"sshgames/internal/text"
)

// Errors that callers tell apart.
var (
	ErrUnknown   = errors.New("there is no such player")
	ErrNameTaken = errors.New("that name is taken")
	ErrFull      = errors.New("no more players can be registered")
)

// A Refusal is why a change is not allowed, worded for the player.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// A Player is a proven key, or a guest.
type Player struct {
	ID, Name string
	Guest    bool
}

const guestPrefix = "guest-"

// NewGuest returns a player for one visit. Its name is also its ID.
func NewGuest() Player {
	name := guestPrefix + strings.ToLower(rand.Text()[:6])
	return Player{ID: name, Name: name, Guest: true}
}

// IsGuest reports whether an ID is a guest's.
func IsGuest(id string) bool { return strings.HasPrefix(id, guestPrefix) }

// Store is players.db. It is safe for concurrent use, and every change is on
// disk when its call returns. A read never waits for a change.
type Store struct {
	db      *sqlitedb.DB
	edition atomic.Uint64

	maxPlayers int
	registered atomic.Int64
}

// Edition returns a number that has risen by the time that any call returns which may
// have changed a board. Boards that are read after it hold until it rises again.
func (s *Store) Edition() uint64 { return s.edition.Load() }

// Options adjust [Open].
type Options struct {
	// BeforeUpgrade takes a backup, with [Copy], of a file in an older format that
	// is about to be upgraded. The default puts a copy beside the file.
	BeforeUpgrade func(context.Context) error
	// MaxPlayers is the most players that are ever registered, or zero for no limit.
	// A file that already has more keeps them all.
	MaxPlayers int
}

// Open opens the file at path, or creates it. A damaged file is an error: to start
// afresh would hand every name to whoever asked first.
func Open(ctx context.Context, path string, opts Options) (*Store, error) {
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		if err := format.Create(ctx, path, func(*sql.Tx) error { return nil }); err != nil {
			return nil, err
		}
	}
	s := &Store{maxPlayers: opts.MaxPlayers}
	load := steps(ctx, func(t *tx) {
		s.registered.Store(value[int64](t, `SELECT (SELECT count(*) FROM players) + (SELECT count(*) FROM retired)`))
	})
	var err error
	s.db, err = format.Open(ctx, path, sqlitedb.Options{Load: load, Backup: opts.BeforeUpgrade})
	if err != nil {
		return nil, err
	}
	return s, nil
}

// Close closes the file.
func (s *Store) Close() error { return s.db.Close() }

// ByKey returns the player who has the key with this fingerprint, or ErrUnknown.
func (s *Store) ByKey(ctx context.Context, fingerprint string) (Player, error) {
	return s.player(ctx, `SELECT id, name FROM keys JOIN players ON id = player_id WHERE fingerprint = ?`, fingerprint)
}

// ByID returns a player, or ErrUnknown.
func (s *Store) ByID(ctx context.Context, id string) (Player, error) {
	return s.player(ctx, `SELECT id, name FROM players WHERE id = ?`, id)
}

// ByName returns the player who has a name in any spelling, or ErrUnknown.
func (s *Store) ByName(ctx context.Context, name string) (Player, error) {
	return s.player(ctx, `SELECT id, name FROM players WHERE skeleton = ?`, text.Skeleton(name))
}

func (s *Store) player(ctx context.Context, query, value string) (p Player, err error) {
	err = s.view(ctx, func(t *tx) {
		if !t.first(query, value)(&p.ID, &p.Name) {
			t.fail(ErrUnknown)
		}
	})
	return p, err
}
