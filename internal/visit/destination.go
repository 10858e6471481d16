package visit

import (
	"errors"
	"strings"

	"sshgames/engine"
	"sshgames/internal/live/lobby"
	"sshgames/internal/live/round"
	"sshgames/internal/text"
	"sshgames/internal/visit/friends"
)

// An Activity is something that a visitor can go and do.
type Activity int

// Each of these says which fields of a [Destination] it needs.
const (
	Menu Activity = iota
	BrowseTree
	PlayAlone  // Game, where the player left off if they dropped
	PlayDaily  // Game, and Day for a past one
	PlayBot    // Game
	OpenTable  // Game, Private and Invitee
	JoinTable  // Code, of a table or a challenge
	WatchTable // Code
)

// A Destination is where a command or a menu item leads.
type Destination struct {
	To      Activity
	Game    *engine.Kind
	Private bool
	Code    string
	Day     string
	Invitee string // who is invited to the table that is opened

	puzzle string // of the attempt to go back to, if that is settled
}

func (d Destination) isChallenge() bool {
	return d.To == JoinTable && len(d.Code) == friends.CodeLength
}

// TableWith returns the way to a private table for a game, to which a player is invited.
func TableWith(game *engine.Kind, invitee string) Destination {
	return Destination{To: OpenTable, Game: game, Private: true, Invitee: invitee}
}

// A FrontEnd can show everywhere that a visit can go. T is what it needs back from
// showing something.
type FrontEnd[T any] interface {
	ShowMenu() T
	ShowTree() T
	ShowPastime(*engine.Kind) T
	ShowTable(*Table) T
	ShowRefusal(Refusal) T
}

// A Refusal is why a visitor could not get to a table.
type Refusal struct {
	Tried   Destination
	Reason  string       // a sentence
	Instead *Destination // watching that table, if that is possible
	// Final says that no other table would do, so none is to be offered.
	Final bool
}

// Go takes a visitor away from any table and to a destination, and has the front end show it.
func Go[T any](v *Visit, d Destination, front FrontEnd[T]) T {
	v.LeaveTable()
	switch {
	case d.To == Menu:
		return front.ShowMenu()
	case d.To == BrowseTree:
		return front.ShowTree()
	case d.To == PlayAlone && d.Game.Pastime:
		return front.ShowPastime(d.Game)
	}
	var err error
	if v.visitor.Table, err = v.reachTable(d); err == nil && d.Invitee != "" {
		err = v.Invite(d.Invitee)
	}
	if err != nil {
		v.LeaveTable()
		return front.ShowRefusal(refusal(d, err))
	}
	return front.ShowTable(&Table{visit: v, attendee: v.visitor.Table})
}

func refusal(tried Destination, err error) Refusal {
	alone := tried.To == PlayAlone || tried.To == PlayDaily || tried.To == PlayBot || tried.isChallenge()
	r := Refusal{Tried: tried, Reason: text.Sentence(err), Final: alone || errors.As(err, new(engine.Unplayable))}
	if errors.Is(err, round.ErrFull) || errors.Is(err, round.ErrBegun) {
		r.Instead = &Destination{To: WatchTable, Code: strings.ToUpper(tried.Code)}
	}
	return r
}

func (v *Visit) reachTable(d Destination) (*lobby.Attendee, error) {
	switch l := v.visitor.Lobby; {
	case d.To == JoinTable && !d.isChallenge():
		return v.tryCode(l.Join, d.Code)
	case d.To == WatchTable:
		return v.tryCode(l.Watch, d.Code)
	case d.To == OpenTable && d.Private:
		return l.Open(v.visitor.InLobby, d.Game, lobby.Private)
	case d.To == OpenTable:
		return l.Open(v.visitor.InLobby, d.Game, lobby.Listed)
	}
	attempt, err := v.attemptFor(d)
	if err != nil {
		return nil, err
	}
	attendee, err := v.visitor.Lobby.Sit(v.visitor.Ctx, v.visitor.InLobby, attempt)
	if errors.Is(err, lobby.ErrStore) {
		err = v.visitor.Failed("open your game", err)
	}
	return attendee, err
}

// tryCode enters a table, within the limit that keeps private codes from being guessed.
func (v *Visit) tryCode(enter func(*lobby.Visitor, string) (*lobby.Attendee, error), code string) (*lobby.Attendee, error) {
	a := v.visitor
	if err := a.May(a.Rates.WrongCodes); err != nil {
		return nil, err
	}
	attendee, err := enter(a.InLobby, code)
	switch {
	case errors.Is(err, lobby.ErrNoTable):
		_ = a.Spend(a.Rates.WrongCodes, "")
	case errors.Is(err, lobby.ErrCrowded):
		a.Metrics.Refused("spectators")
	}
	return attendee, err
}
