package sheet

import (
	"errors"
	"math/bits"

	"sshgames/engine/dice"
)

// MaxRolls is how often the dice may be rolled in a turn.
const MaxRolls = 3

// A Hold is the dice to keep, a bit for each position.
type Hold uint8

// HoldAll keeps all five dice, which leaves nothing to roll.
const HoldAll Hold = 1<<len(Dice{}) - 1

// Has reports whether the die at a position, from 0, is kept.
func (h Hold) Has(position int) bool { return h&(1<<position) != 0 }

// Toggle holds the die at a position, or lets it go.
func (h Hold) Toggle(position int) Hold { return h ^ 1<<position }

// A Move is a roll of the dice that are not held, or else a box to score in.
// The zero Move rolls them all.
type Move struct {
	Hold   Hold
	Scores bool
	Box    Box
}

// ScoreIn returns the move that fills a box.
func ScoreIn(b Box) Move { return Move{Scores: true, Box: b} }

// Describe words the move for the dice that it is made on.
func (m Move) Describe(d Dice) string {
	switch {
	case m.Scores:
		return "score " + m.Box.String()
	case m.Hold == 0:
		return "roll all five"
	}
	return "keep " + d.Kept(m.Hold)
}

// A Card is one player's card and dice. The zero Card is a new one, and a copy
// is independent of its original.
type Card struct {
	state  State
	points [Boxes]int
	sum    Entry
	dice   Dice
	held   Hold
	rolls  int
}

// State returns as much of the card as matters to the rest of the game.
func (c *Card) State() State { return c.state }

// Filled returns how many boxes are filled.
func (c *Card) Filled() int { return bits.OnesCount16(c.state.Filled) }

// Points returns what is written in a box.
func (c *Card) Points(b Box) int { return c.points[b] }

// Sum returns all the entries so far, added up.
func (c *Card) Sum() Entry { return c.sum }

// Dice returns the dice as they were last rolled.
func (c *Card) Dice() Dice { return c.dice }

// Held returns the dice that were kept in the last roll.
func (c *Card) Held() Hold { return c.held }

// Rolls returns how often the dice have been rolled in this turn.
func (c *Card) Rolls() int { return c.rolls }

// Preview returns what the dice would earn in a box, if that is a legal move.
func (c *Card) Preview(b Box) (Entry, bool) {
	if c.rolls == 0 || !c.state.Allows(b, c.dice) {
		return Entry{}, false
	}
	e, _ := c.state.Fill(b, c.dice)
	return e, true
}

// Errors for a move that comes at the wrong time.
var (
	ErrCardFull  = errors.New("the card is full")
	ErrNotRolled = errors.New("roll the dice first")
	ErrNoRolls   = errors.New("there are no rolls left, so choose a box")
)

// Check returns the reason why a move is illegal, if it is.
func (c *Card) Check(m Move) error {
	switch {
	case c.state.Full():
		return ErrCardFull
	case c.rolls == 0 && (m.Scores || m.Hold != 0):
		return ErrNotRolled
	case m.Scores && !c.state.Allows(m.Box, c.dice):
		return c.state.refusal(m.Box, c.dice)
	case m.Scores:
	case c.rolls == MaxRolls:
		return ErrNoRolls
	case m.Hold >= HoldAll:
		return errors.New("all five dice are held: let one go, or choose a box")
	}
	return nil
}

// Play makes a move, and returns what it earned. An illegal move changes nothing.
func (c *Card) Play(m Move, src dice.Source) (e Entry, err error) {
	if err := c.Check(m); err != nil {
		return e, err
	}
	if !m.Scores {
		for i := range c.dice {
			if !m.Hold.Has(i) {
				c.dice[i] = dice.Roll(src)
			}
		}
		c.held, c.rolls = m.Hold, c.rolls+1
		return e, nil
	}
	e, c.state = c.state.Fill(m.Box, c.dice)
	c.points[m.Box] = e.Points
	c.sum = Entry{c.sum.Points + e.Points, c.sum.UpperBonus + e.UpperBonus, c.sum.YahtzeeBonus + e.YahtzeeBonus}
	c.rolls, c.held = 0, 0
	return e, nil
}
