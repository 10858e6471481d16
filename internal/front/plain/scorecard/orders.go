package scorecard

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"sshgames/engine/reply"
	"sshgames/engine/scorecard"
	"sshgames/engine/scorecard/sheet"
	"sshgames/internal/front/plain"
)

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
