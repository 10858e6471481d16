// Package players keeps who the players are and what they have done: names, the
// fingerprints of their keys, scores, games in progress and the moderators'
// records, in players.db.
package players

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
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
	load := func(tx *sql.Tx) error {
		n, err := countRegistered(ctx, tx)
		s.registered.Store(n)
		return err
	}
	var err error
	s.db, err = format.Open(ctx, path, sqlitedb.Options{Load: load, Backup: opts.BeforeUpgrade})
	if err != nil {
		return nil, err
	}
	return s, nil
}

// Close closes the file.
func (s *Store) Close() error { return s.db.Close() }

// ErrBadName wraps the reason why nobody may have a name.
var ErrBadName = errors.New("that name cannot be used")

// Rename gives a player a new name, and returns it cleaned.
func (s *Store) Rename(ctx context.Context, id, name string) (string, error) {
	name, err := checkName(name)
	if err != nil {
		return "", fmt.Errorf("%w: %w", ErrBadName, err)
	}
	return name, s.updateName(ctx, id, name)
}

var reserved = strings.Fields("server sshgames admin administrator moderator mod system host bot nobody you")

func checkName(name string) (string, error) {
	name, err := text.Nickname(name)
	if err != nil {
		return "", err
	}
	like := text.Skeleton(strings.TrimRight(name, "0123456789_-"))
	if strings.HasPrefix(like, "guest") || slices.ContainsFunc(reserved, func(r string) bool { return text.Skeleton(r) == like }) {
		return "", errors.New("it is reserved")
	}
	return name, nil
}

// anyName is for a player whose wish cannot be a name.
const anyName = "player"

// NameFor returns the name that [Store.Register] tries first for a wish.
func NameFor(wish string) string {
	letters := []rune(strings.TrimLeft(strings.Map(func(r rune) rune {
		if text.InNickname(r) {
			return r
		}
		return -1
	}, text.Clean(wish)), "_-"))
	name := string(letters[:min(len(letters), text.MaxNickname)])
	if _, err := checkName(name); err != nil {
		return anyName
	}
	return name
}
