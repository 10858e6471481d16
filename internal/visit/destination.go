package visit

import (
	"errors"
	"strings"

	"sshgames/engine/table"
	"sshgames/internal/live/lobby"
	"sshgames/internal/live/riddlematch"
	"sshgames/internal/text"
)

// An Activity is something that a visitor can go and do.
type Activity int

// The activities.
const (
	Menu Activity = iota
	PlayYahtzee
	PlayAnimal
	BrowseTree
	PlayScorecard // alone, where the player left off if they dropped
	OpenTable     // with Game and Private
	JoinTable     // with Code
	WatchTable    // with Code
	PlayDaily
	PlayRiddle
	PlayDailyRiddle
	OpenRiddleTable // with Private
	PlayBot         // a five-dice game against a bot, which starts at once
)

// A Destination is where a command or a menu item leads.
type Destination struct {
	To      Activity
	Game    table.Game
	Private bool
	Code    string
	Invitee string // who is invited to the table that is opened
}

// A FrontEnd can show everywhere that a visit can go. T is what it needs back from
// showing something.
type FrontEnd[T any] interface {
	ShowMenu() T
	ShowYahtzee() T
	ShowAnimal() T
	ShowTree() T
	ShowDiceTable(*DiceTable) T
	ShowRiddle(*RiddleTable) T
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
	switch d.To {
	case Menu:
		return front.ShowMenu()
	case PlayYahtzee:
		return front.ShowYahtzee()
	case PlayAnimal:
		return front.ShowAnimal()
	case BrowseTree:
		return front.ShowTree()
	}
	attendee, err := v.reachTable(d)
	if err != nil {
		return front.ShowRefusal(refusal(d, err))
	}
	v.table = attendee
	if err := v.inviteOrLeave(d.Invitee); err != nil {
		return front.ShowRefusal(refusal(d, err))
	}
	at := Table{v, attendee}
	if attendee.View().Match.Kind() == riddlematch.Kind {
		return front.ShowRiddle(&RiddleTable{Table: at})
	}
	return front.ShowDiceTable(&DiceTable{at})
}

func refusal(tried Destination, err error) Refusal {
	r := Refusal{Tried: tried, Reason: text.Sentence(err), Final: errors.Is(err, errFewAnimals)}
	if errors.Is(err, table.ErrFull) || errors.Is(err, table.ErrBegun) {
		r.Instead = &Destination{To: WatchTable, Code: strings.ToUpper(tried.Code)}
	}
	return r
}

func (v *Visit) reachTable(d Destination) (*lobby.Attendee, error) {
	privacy := lobby.Listed
	if d.Private {
		privacy = lobby.Private
	}
	switch d.To {
	case PlayScorecard:
		return v.resumeOrOpen(table.Scorecard)
	case PlayDaily:
		return v.openDailyDice()
	case PlayBot:
		return v.openAgainstBot()
	case PlayRiddle:
		return v.openRiddle()
	case PlayDailyRiddle:
		return v.openDailyRiddle()
	case OpenTable:
		return v.openTable(d.Game, privacy)
	case OpenRiddleTable:
		return v.openRiddleTable(privacy)
	case JoinTable:
		return v.tryCode(v.arcade.lobby.Join, d.Code)
	}
	return v.tryCode(v.arcade.lobby.Watch, d.Code)
}

// resume takes up a solo game that the player dropped out of, or returns nil.
func (v *Visit) resume(game string) *lobby.Attendee {
	for _, seat := range v.KeptSeats() {
		if !seat.Solo || seat.Game != game {
			continue
		}
		if attendee, err := v.arcade.lobby.Join(v.visitor, seat.Code); err == nil {
			return attendee
		}
	}
	return nil
}

func (v *Visit) resumeOrOpen(game table.Game) (*lobby.Attendee, error) {
	if attendee := v.resume(game.String()); attendee != nil {
		return attendee, nil
	}
	return v.openTable(game, lobby.Solo)
}

func (v *Visit) openTable(game table.Game, privacy lobby.Privacy) (*lobby.Attendee, error) {
	return v.open(v.arcade.dice.New(game, v.Player(), privacy), privacy)
}

// open opens a table for a match in which the visitor has a seat.
func (v *Visit) open(match lobby.Match, privacy lobby.Privacy) (*lobby.Attendee, error) {
	a := v.arcade
	attendee, err := a.lobby.Open(v.visitor, match, privacy)
	if errors.Is(err, lobby.ErrTooManyTables) {
		a.metrics.Refused("tables")
	}
	return attendee, err
}

// tryCode enters a table, within the limit that keeps private codes from being guessed.
func (v *Visit) tryCode(enter func(*lobby.Visitor, string) (*lobby.Attendee, error), code string) (*lobby.Attendee, error) {
	a := v.arcade
	if !v.has(a.rates.wrongCodes) {
		a.metrics.Refused("code_rate")
		return nil, errors.New("that is too many wrong codes; wait a moment")
	}
	attendee, err := enter(v.visitor, code)
	switch {
	case errors.Is(err, lobby.ErrNoTable):
		v.take(a.rates.wrongCodes, "")
	case errors.Is(err, lobby.ErrCrowded):
		a.metrics.Refused("spectators")
	}
	return attendee, err
}
