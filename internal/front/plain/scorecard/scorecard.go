// Package scorecard plays five-dice Yahtzee in line mode.
package scorecard

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"sshgames/engine/quick"
	"sshgames/engine/reply"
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

func (d *dialogue) Order(verb, rest string) error {
	d.cautioned = d.cautioned && verb == "hint"
	switch verb {
	case "card":
		d.card()
		return nil
	case "hint":
		return d.hint()
	case "review":
		return d.review(rest)
	}
	move, err := parseMove(verb, rest, d.game().InPlay())
	if err != nil {
		return err
	}
	return d.Table.Play(scorecard.Play(move))
}

func parseMove(verb, rest string, card *sheet.Card) (sheet.Move, error) {
	yes, _ := reply.YesNo(verb)
	switch {
	// A stray Enter must not throw away dice that the player wanted.
	case (verb == "" || yes) && card.Rolls() == 0, (verb == "roll" || verb == "r") && rest == "":
		return sheet.Move{}, nil
	case verb == "keep" || verb == "hold":
		hold, err := parseHold(rest, verb == "keep", card.Dice())
		return sheet.Move{Hold: hold}, err
	case verb != "score":
		rest = verb + rest
	}
	box, ok := sheet.ParseBox(rest)
	switch {
	case ok:
		return sheet.ScoreIn(box), nil
	case verb == "score":
		return sheet.Move{}, errors.New(`there is no such box; "card" lists them`)
	}
	return sheet.Move{}, plain.ErrNoOrder
}

// parseHold reads digits, which are the values of dice or else their positions.
func parseHold(digits string, values bool, dice sheet.Dice) (hold sheet.Hold, err error) {
	for _, r := range strings.NewReplacer(" ", "", ",", "").Replace(digits) {
		position := int(r - '1')
		if values {
			if position = slices.Index(dice[:], int(r-'0')); position < 0 || r == '0' {
				return 0, fmt.Errorf("there is no %c left to keep", r)
			}
			dice[position] = 0
		} else if position < 0 || position >= len(dice) {
			return 0, fmt.Errorf("the positions are 1 to 5, and %c is not one", r)
		}
		if !hold.Has(position) {
			hold = hold.Toggle(position)
		}
	}
	return hold, nil
}

// card reads out the player's card, or to a spectator the one in play.
func (d *dialogue) card() {
	card := d.game().InPlay()
	if mine := d.mine(); mine != nil {
		card = &mine.Card
	}
	for box := range sheet.Boxes {
		if card.State().Open(box) {
			d.Say(box.String() + ": open")
		} else {
			d.Say(fmt.Sprintf("%v: %d", box, card.Points(box)))
		}
	}
	sum := card.Sum()
	d.Say(fmt.Sprintf("Upper section: %d of %d, bonus %d. Yahtzee bonus: %d. Total: %d.",
		card.State().Upper, sheet.UpperGoal, sum.UpperBonus, sum.YahtzeeBonus, sum.Total()))
}

// hint advises, unless that would unrank the game and the player has yet to be told so.
func (d *dialogue) hint() error {
	game := d.game()
	if d.View.MyTurn() && game.CheckHint(d.View.Sitters()) == nil && !d.Visit.Player().Guest && !d.mine().Unranked() && !d.cautioned {
		d.cautioned = true
		d.Say(`A hint would unrank this game. Type "hint" again to take it.`)
		return nil
	}
	if err := d.Table.Play(scorecard.Hint{}); err != nil {
		return err
	}
	advice := game.Advice()
	d.Say(append(advice.Lines, "The best move "+advice.Reason+".")...)
	return nil
}

// review reads out one turn of the last game, or all of them if none is named.
func (d *dialogue) review(number string) error {
	mine := d.mine()
	if mine == nil || mine.Review == nil {
		return errors.New("the review comes after a five-dice game that you have played")
	}
	turns := mine.Review.Turns
	if number != "" {
		n, err := strconv.Atoi(number)
		if err != nil || n < 1 || n > len(turns) {
			return fmt.Errorf("the turns are 1 to %d", len(turns))
		}
		turns = turns[n-1 : n]
	}
	d.Say(scorecard.Lines(turns)...)
	return nil
}
