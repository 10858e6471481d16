// Package visit is the one door through which the front ends reach the games. A
// [Visit] returns views and takes moves; who may do what is decided here, once, and
// the stores, the lobby and the limits stay behind it.
package visit

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"sshgames/engine"
	"sshgames/engine/dice"
	"sshgames/internal/guard"
	"sshgames/internal/live/lobby"
	"sshgames/internal/metrics"
	"sshgames/internal/store/datadir"
	"sshgames/internal/store/players"
	"sshgames/kb"
)

// Who may teach.
const (
	Everyone   = "everyone"
	Keys       = "keys"
	Moderators = "moderators"
)

// Config is what an arcade is made of.
type Config struct {
	Animals *kb.Base
	Players *players.Store
	Folder  datadir.Dir // holds those two, and their backups
	Filter  *guard.Filter
	Metrics *metrics.Metrics
	Log     *slog.Logger

	Guesses  int
	Teachers string // who may teach

	TurnTime, BotPause time.Duration
	Games              Games
	Luck               dice.Luck

	MaxTables, MaxTablesPerAddress, MaxSpectators int
}

// An Arcade is what all visits share. It is safe for concurrent use.
type Arcade struct {
	animals *kb.Base
	players *players.Store
	folder  datadir.Dir
	filter  *guard.Filter
	metrics *metrics.Metrics
	log     *slog.Logger
	lobby   *lobby.Lobby

	guesses  int
	mayTeach string
	games    Games
	world    engine.World
	secret   []byte // from which the daily puzzles are drawn
	rates    rates
	teachers teachers
	records  records
	top      topCache

	// These keep changes in the same order in memory as on disk. Each is held while
	// players.db is used, and is taken before mu.
	loadingBans, renaming sync.Mutex

	mu     sync.Mutex
	visits map[*Visit]struct{}
	bans   []players.Ban
}

// Open returns an arcade with the games that were in progress when the last one
// closed. The caller must Close it before the stores.
func Open(ctx context.Context, c Config) (*Arcade, error) {
	a := &Arcade{
		animals: c.Animals, players: c.Players, folder: c.Folder, filter: c.Filter, metrics: c.Metrics, log: c.Log,
		guesses: c.Guesses, mayTeach: c.Teachers, rates: newRates(), visits: map[*Visit]struct{}{},
		games: c.Games, world: engine.World{Animals: c.Animals, Luck: c.Luck},
	}
	a.records.finds.store, a.records.finds.log = c.Players, c.Log
	var err error
	a.secret, err = c.Players.Secret(ctx)
	if err = errors.Join(err, a.loadBans(ctx), a.updateTeachers(ctx)); err != nil {
		return nil, err
	}
	a.lobby, err = lobby.New(ctx, lobby.Config{
		MaxTables: c.MaxTables, MaxTablesPerAddress: c.MaxTablesPerAddress, MaxSpectators: c.MaxSpectators,
		TurnTime: c.TurnTime, BotPause: c.BotPause, Games: c.Games, World: a.world,
		Store: c.Players, Metrics: c.Metrics, Log: c.Log,
	})
	if err != nil {
		return nil, err
	}
	a.renaming.Lock()
	defer a.renaming.Unlock()
	a.settle()
	return a, nil
}

// Counts returns how many players are online, and how many tables are open.
func (a *Arcade) Counts() (online, tables int) { return a.lobby.Counts() }

// Freeze stops every table as it is, so that the connections that a shutdown then
// ends cost nobody a move or a seat.
func (a *Arcade) Freeze() { a.lobby.Freeze() }

// Close freezes the tables and saves them. The stores are the caller's to close.
func (a *Arcade) Close() error {
	a.stopSettling()
	return errors.Join(a.lobby.Close(), a.records.finds.close())
}

// failed logs a failure of the server's, and words it without the details.
func (a *Arcade) failed(doing string, err error) error {
	if !errors.Is(err, context.Canceled) {
		a.log.Error("cannot "+doing, "error", err)
	}
	return errors.New("sorry, the server could not " + doing)
}
