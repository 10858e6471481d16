package table

import (
	"slices"

	"sshgames/engine/dice"
	"sshgames/engine/scorecard"
	"sshgames/engine/solver"
)

// A Pace is what a table is waiting for, and so how long to wait.
type Pace int

// The paces.
const (
	Idle      Pace = iota // nothing will happen until somebody acts
	Bot                   // a seat that plays by itself: call Auto after a short pause
	Thinking              // a player: call Auto if their time runs out
	Absent                // a player who missed their last turn: the same, but sooner
	Holding               // between games, seats kept for dropped players: Auto frees them
	Deserted              // nobody is there, but a dropped player may come back
	Abandoned             // nobody is there or expected
)

// Pace says what the table is waiting for.
func (t *Table) Pace() Pace {
	dropped := slices.ContainsFunc(t.Seats, func(s Seat) bool { return s.Presence == Dropped })
	anyone := slices.ContainsFunc(t.Seats, func(s Seat) bool { return s.present() })
	switch {
	case !anyone && dropped:
		return Deserted
	case !anyone:
		return Abandoned
	case t.Phase != Playing && dropped:
		return Holding
	case t.Phase != Playing:
		return Idle
	}
	switch s := &t.Seats[t.Turn]; {
	case s.Bot != 0, s.Presence == Left, s.Presence == Dropped && s.missed:
		return Bot
	case s.missed:
		return Absent
	}
	return Thinking
}

// Auto does what the table has been waiting for: a bot's next move, the whole turn
// of a player who is away, or the freeing of kept seats.
func (t *Table) Auto(src dice.Source) {
	if t.Phase != Playing {
		t.free(Dropped)
		return
	}
	s := &t.Seats[t.Turn]
	if s.Bot != 0 {
		t.play(t.choose(s, s.Bot), src)
		return
	}
	if !s.missed {
		t.tell(s.Name + " is away, so the timer plays.")
	}
	// In the quick game the timer can do nothing that the player would not have.
	s.missed, s.Unranked = true, s.Unranked || t.Game == Scorecard || s.Presence == Left
	for over := false; !over; {
		move := t.choose(s, solver.Good)
		if over = t.Game == Quick || move.Scores; t.Game == Scorecard {
			s.Review.Judge(&s.Card, move)
		}
		t.play(move, src)
	}
}

func (t *Table) choose(s *Seat, strength solver.Strength) scorecard.Move {
	if t.Game == Quick {
		return scorecard.Move{}
	}
	return strength.Choose(&s.Card)
}
