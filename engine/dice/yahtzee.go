package dice

import (
	"fmt"
	"slices"
)

// The fixed wording of the game.
const (
	Title     = "-Yahtzee-"
	PlayAgain = "Play again? (Y/N):"
	GameOver  = "Game Over."
)

// A Result is what three dice make.
type Result int

// The results, from worst to best.
const (
	Nothing Result = iota
	Pair
	Series
	ThreeOfAKind
)

// Points returns what the result scores.
func (r Result) Points() int { return int(r) }

// String names the result in the middle of a sentence.
func (r Result) String() string {
	return [...]string{"nothing", "a pair", "a series of 3", "3 of a kind"}[r]
}

// Message tells a player their result.
func (r Result) Message() string {
	if r == Nothing {
		return "Aww. Too Bad."
	}
	return "You got " + r.String() + "!"
}

// A Player has three six-sided dice, kept sorted, and points. The zero Player
// is ready to roll.
type Player struct {
	dice   [3]Die
	points int
}

// Roll plays a turn: it rolls the dice and adds what they score.
func (p *Player) Roll(src Source) Result {
	for i := range p.dice {
		p.dice[i].Roll(src)
	}
	slices.SortFunc(p.dice[:], Die.Compare)
	result := p.Result()
	p.points += result.Points()
	return result
}

// Result returns what the dice make as they lie.
func (p Player) Result() Result {
	low, high := p.dice[1].Sub(p.dice[0]), p.dice[2].Sub(p.dice[1])
	switch {
	case low == 0 && high == 0:
		return ThreeOfAKind
	case low == 1 && high == 1:
		return Series
	case low == 0 || high == 0:
		return Pair
	}
	return Nothing
}

// Values returns the numbers on the dice, lowest first.
func (p Player) Values() [3]int {
	return [3]int{p.dice[0].Value(), p.dice[1].Value(), p.dice[2].Value()}
}

// Points returns the score so far.
func (p Player) Points() int { return p.points }

// String shows the dice: "D1=1 D2=4 D3=5".
func (p Player) String() string {
	return fmt.Sprintf("D1=%v D2=%v D3=%v", p.dice[0], p.dice[1], p.dice[2])
}

// Score words the score after a turn.
func (p Player) Score() string { return fmt.Sprintf("Score = %d", p.points) }

// FinalScore words the score at the end.
func (p Player) FinalScore() string { return "Final " + p.Score() }
