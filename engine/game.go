// Package engine says what a game is. Each folder under it has the rules of one, with no
// I/O, clock or global randomness, and no idea who owns a seat.
package engine

import (
	"errors"
	"strings"
)

// A Game is one game at one moment. It never changes: a move returns the next one. So the
// same value is the state, the view that every screen shares, and what is stored, as JSON.
// Whatever the players may not know is in unexported fields.
type Game interface {
	Turn() Turn
	// Play makes a move for the seat whose turn it is. An error is the reason for the player.
	Play(seats []Seat, m Move) (next Game, news []string, err error)
	// Auto makes a bot's move, or does what the timer does for a person.
	Auto(seats []Seat) (next Game, news []string)
	// Scores has one for each seat.
	Scores() []Score
	// Verdict words how a game that is over came out.
	Verdict([]Standing) Verdict
}

// A Turn is what a game is waiting for.
type Turn struct {
	Seat int
	// Step changes with each move that starts the clock again.
	Step int
	Over bool
}

// A Move is something that a player does. Each game has its own.
type Move interface{ IsMove() }

// ErrMove is the error for another game's move.
var ErrMove = errors.New("that is not a move of this game")

// A Seat is what the rules may know of whoever sits there.
type Seat struct {
	Name     string   `json:"name,omitempty"`
	Bot      Strength `json:"bot,omitempty"`
	Presence Presence `json:"presence,omitempty"`
	Missed   bool     `json:"missed,omitempty"` // their time ran out, and they have not moved since
}

// Gone reports whether the seat is not worth waiting for.
func (s Seat) Gone() bool { return s.Presence == Left || s.Presence == Dropped && s.Missed }

// TimerNews is what a table hears before the timer first plays for a person.
func (s Seat) TimerNews() []string {
	if s.Bot != 0 || s.Missed {
		return nil
	}
	return []string{s.Name + " is away, so the timer plays."}
}

// A Presence is whether a seat's player is there. Its numbers are stored.
type Presence int8

// A player has Dropped if their connection was lost, and Left if they went on purpose.
const (
	Here Presence = iota
	Dropped
	Left
)

// A Strength is how well a bot plays, and zero for a person. Its numbers are stored.
type Strength int8

// Each game says what its bots' strengths come to.
const (
	Easy Strength = iota + 1
	Good
	Perfect
)

func (s Strength) String() string { return [...]string{"", "Easy", "Good", "Perfect"}[s] }

// ParseStrength reads a strength's name, in any letter case.
func ParseStrength(name string) (Strength, bool) {
	for s := Easy; s <= Perfect; s++ {
		if strings.EqualFold(name, s.String()) {
			return s, true
		}
	}
	return 0, false
}
