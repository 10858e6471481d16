package table

import (
	"errors"
	"math/bits"

	"sshgames/engine/scorecard"
)

// check returns how the fields of a decoded table contradict each other, if they do.
func (t *Table) check() error {
	for i := range t.Seats {
		switch s := &t.Seats[i]; {
		case s.Bot == 0 && t.Seat(s.ID) != s:
			return errors.New("a player has two seats")
		case s.Bot != 0 && s.Presence != Here:
			return errors.New("a bot is away")
		}
	}
	switch {
	case t.Phase == Waiting && t.Round == 0 && t.Turn == 0 && t.Results == nil:
		return t.checkGame(t.Seats, 0)
	case t.Phase == Playing && t.Round > 0 && t.Turn < len(t.Seats) && t.Results == nil:
		return t.checkGame(t.Seats, t.Round-1)
	case t.Phase == Over && t.Round == t.Game.Rounds() && t.Turn == 0 && t.Results != nil:
		return t.checkGame(t.Results, t.Round)
	}
	return errors.New("its round, turn or results do not fit its phase")
}

// checkGame checks the seats of a game in which so many rounds are complete.
func (t *Table) checkGame(seats []Seat, rounds int) error {
	if t.Roller >= len(seats) {
		return errors.New("the last roll was made at no seat")
	}
	if t.Game == Quick {
		return nil
	}
	for i := range seats {
		card, turns := &seats[i].Card, rounds
		if i < t.Turn {
			turns++
		}
		logged, err := seats[i].Log.Replay(nil)
		switch {
		case err != nil || logged != *card:
			return errors.New("a card does not fit its log")
		case bits.OnesCount16(card.State().Filled) != turns:
			return errors.New("a card does not fit the round")
		case card.Rolls() > 0 && (t.Phase != Playing || i != t.Turn):
			return errors.New("a seat has rolled out of turn")
		case i == t.Roller && card.Dice() == scorecard.Dice{}:
			return errors.New("the last roll has no dice")
		}
	}
	return nil
}
