// Package visit is the one door through which the front ends reach the games. A [Visit]
// returns views and takes moves; who may do what is decided here, once, and the stores,
// the lobby and the limits stay behind it.
//
// This package has where a visitor is, their tables and the tree. Each other subject has a
// package under it, and all are built on internal/arcade.
package visit

import (
	"context"
	"errors"
	"sync/atomic"

	"sshgames/internal/visit/identity"
	"sshgames/internal/visit/internal/arcade"
	"sshgames/internal/visit/records"
)

// Who may teach.
const (
	Everyone   = "everyone"
	Keys       = "keys"
	Moderators = "moderators"
)

// Config is what an arcade is made of.
type Config = arcade.Config

// An Arcade is what all visits share. It is safe for concurrent use.
type Arcade struct {
	shared     *arcade.Arcade
	records    *records.Keeper
	identities *identity.Registry

	allPlayable atomic.Int64 // until this Unix time, every game is taken to be
}

// Open returns an arcade with the games that were in progress when the last one
// closed. The caller must Close it before the stores.
func Open(ctx context.Context, c Config) (*Arcade, error) {
	shared, err := arcade.Open(ctx, c)
	if err != nil {
		return nil, err
	}
	a := &Arcade{shared: shared, records: records.NewKeeper(shared)}
	if a.identities, err = identity.Open(ctx, shared, a.records); err != nil {
		return nil, errors.Join(err, shared.Close())
	}
	return a, nil
}

// Counts returns how many players are online, and how many tables are open.
func (a *Arcade) Counts() (online, tables int) { return a.shared.Lobby.Counts() }

// Freeze stops every table as it is, so that the connections that a shutdown then
// ends cost nobody a move or a seat.
func (a *Arcade) Freeze() { a.shared.Lobby.Freeze() }

// Close freezes the tables and saves them. The stores are the caller's to close.
func (a *Arcade) Close() error {
	a.identities.Close()
	return errors.Join(a.shared.Close(), a.records.Close())
}
