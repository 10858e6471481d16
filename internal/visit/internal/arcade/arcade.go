// Package arcade is what the visit's subjects are built on: the stores, the lobby, the
// limits and who is connected. Front ends cannot import it, and must be handed nothing of it.
package arcade

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"sshgames/engine"
	"sshgames/engine/dice"
	"sshgames/internal/guard"
	"sshgames/internal/live/lobby"
	"sshgames/internal/metrics"
	"sshgames/internal/settings"
	"sshgames/internal/store/datadir"
	"sshgames/internal/store/players"
	"sshgames/internal/visit/internal/rates"
	"sshgames/kb"
)

// Config is what an arcade is made of.
type Config struct {
	Animals *kb.Base
	Players *players.Store
	Folder  datadir.Dir // holds those two, and their backups
	Filter  *guard.Filter
	Metrics *metrics.Metrics
	Log     *slog.Logger
	Motd    *atomic.Pointer[string] // may be nil

	settings.Play
	Games []*engine.Kind
	// Withheld are the games that are not offered. A table that had begun one can finish it, and start no other.
	Withheld []*engine.Kind
	Luck     dice.Luck
}

// An Arcade is what all visitors share. It is safe for concurrent use.
type Arcade struct {
	Config
	Lobby   *lobby.Lobby
	Dailies []*engine.Kind // those of the Games that have a daily, and so can be a challenge
	Rates   *rates.Rates

	// Changing is held through each change to names, keys, settings or bans, so that they
	// are made in the same order in memory as on disk.
	Changing sync.Mutex
	// TeachersEdition rises after a lesson, and after a change to a teacher's name or to the bans.
	TeachersEdition atomic.Uint64

	endingBans *Chore
	nextBanEnd *time.Timer // sets that off

	secret []byte // from which the daily puzzles are drawn

	lookingUp sync.RWMutex // read-locked by each [Visitor.LookUp], and taken before mu

	mu       sync.Mutex
	visitors map[*Visitor]struct{}
	bans     []players.Ban
}

// Open returns an arcade with the games that were in progress when the last one closed.
// The caller must call [Arcade.Close].
func Open(ctx context.Context, c Config) (a *Arcade, err error) {
	a = &Arcade{Config: c, Rates: rates.New(), visitors: map[*Visitor]struct{}{}}
	a.Dailies = slices.DeleteFunc(slices.Clone(c.Games), func(k *engine.Kind) bool { return k.Daily == nil })
	a.endingBans = a.NewChore("lift a ban that has ended", 10*time.Second, a.LoadBans)
	a.nextBanEnd = time.AfterFunc(never, func() { _ = a.endingBans.Now(context.Background()) })
	a.secret, err = c.Players.Secret(ctx)
	if err := errors.Join(err, a.LoadBans(ctx)); err != nil {
		return nil, err
	}
	a.Lobby, err = lobby.New(ctx, lobby.Config{
		Tables: c.Tables, Games: slices.Concat(c.Games, c.Withheld), World: a.World(),
		Store: c.Players, Metrics: c.Metrics, Log: c.Log,
	})
	return a, err
}

// Close saves the games in progress.
func (a *Arcade) Close() error {
	a.endingBans.Stop()
	a.nextBanEnd.Stop()
	return a.Lobby.Close()
}

// World returns what the games' rules may consult.
func (a *Arcade) World() engine.World { return engine.World{Animals: a.Animals, Luck: a.Luck} }

// Visitors returns those who are connected. It waits for any who are being looked up, so
// a change that is already stored reaches everybody who has not read it.
func (a *Arcade) Visitors() []*Visitor {
	a.lookingUp.Lock()
	defer a.lookingUp.Unlock()
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.Collect(maps.Keys(a.visitors))
}

// VisitorsOf returns those of [Arcade.Visitors] who are one player.
func (a *Arcade) VisitorsOf(playerID string) []*Visitor {
	return slices.DeleteFunc(a.Visitors(), func(v *Visitor) bool { return v.Player().ID != playerID })
}

// Blocked counts a text that the filter has blocked, and returns the error for it.
func (a *Arcade) Blocked() error {
	a.Metrics.Refused("word_filter")
	return errors.New("that has a word which this server does not allow")
}

// Failed logs a failure of the server's, and words it without the details. It returns nil
// and a [players.Refusal] as they are.
func (a *Arcade) Failed(doing string, err error) error {
	switch {
	case err == nil, errors.As(err, new(players.Refusal)):
		return err
	case !errors.Is(err, context.Canceled):
		a.Log.Error("cannot "+doing, "error", err)
	}
	return errors.New("sorry, the server could not " + doing)
}
