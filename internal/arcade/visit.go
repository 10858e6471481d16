package arcade

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/netip"
	"slices"

	"sshgames/engine/dice"
	"sshgames/engine/table"
	"sshgames/internal/guard"
	"sshgames/internal/live/lobby"
	"sshgames/internal/store/players"
	"sshgames/internal/text"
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
// goroutine that runs the front end.
type Visit struct {
	*Arcade
	*lobby.Visitor
	Caller
	Dice dice.Source

	ctx     context.Context
	arrived bool
	place   *lobby.Place
}

// Enter begins a visit, which lasts until ctx is done and must then Exit. The
// error says that the caller is banned.
func (a *Arcade) Enter(ctx context.Context, caller Caller) (*Visit, error) {
	v := &Visit{Arcade: a, Caller: caller, Dice: a.Tables.NewDice(), ctx: ctx}
	// A banned address is checked first, so that it cannot register names.
	if err := v.checkBans(""); err != nil {
		return nil, err
	}
	var network netip.Prefix
	if !caller.Trusted {
		network = guard.Network(caller.Addr)
	}
	player := v.identify(network)
	v.Visitor = lobby.NewVisitor(table.Player(player), network)
	a.mu.Lock()
	a.visits[v] = struct{}{}
	a.mu.Unlock()
	if err := v.checkBans(player.ID); err != nil {
		v.Exit()
		return nil, err
	}
	return v, nil
}

// identify finds or registers the key's player. If that fails, the visitor can
// still play as a guest.
func (v *Visit) identify(network netip.Prefix) players.Player {
	if v.Fingerprint == "" {
		return players.NewGuest()
	}
	player, err := v.Players.ByKey(context.Background(), v.Fingerprint)
	if errors.Is(err, players.ErrUnknown) {
		if !v.rates.newPlayers.take(v.Fingerprint, network, "") {
			v.Metrics.Refused("new_player_rate")
			return players.NewGuest()
		}
		wish := text.Clean(v.User[:min(len(v.User), 256)])
		if v.Filter.Blocks(wish) {
			wish = ""
		}
		player, err = v.Players.Register(context.Background(), v.Fingerprint, wish)
	}
	if err != nil {
		v.Log.Error("cannot look up a key; its player is a guest for now", "error", err)
		return players.NewGuest()
	}
	return player
}

// Done is closed when the visit is over.
func (v *Visit) Done() <-chan struct{} { return v.ctx.Done() }

// Arrive shows the player as online. Commands that only print do not arrive.
func (v *Visit) Arrive() {
	v.arrived = true
	v.Lobby.Arrive(v.Visitor)
}

// Exit ends the visit. A seat that the player has not left is kept for them.
func (v *Visit) Exit() {
	if v.place != nil {
		v.place.Drop()
	}
	if v.arrived {
		v.Lobby.Depart(v.Visitor)
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	delete(v.visits, v)
}

// Visits returns every visit in progress. Only their Caller and Player may be used.
func (a *Arcade) Visits() []*Visit {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.Collect(maps.Keys(a.visits))
}

// GuestAdvice tells a guest how to keep a name.
const GuestAdvice = "You are a guest. To keep a name and scores, run ssh-keygen and come back."

// Greeting is the one line that a player should see on arriving, if there is one.
func (v *Visit) Greeting() string {
	player := v.Player()
	switch {
	case player.Guest && v.Fingerprint != "":
		return "You are a guest for now, as your key could not be registered. Try later."
	case player.Guest:
		return GuestAdvice
	}
	if c := v.Animals.Credit(player.ID); c.Animals > 0 {
		return fmt.Sprintf("You have taught me %s, guessed %s so far.", text.Count(c.Animals, "animal"), text.Count(c.Guessed, "time"))
	}
	return ""
}

var errWords = errors.New("that has a word which this server does not allow")

// ChangeName renames the visitor.
func (v *Visit) ChangeName(name string) error {
	switch {
	case v.Player().Guest:
		return errors.New("a name belongs to an SSH key: run ssh-keygen and come back")
	case v.Filter.Blocks(text.Clean(name)):
		return errWords
	case !v.allow(v.rates.renames, "rename_rate"):
		return errors.New("you are changing your name too often; wait a minute")
	}
	return v.RenamePlayer(v.Player().ID, name)
}

// RenamePlayer renames a player, on all their connections.
func (a *Arcade) RenamePlayer(id, name string) error {
	name, err := a.Players.Rename(context.Background(), id, name)
	switch {
	case errors.Is(err, players.ErrNameTaken), errors.Is(err, players.ErrBadName):
		return err
	case err != nil:
		return a.failed("save the name", err)
	}
	for _, v := range a.Visits() {
		if v.Player().ID == id {
			a.Lobby.Rename(v.Visitor, name)
		}
	}
	return nil
}

// failed logs a failure of the server's, and words it without the details.
func (a *Arcade) failed(doing string, err error) error {
	a.Log.Error("cannot "+doing, "error", err)
	return errors.New("sorry, the server could not " + doing)
}
