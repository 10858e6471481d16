// Package arcade joins one player's visit to what all players share. Both front
// ends reach the games through a [Visit], so that who may do what is decided once.
package arcade

import (
	crand "crypto/rand"
	"log/slog"
	"math/rand/v2"
	"sync"

	"sshgames/engine/dice"
	"sshgames/internal/guard"
	"sshgames/internal/live/lobby"
	"sshgames/internal/metrics"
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
	Animals  *kb.Base
	Players  *players.Store
	Filter   *guard.Filter
	Metrics  *metrics.Metrics
	Log      *slog.Logger
	Guesses  int
	Teachers string       // who may teach
	Tables   lobby.Config // but for Finished
}

// Arcade is what all visits share. It is safe for concurrent use.
type Arcade struct {
	Config
	Lobby *lobby.Lobby
	rates rates

	mu     sync.Mutex
	visits map[*Visit]struct{}
	bans   []players.Ban
}

// New returns an arcade with an empty lobby.
func New(config Config) (*Arcade, error) {
	a := &Arcade{Config: config, rates: newRates(), visits: map[*Visit]struct{}{}}
	config.Tables.Finished = a.finished
	a.Lobby = lobby.New(config.Tables)
	return a, a.LoadBans()
}

// greatCrowd is the number of players beyond which dice land at once, since an
// animation is three more frames for each roll.
const greatCrowd = 2000

// MayAnimate reports whether the server has time for animations.
func (a *Arcade) MayAnimate() bool {
	online, _ := a.Lobby.Counts()
	return online <= greatCrowd
}

// Close closes the tables. The stores are the caller's to close.
func (a *Arcade) Close() error {
	a.Lobby.Close()
	return nil
}

// FairDice returns a source that no player can predict.
func FairDice() dice.Source {
	var seed [32]byte
	_, _ = crand.Read(seed[:]) // documented never to fail
	return rand.New(rand.NewChaCha8(seed))
}
