package scorecard

import (
	"errors"
	"math/bits"
	"slices"
)

// An encoded game has a byte for each box, for each die, and then for each of
// the hold, the rolls and the number of Yahtzee bonuses. The rest follows from those.
const (
	diceAt      = int(Boxes)
	heldAt      = diceAt + len(Dice{})
	rollsAt     = heldAt + 1
	bonusesAt   = rollsAt + 1
	encodedSize = bonusesAt + 1

	openBox = 0xff // stands for the points of a box that is not filled
)

var errDamaged = errors.New("scorecard: the bytes are not a game")

// AppendBinary appends the card and the dice to b. It never fails. The encoding
// has no version of its own, so it will not change.
func (g *Game) AppendBinary(b []byte) ([]byte, error) {
	for box := range Boxes {
		if g.state.Open(box) {
			b = append(b, openBox)
		} else {
			b = append(b, byte(g.points[box]))
		}
	}
	for _, value := range g.dice {
		b = append(b, byte(value))
	}
	return append(b, byte(g.held), byte(g.rolls), byte(g.sum.YahtzeeBonus/YahtzeeBonus)), nil
}

// UnmarshalBinary reads what AppendBinary wrote. If it fails, g is unchanged.
func (g *Game) UnmarshalBinary(data []byte) error {
	if len(data) != encodedSize {
		return errDamaged
	}
	read := Game{held: Hold(data[heldAt]), rolls: int(data[rollsAt])}
	read.sum.YahtzeeBonus = int(data[bonusesAt]) * YahtzeeBonus
	for i := range read.dice {
		read.dice[i] = int(data[diceAt+i])
	}
	for box := range Boxes {
		if data[box] == openBox {
			continue
		}
		var e Entry
		e, read.state = read.state.Enter(box, int(data[box]))
		read.points[box] = e.Points
		read.sum.Points += e.Points
		read.sum.UpperBonus += e.UpperBonus
	}
	if !read.soundCard() || !read.soundTurn() {
		return errDamaged
	}
	*g = read
	return nil
}

// soundCard reports whether no box holds more than it can, and whether the
// Yahtzee bonuses had a fifty and other boxes to come with.
func (g *Game) soundCard() bool {
	for box, points := range g.points {
		if points > Box(box).most() {
			return false
		}
	}
	bonuses := g.sum.YahtzeeBonus / YahtzeeBonus
	return bonuses == 0 || g.state.Fifty && bonuses < bits.OnesCount16(g.state.Filled)
}

// soundTurn reports whether the dice, the hold and the rolls fit each other.
func (g *Game) soundTurn() bool {
	switch {
	case g.rolls > MaxRolls, g.held >= HoldAll:
		return false
	case g.rolls < 2 && g.held != 0, g.rolls > 0 && g.state.Full():
		return false
	case g.rolls == 0 && g.state.Filled == 0:
		return g.dice == Dice{}
	}
	return slices.Min(g.dice[:]) >= 1 && slices.Max(g.dice[:]) <= 6
}

// most returns the highest score that the box can hold.
func (b Box) most() int {
	face := 6
	if b.Upper() {
		face = int(b-Ones) + 1
	}
	return b.points(Dice{face, face, face, face, face}, true)
}
