// Package riddle plays Riddle in line mode.
package riddle

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"sshgames/engine/reply"
	"sshgames/engine/riddle"
	"sshgames/internal/front/command"
	"sshgames/internal/front/plain"
	"sshgames/internal/live/round"
	"sshgames/internal/text"
)

// Lines is the game's part of line mode.
var Lines = plain.Game{
	AtTable: func(t *plain.Stay) plain.Dialogue { return &dialogue{Stay: t} },
	Again:   "Another riddle?", TimeUp: "your turn passes",
}

type dialogue struct {
	*plain.Stay
	offering bool // the player's last move may have brought offers
}

func (d *dialogue) game() riddle.Game { return d.View.Game.(riddle.Game) }

func (d *dialogue) Help() []string {
	more := `"history" repeats the answers so far.`
	if d.View.Solo() {
		more += d.Visit.Subject().Say(` "give up" tells you the animal.`)
	}
	return []string{`Type a question, as in "` + d.Visit.Subject().Example("can it fly") + `", or "guess NAME". "hint" offers some questions.`, more}
}

func (d *dialogue) Welcome() {
	d.Say(fmt.Sprintf(d.Visit.Subject().Say("I am thinking of an animal. Name it in %d questions; a guess costs one."), riddle.Questions))
	if len(d.game().Turns) > 0 {
		d.history()
	}
	for _, question := range d.Table.Answered() {
		d.Say("The setter has answered this, so ask it again: " + question)
	}
}

func (d *dialogue) history() {
	d.Say(text.Count(len(d.game().Turns), "question") + " so far.")
	for i, turn := range d.game().Turns {
		d.Say(fmt.Sprintf("%d. %v", i+1, turn))
	}
}

func (d *dialogue) Describe() {
	if d.View.Phase != round.Over {
		return
	}
	game := d.game()
	d.Tell(command.CardLines(game.Card())...)
	left := game.Left()
	d.Tell(d.Visit.Subject().Count(left[0]) + " at the start.")
	for i, turn := range game.Turns {
		d.Say(fmt.Sprintf("  %d. %v %d left.", i+1, turn, left[i+1]))
	}
	if len(game.Turns) > 0 && !d.View.Watching() {
		d.Say(`If an answer was wrong, say so with "dispute NUMBER".`)
	}
}

// Prompt first lists any offers, which thus follow the news.
func (d *dialogue) Prompt() string {
	if offers := d.game().Offers; d.offering && len(offers) > 0 {
		heading := `Ask one of these by its number, as in "ask 1":`
		if d.game().Shrugged {
			heading = "The nearest, to ask by number:"
		}
		d.Tell(heading)
		for i, offer := range offers {
			d.Say(fmt.Sprintf("  %d) %s", i+1, offer))
		}
	}
	d.offering = false
	return fmt.Sprintf("Question %d of %d?", len(d.game().Turns)+1, riddle.Questions)
}

// Leave tells the player the animal. If that fails, they leave all the same.
func (d *dialogue) Leave() { _ = d.Table.Play(riddle.GiveUp{}) }

func (d *dialogue) Order(verb, rest string) error {
	typed := strings.TrimSpace(verb + " " + rest)
	switch _, yesOrNo := reply.YesNo(typed); {
	case verb == "", yesOrNo:
		d.Say(d.Help()...)
	case verb == "history":
		d.history()
	case verb == "dispute":
		return d.dispute(rest)
	case d.View.Phase == round.Over:
		return errors.New("this riddle is over")
	case verb == "guess":
		return d.Table.Ask(riddle.Guess(rest))
	case verb == "ask":
		return d.play(rest)
	default:
		return d.play(typed)
	}
	return nil
}

// play takes words, or the number of an offer, and then lists what is on offer.
func (d *dialogue) play(typed string) error {
	if n, err := strconv.Atoi(typed); err == nil {
		if n < 1 || n > len(d.game().Offers) {
			return errors.New(`no question has that number; "hint" lists some`)
		}
		typed = d.game().Offers[n-1]
	}
	err := d.Table.Ask(riddle.MoveOf(typed))
	d.offering = err == nil
	return err
}

func (d *dialogue) dispute(number string) error {
	turn, _ := strconv.Atoi(number) // anything else is zero, which no question has
	thanks, err := d.Table.Dispute(turn)
	if err == nil {
		d.Say(thanks)
	}
	return err
}
