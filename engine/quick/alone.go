package quick

import (
	"sshgames/engine"
	"sshgames/engine/dice"
)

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
