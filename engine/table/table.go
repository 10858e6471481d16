// Package table has the rules and wording of a table: who sits at it, whose turn
// it is, and who wins. It is a pure state machine with no clock; whoever runs it
// calls [Table.Auto] when [Table.Pace] says that the time has come.
//
// A method that fails changes nothing, and its error is the reason for the player.
package table

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"sshgames/engine/dice"
	"sshgames/engine/scorecard"
	"sshgames/engine/solver"
)

// MaxSeats is how many can play at one table.
const MaxSeats = 6

// A Game is what a table plays.
type Game int

// The games.
const (
	Quick     Game = iota // ten rounds with three dice
	Scorecard             // thirteen rounds with five
)

// String returns the game's name in commands.
func (g Game) String() string { return [...]string{"quick", "scorecard"}[g] }

// Rounds returns how many turns each player gets.
func (g Game) Rounds() int { return [...]int{10, int(scorecard.Boxes)}[g] }

// ParseGame reads a game's name, in any letter case.
func ParseGame(name string) (Game, bool) {
	for _, g := range []Game{Quick, Scorecard} {
		if strings.EqualFold(name, g.String()) {
			return g, true
		}
	}
	return 0, false
}

// A Phase is how far a table has got.
type Phase int

// The phases. Over is Waiting with a finished game to look at.
const (
	Waiting Phase = iota
	Playing
	Over
)

// A Player is somebody who can take a seat. The ID, and nothing else, owns it.
type Player struct {
	ID, Name string
	Guest    bool
}

// A Presence is whether a seat's player is there.
type Presence int

// The presences.
const (
	Here    Presence = iota
	Dropped          // may well be back soon
	Left
)

// A Seat is one player's place and game.
type Seat struct {
	Player
	Bot      solver.Strength
	Presence Presence
	Unranked bool // had a hint, or had the timer decide
	Wins     int  // games won against others since sitting down; a tie is a win for each

	Dice   dice.Player    // the quick game
	Card   scorecard.Game // the scorecard game
	Log    scorecard.Log  // the moves that made Card
	Review solver.Review

	missed bool // the timer played their last turn
	eager  bool // has asked for a rematch
}

// Score returns the seat's points.
func (s *Seat) Score() int { return s.Dice.Points() + s.Card.Sum().Total() }

func (s *Seat) present() bool { return s.Bot == 0 && s.Presence == Here }

// A Table is one table's state. Only its methods may change the fields.
type Table struct {
	Game  Game
	Phase Phase
	Seats []Seat
	Host  string // the ID of the player who starts games and adds bots

	Round, Turn int // from 1, and an index into Seats
	Moves       int // counts every move ever made here
	Roller      int // the seat whose dice were rolled last, or -1

	// Results is the seats as they were when the last game ended. It is replaced
	// and never changed in place.
	Results []Seat

	news []string
}

// Errors that call for an offer of something else to do.
var (
	ErrFull  = errors.New("that table is full")
	ErrBegun = errors.New("that table's game has already begun")
)

// Errors for a move that is not this player's to make. Match them with [errors.Is],
// since the message that comes back may say more.
var (
	ErrNoSeat      = errors.New("you are only watching")
	ErrNotYourTurn = errors.New("it is not your turn")
	ErrNotHost     = errors.New("only the host can do that")
)

// notHost is ErrNotHost in words that name the host.
type notHost struct{ host, verb string }

func (e notHost) Error() string { return fmt.Sprintf("only the host, %s, can %s", e.host, e.verb) }
func (notHost) Unwrap() error   { return ErrNotHost }

// New returns a table at which its host sits.
func New(game Game, host Player) *Table {
	return &Table{Game: game, Seats: []Seat{{Player: host}}, Host: host.ID, Roller: -1}
}

// Clone returns a copy that later moves leave alone.
func (t *Table) Clone() *Table {
	c := *t
	c.Seats, c.news = slices.Clone(t.Seats), nil
	return &c
}

// News returns what has happened since it was last called, a sentence each.
func (t *Table) News() []string {
	news := t.news
	t.news = nil
	return news
}

func (t *Table) tell(sentence string) { t.news = append(t.news, sentence) }

// Seat returns the seat that id owns, or nil.
func (t *Table) Seat(id string) *Seat {
	if i := seatOf(t.Seats, id); i >= 0 {
		return &t.Seats[i]
	}
	return nil
}

// seatOf returns the index of the seat that id owns, or -1.
func seatOf(seats []Seat, id string) int {
	return slices.IndexFunc(seats, func(s Seat) bool { return s.ID == id && s.Bot == 0 })
}

// HostName returns the name of the host.
func (t *Table) HostName() string {
	if s := t.Seat(t.Host); s != nil {
		return s.Name
	}
	return "nobody"
}

func (t *Table) checkHost(id, verb string) error {
	switch {
	case t.Seat(id) == nil:
		return ErrNoSeat
	case t.Phase == Playing:
		return errors.New("the game has already begun")
	case id != t.Host:
		return notHost{t.HostName(), verb}
	}
	return nil
}
