package quick

import (
	"fmt"
	"slices"

	"sshgames/engine"
	"sshgames/engine/dice"
)

// The fixed wording of the game.
const (
	Title     = "-Yahtzee-"
	PlayAgain = "Play again? (Y/N):"
)

// A Result is what three dice make.
type Result int8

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

// A Hand is one player's three dice, lowest first, and their points so far.
type Hand struct {
	Dice   [3]int `json:"dice"`
	Points int    `json:"points"`
}

// Roll plays a turn: it rolls the dice and adds what they score.
func (h *Hand) Roll(src dice.Source) {
	for i := range h.Dice {
		h.Dice[i] = dice.Roll(src)
	}
	slices.Sort(h.Dice[:])
	h.Points += h.Result().Points()
}

// Result returns what the dice make as they lie.
func (h Hand) Result() Result {
	switch low, high := h.Dice[1]-h.Dice[0], h.Dice[2]-h.Dice[1]; {
	case low == 0 && high == 0:
		return ThreeOfAKind
	case low == 1 && high == 1:
		return Series
	case low == 0 || high == 0:
		return Pair
	}
	return Nothing
}

// String shows the dice: "D1=1 D2=4 D3=5".
func (h Hand) String() string {
	return fmt.Sprintf("D1=%d D2=%d D3=%d", h.Dice[0], h.Dice[1], h.Dice[2])
}

// Score words the score after a turn.
func (h Hand) Score() string { return fmt.Sprintf("Score = %d", h.Points) }

// Alone is the game for one player, which goes on until they stop it.
type Alone struct {
	Hand
	Rolls int
	Over  bool

	src dice.Source
}

// NewAlone returns a game in which nothing has been rolled yet.
func NewAlone(src dice.Source) *Alone { return &Alone{src: src} }

// Roll plays a turn.
func (a *Alone) Roll() {
	a.Hand.Roll(a.src)
	a.Rolls++
}

// Outcome words the last roll and the score, or the end of the game and the final score.
func (a *Alone) Outcome() (result, score string) {
	if a.Over {
		return engine.GameOver, "Final " + a.Score()
	}
	return a.Result().Message(), a.Score()
}
