// Package arcade joins one player's visit to what all players share. Both front
// ends reach the games through a [Visit], so that who may do what is decided once.
package arcade

import (
	"context"
	crand "crypto/rand"
	"log/slog"
	"math/rand/v2"

	"sshgames/engine/dice"
	"sshgames/kb"
)

// Arcade is what all visits share.
type Arcade struct {
	Animals *kb.Base
	Guesses int
	Log     *slog.Logger
	// NewDice returns a source of randomness for one goroutine.
	NewDice func() dice.Source
}

// FairDice returns a source that no player can predict.
func FairDice() dice.Source {
	var seed [32]byte
	_, _ = crand.Read(seed[:]) // documented never to fail
	return rand.New(rand.NewChaCha8(seed))
}

// A Visit is one player's stay, on one SSH channel. Its methods are for the one
// goroutine that runs the front end.
type Visit struct {
	*Arcade
	Dice dice.Source
	ctx  context.Context
}

// Enter begins a visit, which lasts until ctx is done.
func (a *Arcade) Enter(ctx context.Context) *Visit {
	return &Visit{Arcade: a, Dice: a.NewDice(), ctx: ctx}
}

// A Place is somewhere that a visit can start.
type Place int

// The places.
const (
	Menu Place = iota
	Yahtzee
	Animal
	Tree
)

// A Route is where the SSH command asked to go.
type Route struct {
	Place Place
}
