// Package scorecard plays five-dice Yahtzee in line mode.
package scorecard

import (
	"fmt"
	"strings"

	"sshgames/engine/quick"
	"sshgames/engine/scorecard"
	"sshgames/engine/scorecard/sheet"
	"sshgames/internal/front/plain"
	"sshgames/internal/live/round"
	"sshgames/internal/text"
)

// Lines is the game's part of line mode.
var Lines = plain.Game{
	AtTable: func(t *plain.Stay) plain.Dialogue { return &dialogue{Stay: t} },
	Again:   quick.PlayAgain, TimeUp: "the timer plays for you",
}

type dialogue struct {
	*plain.Stay
	cautioned bool // the last order was a hint, which was answered with its price
	upper     int  // the player's upper section, as it was last told
}

func (d *dialogue) game() scorecard.Game { return d.View.Game.(scorecard.Game) }

// mine returns the player's column, or nil if they have none in this game.
func (d *dialogue) mine() *scorecard.Column {
	if me := d.View.Me(); me >= 0 {
		return &d.game().Columns[me]
	}
	return nil
}

func (d *dialogue) Help() []string {
	game, _ := d.View.Game.(scorecard.Game)
	coach := ` "hint" advises, and unranks the game.`
	if game.CheckCoach(d.View.Sitters()) != nil {
		coach = ""
	}
	return []string{
		`Type "roll", or just Enter, on your turn.`,
		`Then "keep 3 3 5" keeps those values, or "hold 1 2" those positions, and rolls the rest.`,
		`"score full house" fills a box. "card" shows yours.` + coach,
		`After the game, "review" goes through every turn, and "review 7" through one.`,
	}
}

func (d *dialogue) Welcome() {
	if mine := d.mine(); d.View.Solo() && mine.Log != "" {
		d.Say("Resuming your game where you left it, with " + text.Count(mine.Card.Sum().Total(), "point") + ".")
	}
	if card := d.game().InPlay(); d.View.MyTurn() && card.Rolls() > 0 {
		d.Say(fmt.Sprintf("Round %d of %d. Your dice are %v.", d.game().Round(), scorecard.Rounds, card.Dice()))
	}
}

func (d *dialogue) Describe() {
	mine := d.mine()
	if mine == nil {
		return
	}
	if r := mine.Review; r != nil {
		d.Tell(append(r.Summary(), fmt.Sprintf(`Accuracy: %.1f%%. "review" goes through every turn.`, r.Accuracy))...)
	}
	upper := mine.Card.State().Upper
	if upper > d.upper && upper < sheet.UpperGoal && d.View.Phase == round.Playing {
		d.Tell(fmt.Sprintf("Towards the upper bonus: %d/%d.", upper, sheet.UpperGoal))
	}
	d.upper = upper
	if d.View.MyTurn() && mine.Card.Rolls() == 0 {
		d.tellRivals()
	}
	switch {
	case !d.View.MyTurn():
	case mine.Card.Rolls() == 0:
		d.Tell(fmt.Sprintf("Round %d of %d: your turn.", d.game().Round(), scorecard.Rounds))
	default:
		d.Tell(fmt.Sprintf("Roll %d of %d. Open boxes: %s.", mine.Card.Rolls(), sheet.MaxRolls, openBoxes(&mine.Card)))
	}
}

// tellRivals says what those who have played a challenge made of the turn that the player has just had.
func (d *dialogue) tellRivals() {
	contest := d.Table.Contest()
	if contest == nil {
		return
	}
	for _, r := range contest.Rivals {
		column := r.Game.(scorecard.Game).Columns[0]
		if box, filled := column.Log.LastBox(); filled {
			d.Tell(fmt.Sprintf("In that turn %s scored %d in %v, and had %d.", r.Name, column.Card.Points(box), box, column.Card.Sum().Total()))
		}
	}
}

func openBoxes(card *sheet.Card) string {
	var boxes []string
	for box := range sheet.Boxes {
		if e, ok := card.Preview(box); ok {
			boxes = append(boxes, fmt.Sprintf("%v = %d", box, e.Points))
		}
	}
	return strings.Join(boxes, ", ")
}

func (d *dialogue) Prompt() string {
	switch d.game().InPlay().Rolls() {
	case 0:
		return "Roll?"
	case sheet.MaxRolls:
		return "Which box?"
	}
	return "Keep or score?"
}

func (*dialogue) Leave() {}
