// Package visit is the one door through which the front ends reach the games. A [Visit]
// returns views and takes moves; who may do what is decided here, once, and the stores,
// the lobby and the limits stay behind it.
//
// This package has where a visitor is, their tables and the tree. Each other subject has a
// package under it, and all are built on internal/arcade.
package visit

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"strings"
	"sync/atomic"

	"sshgames/engine"
	"sshgames/engine/dice"
	"sshgames/internal/live/lobby"
	"sshgames/internal/live/round"
	"sshgames/internal/text"
	"sshgames/internal/visit/friends"
	"sshgames/internal/visit/identity"
	"sshgames/internal/visit/internal/arcade"
	"sshgames/internal/visit/moderation"
	"sshgames/internal/visit/records"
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

// A Caller is what the server knows of a connection.
type Caller = arcade.Caller

// A Visit is one player's stay, on one SSH channel. Its methods are for the one
// goroutine that runs the front end, and their errors are reasons for the player.
type Visit struct {
	*identity.Self
	*records.Reader
	*friends.Circle

	arcade  *Arcade
	visitor *arcade.Visitor
}

// Enter begins a visit, which lasts until ctx is done and must then Exit. The
// error says that the caller is banned.
func (a *Arcade) Enter(ctx context.Context, caller Caller) (*Visit, error) {
	visitor := a.shared.Enter(ctx, caller)
	self, err := a.identities.Identify(visitor)
	if err != nil {
		visitor.Exit()
		return nil, err
	}
	return &Visit{self, a.records.Reader(visitor), friends.Of(visitor), a, visitor}, nil
}

// Player returns who the visitor is.
func (v *Visit) Player() round.Player { return v.visitor.Player() }

// Moderate returns the visitor's powers, if they are a moderator.
func (v *Visit) Moderate() (*moderation.Moderator, error) {
	return moderation.Powers(v.visitor, v.arcade.identities)
}

// Woken yields a value after the visitor's table has changed, or the lobby if they follow it.
func (v *Visit) Woken() <-chan struct{} { return v.visitor.InLobby.Woken() }

// WhenWoken calls then once, in place of the next value from Woken. It is called from
// any goroutine and under others' locks, so it must not block or use the visit.
func (v *Visit) WhenWoken(then func()) { v.visitor.InLobby.WhenWoken(then) }

// Arrive shows the player as online. Commands that only print do not arrive.
func (v *Visit) Arrive() { v.visitor.Arrive() }

// Exit ends the visit. A seat that the player has not left is kept for them.
func (v *Visit) Exit() { v.visitor.Exit() }

// Welcome is what a menu opens with: the operator's message, any open reports for a
// moderator, and the greeting. It reads the database.
func (v *Visit) Welcome() string {
	var parts []string
	if motd := v.visitor.Motd; motd != nil {
		parts = append(parts, *motd.Load())
	}
	if v.visitor.Moderator {
		if open, _ := v.visitor.Players.OpenReports(v.visitor.Ctx); open > 0 {
			parts = append(parts, `Moderator: "admin reports" has `+text.Count(open, "open report")+".")
		}
	}
	return strings.Join(slices.DeleteFunc(append(parts, v.Greeting()), func(s string) bool { return s == "" }), " ")
}

// Lobby returns the lobby as it is now. It is shared, and must not be changed.
func (v *Visit) Lobby() *lobby.View { return v.visitor.Lobby.View() }

// FollowLobby says whether the visitor wants waking when the lobby changes.
func (v *Visit) FollowLobby(follow bool) { v.visitor.Lobby.Follow(v.visitor.InLobby, follow) }

// greatCrowd is the number of players beyond which dice land at once, since an
// animation is three more frames for each roll.
const greatCrowd = 2000

// MayAnimate reports whether the server has time for animations.
func (v *Visit) MayAnimate() bool {
	online, _ := v.arcade.Counts()
	return online <= greatCrowd
}

// Dice returns the luck of a pastime, which is not kept and so needs no stored seed.
func (v *Visit) Dice() dice.Source { return v.visitor.Luck(dice.Throw{Seed: []byte(rand.Text())}) }

// CountGame notes that a pastime has been played to its end.
func (v *Visit) CountGame(game *engine.Kind) { v.visitor.Metrics.Game(game.Command) }
