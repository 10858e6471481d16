package sheet

import (
	"errors"
	"fmt"
)

// The bonuses.
const (
	UpperGoal    = 63
	UpperBonus   = 35
	YahtzeeBonus = 100
)

const lowerBoxes = 1<<Boxes - 1<<ThreeOfAKind

// A State is as much of a card as matters to the rest of the game.
type State struct {
	Filled uint16 // a bit for each Box
	Upper  int    // the upper section's sum, up to UpperGoal
	Fifty  bool   // the Yahtzee box holds 50
}

// Open reports whether a box is still to be filled.
func (s State) Open(b Box) bool { return s.Filled&(1<<b) == 0 }

// Full reports whether every box is filled.
func (s State) Full() bool { return s.Filled == 1<<Boxes-1 }

// An Entry is what filling one box earns.
type Entry struct {
	Points       int // in the box
	UpperBonus   int
	YahtzeeBonus int
}

// Total returns the points with the bonuses.
func (e Entry) Total() int { return e.Points + e.UpperBonus + e.YahtzeeBonus }

func (s State) joker(d Dice) bool { return !s.Open(Yahtzee) && d.IsYahtzee() }

// Allows reports whether d may go in a box. Once the Yahtzee box is filled, a
// Yahtzee must go in its own upper box; failing that, in the lower section; and
// only failing both in another upper box.
func (s State) Allows(b Box, d Dice) bool {
	switch own := Box(d[0] - 1); {
	case b < 0 || b >= Boxes || !s.Open(b):
		return false
	case !s.joker(d):
		return true
	case s.Open(own):
		return b == own
	}
	return !b.Upper() || s.Filled&lowerBoxes == lowerBoxes
}

// refusal explains why Allows says no.
func (s State) refusal(b Box, d Dice) error {
	switch own := Box(d[0] - 1); {
	case b < 0 || b >= Boxes:
		return errors.New("there is no such box")
	case !s.Open(b):
		return fmt.Errorf("%v is already filled", b)
	case s.Open(own):
		return fmt.Errorf("by the Joker rule, this Yahtzee must go in %v", own)
	}
	return errors.New("by the Joker rule, this Yahtzee must go in an open lower box")
}

// Fill returns what d earns in a box that allows it, and the state afterwards.
func (s State) Fill(b Box, d Dice) (Entry, State) {
	e, next := s.Enter(b, b.points(d, s.joker(d)))
	if s.Fifty && d.IsYahtzee() {
		e.YahtzeeBonus = YahtzeeBonus
	}
	return e, next
}

// Enter is Fill for points that are already known, from dice that earn no
// Yahtzee bonus.
func (s State) Enter(b Box, points int) (Entry, State) {
	e := Entry{Points: points}
	s.Filled |= 1 << b
	if b.Upper() && s.Upper < UpperGoal {
		if s.Upper = min(s.Upper+points, UpperGoal); s.Upper == UpperGoal {
			e.UpperBonus = UpperBonus
		}
	}
	s.Fifty = s.Fifty || b == Yahtzee && points > 0
	return e, s
}
