package scorecard

import (
	"errors"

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

// A Game is one player's card and dice. The zero Game is a new one, and a copy
// is independent of its original.
type Game struct {
	state  State
	points [Boxes]int
	sum    Entry
	dice   Dice
	held   Hold
	rolls  int
}

// State returns as much of the card as matters to the rest of the game.
func (g *Game) State() State { return g.state }

// Points returns what is written in a box.
func (g *Game) Points(b Box) int { return g.points[b] }

// Sum returns all the entries so far, added up.
func (g *Game) Sum() Entry { return g.sum }

// Dice returns the dice as they were last rolled.
func (g *Game) Dice() Dice { return g.dice }

// Held returns the dice that were kept in the last roll.
func (g *Game) Held() Hold { return g.held }

// Rolls returns how often the dice have been rolled in this turn.
func (g *Game) Rolls() int { return g.rolls }

// Preview returns what the dice would earn in a box, if that is a legal move.
func (g *Game) Preview(b Box) (Entry, bool) {
	if g.rolls == 0 || !g.state.Allows(b, g.dice) {
		return Entry{}, false
	}
	e, _ := g.state.Fill(b, g.dice)
	return e, true
}

// Errors for a move that comes at the wrong time.
var (
	ErrCardFull  = errors.New("the card is full")
	ErrNotRolled = errors.New("roll the dice first")
	ErrNoRolls   = errors.New("there are no rolls left, so choose a box")
)

// Check returns the reason why a move is illegal, if it is.
func (g *Game) Check(m Move) error {
	switch {
	case g.state.Full():
		return ErrCardFull
	case g.rolls == 0 && (m.Scores || m.Hold != 0):
		return ErrNotRolled
	case m.Scores && !g.state.Allows(m.Box, g.dice):
		return g.state.refusal(m.Box, g.dice)
	case m.Scores:
	case g.rolls == MaxRolls:
		return ErrNoRolls
	case m.Hold >= HoldAll:
		return errors.New("all five dice are held: let one go, or choose a box")
	}
	return nil
}

// Play makes a move, and returns what it earned. An illegal move changes nothing.
func (g *Game) Play(m Move, src dice.Source) (e Entry, err error) {
	if err := g.Check(m); err != nil {
		return e, err
	}
	if !m.Scores {
		g.roll(m.Hold, src)
		return e, nil
	}
	e, g.state = g.state.Fill(m.Box, g.dice)
	g.points[m.Box] = e.Points
	g.sum = Entry{g.sum.Points + e.Points, g.sum.UpperBonus + e.UpperBonus, g.sum.YahtzeeBonus + e.YahtzeeBonus}
	g.rolls, g.held = 0, 0
	return e, nil
}

func (g *Game) roll(h Hold, src dice.Source) {
	for i := range g.dice {
		if !h.Has(i) {
			var die dice.Die
			die.Roll(src)
			g.dice[i] = die.Value()
		}
	}
	g.held = h
	g.rolls++
}
