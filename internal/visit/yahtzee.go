package visit

import "sshgames/engine/dice"

// A Yahtzee is the three-dice game, alone and for as long as the player likes.
type Yahtzee struct {
	visit  *Visit
	player dice.Player
	rolls  int
	over   bool
}

// PlayYahtzee starts a game in which nothing has been rolled yet.
func (v *Visit) PlayYahtzee() *Yahtzee {
	if v.dice == nil {
		v.dice = v.arcade.dice.NewDice()
	}
	return &Yahtzee{visit: v}
}

// Roll plays a turn, unless the game is over.
func (y *Yahtzee) Roll() {
	if !y.over {
		y.player.Roll(y.visit.dice)
		y.rolls++
	}
}

// Stop ends the game.
func (y *Yahtzee) Stop() {
	if !y.over {
		y.over = true
		y.visit.arcade.metrics.Game("yahtzee")
	}
}

// Player returns the dice and the points as they are now.
func (y *Yahtzee) Player() dice.Player { return y.player }

// Rolls returns how many turns have been played.
func (y *Yahtzee) Rolls() int { return y.rolls }

// Over reports whether the game has been stopped.
func (y *Yahtzee) Over() bool { return y.over }

// Outcome words the last roll and the score, or the end of the game and the final score.
func (y *Yahtzee) Outcome() (result, score string) {
	if y.over {
		return dice.GameOver, y.player.FinalScore()
	}
	return y.player.Result().Message(), y.player.Score()
}
