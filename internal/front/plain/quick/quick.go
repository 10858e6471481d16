// Package quick plays Three-dice Yahtzee in line mode.
package quick

import (
	"fmt"

	"sshgames/engine/quick"
	"sshgames/engine/reply"
	"sshgames/internal/front/plain"
)

// Lines is the game's part of line mode.
var Lines = plain.Game{
	Pastime: alone, AtTable: func(t *plain.Stay) plain.Dialogue { return dialogue{t} },
	Again: quick.PlayAgain, TimeUp: "the timer plays for you",
}

func alone(s *plain.Session) {
	s.Say(quick.Title)
	game := quick.NewAlone(s.Visit.Dice())
	for again := true; again; again = s.Confirm(quick.PlayAgain) {
		game.Roll()
		s.Say(game.String())
		s.Say(game.Outcome())
	}
	game.Over = true
	s.Visit.CountGame(quick.Kind)
	s.Say(game.Outcome())
}

type dialogue struct{ *plain.Stay }

func (dialogue) Help() []string { return []string{`Type "roll", or just Enter, on your turn.`} }
func (dialogue) Welcome()       {}
func (dialogue) Prompt() string { return "Roll?" }
func (dialogue) Leave()         {}

func (d dialogue) Describe() {
	if d.View.MyTurn() {
		d.Tell(fmt.Sprintf("Round %d of %d: your turn.", d.View.Game.(quick.Game).Round(), quick.Rounds))
	}
}

func (d dialogue) Order(verb, rest string) error {
	if yes, _ := reply.YesNo(verb); rest == "" && (yes || verb == "" || verb == "roll" || verb == "r") {
		return d.Table.Play(quick.Roll{})
	}
	return plain.ErrNoOrder
}
