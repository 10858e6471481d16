package visit

import (
	"context"
	"maps"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"

	"sshgames/internal/guard"
	"sshgames/internal/live/lobby"
	"sshgames/internal/store/players"
)

// A Caller is what the server knows of a connection.
type Caller struct {
	Fingerprint string // of a proven key, or empty
	User        string // as the client sent it
	Addr        netip.Addr
	Trusted     bool // exempt from rate and count limits
	Moderator   bool
	Server      string // what follows "ssh" to reach the server: "-p 2222 host"
	// Dismiss ends the connection with a message. It must not block.
	Dismiss func(message string)
}

// A Visit is one player's stay, on one SSH channel. Its methods are for the one
// goroutine that runs the front end, and their errors are reasons for the player.
type Visit struct {
	ctx     context.Context
	arcade  *Arcade
	caller  Caller
	visitor *lobby.Visitor

	preferences atomic.Pointer[Preferences]

	// signing is held while the player's name or ID is put into animal.db, and by
	// whoever changes them from outside, so that no outdated one arrives there late.
	signing  sync.Mutex
	disowned bool // the key has left the player, and the visit is ending

	arrived  bool
	namesake namesake
	whyGuest string          // tells a guest who has a key why they have no record
	table    *lobby.Attendee // nil away from a table
}

// Enter begins a visit, which lasts until ctx is done and must then Exit. The
// error says that the caller is banned.
func (a *Arcade) Enter(ctx context.Context, caller Caller) (*Visit, error) {
	v := &Visit{ctx: ctx, arcade: a, caller: caller}
	// A banned address is checked first, so that it cannot register names.
	if err := v.checkBans(""); err != nil {
		return nil, err
	}
	var network netip.Prefix
	if !caller.Trusted {
		network = guard.Network(caller.Addr)
	}
	player := v.admit(network)
	if err := v.checkBans(player.ID); err != nil {
		v.Exit()
		return nil, err
	}
	return v, nil
}

// admit identifies the visitor and lists the visit. It starts again if a key or a name has
// changed meanwhile, since that change could not reach a visit which was not yet listed.
func (v *Visit) admit(network netip.Prefix) players.Player {
	a := v.arcade
	for {
		changes := a.records.keyChanges.Load()
		player := v.identify(network)
		v.visitor = lobby.NewVisitor(Player(player), network)
		v.loadPreferences()
		a.mu.Lock()
		settled := a.records.keyChanges.Load() == changes
		if settled {
			a.visits[v] = struct{}{}
		}
		a.mu.Unlock()
		if settled {
			return player
		}
	}
}

// Done is closed when the visit is over.
func (v *Visit) Done() <-chan struct{} { return v.ctx.Done() }

// Woken yields a value after the visitor's table has changed, or the lobby if they follow it.
func (v *Visit) Woken() <-chan struct{} { return v.visitor.Woken() }

// WhenWoken calls then once, in place of the next value from Woken. It is called from
// any goroutine and under others' locks, so it must not block or use the visit.
func (v *Visit) WhenWoken(then func()) { v.visitor.WhenWoken(then) }

// Arrive shows the player as online. Commands that only print do not arrive.
func (v *Visit) Arrive() {
	v.arrived = true
	v.arcade.lobby.Arrive(v.visitor)
	v.heedPreferences()
}

// Exit ends the visit. A seat that the player has not left is kept for them.
func (v *Visit) Exit() {
	a := v.arcade
	if v.table != nil {
		v.table.Drop()
	}
	if v.arrived {
		a.lobby.Depart(v.visitor)
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	delete(a.visits, v)
}

// everyVisit returns the visits in progress. They belong to other goroutines, so only
// their caller, their visitor and what signing guards may be used.
func (a *Arcade) everyVisit() []*Visit {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.Collect(maps.Keys(a.visits))
}

// visitsOf returns those of everyVisit that are one player's.
func (a *Arcade) visitsOf(playerID string) []*Visit {
	return slices.DeleteFunc(a.everyVisit(), func(v *Visit) bool { return v.Player().ID != playerID })
}
