// Package riddle plays Riddle in line mode.
package riddle

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"sshgames/engine/reply"
	"sshgames/engine/riddle"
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
	listed []riddle.Choice // the latest numbered list
}

func (d *dialogue) game() riddle.Game { return d.View.Game.(riddle.Game) }

func (d *dialogue) Help() []string {
	more := `"history" repeats the answers so far.`
	if d.View.Solo() {
		more += ` "give up" tells you the animal.`
	}
	return []string{`Type "ask WORDS", as in "ask can it fly", or "guess NAME". "ideas" offers some questions.`, more}
}

func (d *dialogue) Welcome() {
	d.Say(fmt.Sprintf("I am thinking of an animal. Name it in %d questions; a guess costs one.", riddle.Questions))
	if len(d.game().Turns) > 0 {
		d.history()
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
	left := game.Left()
	d.Tell(text.Count(left[0], "animal") + " at the start.")
	for i, turn := range game.Turns {
		d.Say(fmt.Sprintf("  %d. %v %d left.", i+1, turn, left[i+1]))
	}
	if len(game.Turns) > 0 && !d.View.Watching() {
		d.Say(`If an answer was wrong, tell the moderators with "dispute NUMBER".`)
	}
}

func (d *dialogue) Prompt() string {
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
	case verb == "ideas", verb == "hint":
		d.list(`Ask one of these by its number, as in "ask 1":`, "I have no question to offer now.", d.game().Ideas())
	case strings.EqualFold(typed, "give up"), strings.EqualFold(typed, "I give up"):
		return d.Table.Play(riddle.GiveUp{})
	case verb == "guess":
		return d.Table.Play(riddle.Guess(rest))
	case verb == "ask":
		return d.question(rest)
	default:
		return d.question(typed)
	}
	return nil
}

func (d *dialogue) list(heading, ifNone string, choices []riddle.Choice) {
	if len(choices) == 0 {
		d.Say(ifNone)
		return
	}
	d.listed = choices
	d.Say(heading)
	for i, choice := range choices {
		d.Say(fmt.Sprintf("  %d) %v", i+1, choice))
	}
}

// question asks by words, or by a number from the latest list.
func (d *dialogue) question(words string) error {
	if n, err := strconv.Atoi(words); err == nil {
		if n < 1 || n > len(d.listed) {
			return errors.New(`no question has that number; "ideas" lists some`)
		}
		return d.Table.Play(d.listed[n-1])
	}
	err := d.Table.Play(riddle.Ask(words))
	if !errors.Is(err, riddle.ErrUnclear) {
		return err
	}
	unclear := text.Sentence(err)
	d.list(unclear+" The nearest, to ask by number:", unclear+` Try other words, or "ideas".`, d.game().Read(words).Choices)
	return nil
}

func (d *dialogue) dispute(number string) error {
	turn, _ := strconv.Atoi(number) // anything else is zero, which no question has
	answer, err := d.game().Disputed(turn)
	if err == nil {
		err = d.Table.Dispute(answer)
	}
	if err == nil {
		d.Say(fmt.Sprintf("Thank you. The moderators will look at answer %d.", turn))
	}
	return err
}
