package visit

import (
	"errors"
	"strings"

	"sshgames/engine/table"
	"sshgames/internal/live/lobby"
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
}

// A FrontEnd can show everywhere that a visit can go. T is what it needs back from
// showing something.
type FrontEnd[T any] interface {
	ShowMenu() T
	ShowYahtzee() T
	ShowAnimal() T
	ShowTree() T
	ShowDiceTable(*DiceTable) T
	ShowRefusal(Refusal) T
}

// A Refusal is why a visitor could not get to a table.
type Refusal struct {
	Tried   Destination
	Reason  string       // a sentence
	Instead *Destination // watching that table, if that is possible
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
	return front.ShowDiceTable(&DiceTable{Table{v, attendee}})
}

func refusal(tried Destination, err error) Refusal {
	r := Refusal{Tried: tried, Reason: text.Sentence(err)}
	if errors.Is(err, table.ErrFull) || errors.Is(err, table.ErrBegun) {
		r.Instead = &Destination{To: WatchTable, Code: strings.ToUpper(tried.Code)}
	}
	return r
}

func (v *Visit) reachTable(d Destination) (*lobby.Attendee, error) {
	switch {
	case d.To == PlayScorecard:
		return v.resumeOrOpen(table.Scorecard)
	case d.To == PlayDaily:
		return v.openDailyDice()
	case d.To == PlayBot:
		return v.openAgainstBot()
	case d.To == OpenTable && d.Private:
		return v.openTable(d.Game, lobby.Private)
	case d.To == OpenTable:
		return v.openTable(d.Game, lobby.Listed)
	case d.To == JoinTable:
		return v.tryCode(v.arcade.lobby.Join, d.Code)
	}
	return v.tryCode(v.arcade.lobby.Watch, d.Code)
}

// resumeOrOpen takes up a solo game that the player dropped out of, or else starts one.
func (v *Visit) resumeOrOpen(game table.Game) (*lobby.Attendee, error) {
	for _, seat := range v.KeptSeats() {
		if !seat.Solo || seat.Game != game.String() {
			continue
		}
		if attendee, err := v.arcade.lobby.Join(v.visitor, seat.Code); err == nil {
			return attendee, nil
		}
	}
	return v.openTable(game, lobby.Solo)
}

func (v *Visit) openTable(game table.Game, privacy lobby.Privacy) (*lobby.Attendee, error) {
	a := v.arcade
	attendee, err := a.lobby.Open(v.visitor, a.dice.New(game, v.Player(), privacy), privacy)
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
	if errors.Is(err, lobby.ErrNoTable) {
		v.take(a.rates.wrongCodes, "")
	}
	return attendee, err
}
