package plain

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"sshgames/engine/reply"
	"sshgames/engine/scorecard"
	"sshgames/engine/solver"
	"sshgames/engine/table"
	"sshgames/internal/text"
	"sshgames/internal/visit"
)

func tableHelp(v *visit.DiceView) []string {
	lines := []string{`Type "roll", or just Enter, on your turn.`}
	if v.Game == table.Scorecard {
		coach := ` "hint" advises, and unranks the game.`
		if v.CheckCoach(v.You) != nil {
			coach = ""
		}
		lines = append(lines,
			`Then "keep 3 3 5" keeps those values, or "hold 1 2" those positions, and rolls the rest.`,
			`"score full house" fills a box. "card" shows yours.`+coach,
			`After the game, "review" goes through every turn, and "review 7" through one.`)
	}
	if v.Solo() {
		return append(lines, `Also: help, quit.`)
	}
	return append(lines, `For the host: start, bot [easy|good|perfect], unbot, privacy. For all: invite NAME, say TEXT, scores, help, quit.`)
}

func splitOrder(typed string) (verb, rest string) {
	verb, rest, _ = strings.Cut(text.Clean(typed), " ")
	return strings.ToLower(verb), rest
}

// isUrgent reports whether a line should not wait for the player's turn.
func isUrgent(typed string) bool {
	verb, _ := splitOrder(typed)
	return slices.Contains([]string{"say", "chat", "quit", "leave", "help", "scores", "card"}, verb)
}

// obey carries out a line typed at a table.
func (t *tableDialogue) obey(l line) {
	verb, _ := splitOrder(l.text)
	t.cautioned = t.cautioned && verb == "hint"
	t.view = t.table.View()
	t.answer(l, t.order)
}

func (t *tableDialogue) order(typed string) error {
	verb, rest := splitOrder(typed)
	yes, yesOrNo := reply.YesNo(verb)
	playing := t.view.Phase == table.Playing
	switch {
	case verb == "quit", verb == "leave", yesOrNo && !yes && t.view.Phase == table.Over:
		t.leaving = true
	case verb == "help":
		t.say(tableHelp(&t.view)...)
	case verb == "say", verb == "chat":
		return t.table.Say(rest)
	case verb == "scores":
		t.say(standings(&t.view)...)
		if series := t.view.Series(); series != "" {
			t.say(series + ".")
		}
	case verb == "card":
		return t.card()
	case verb == "start", verb == "rematch", yes && !playing:
		return t.table.Start()
	case verb == "bot":
		strength, ok := solver.ParseStrength(cmp.Or(rest, solver.Good.String()))
		if !ok {
			return errors.New("a bot is easy, good or perfect")
		}
		return t.table.AddBot(strength)
	case verb == "unbot":
		return t.table.RemoveBot()
	case verb == "privacy":
		return t.table.TogglePrivacy()
	case verb == "invite":
		return t.visit.Invite(rest)
	case verb == "hint":
		return t.hint()
	case verb == "review":
		return t.review(rest)
	default:
		move, err := parseMove(verb, rest, t.view.CardInPlay())
		if err != nil {
			return err
		}
		return t.table.Play(move)
	}
	return nil
}

func parseMove(verb, rest string, card *scorecard.Game) (scorecard.Move, error) {
	yes, _ := reply.YesNo(verb)
	switch {
	// A stray Enter must not throw away dice that the player wanted.
	case (verb == "" || yes) && card.Rolls() == 0, (verb == "roll" || verb == "r") && rest == "":
		return scorecard.Move{}, nil
	case verb == "keep" || verb == "hold":
		hold, err := parseHold(rest, verb == "keep", card.Dice())
		return scorecard.Move{Hold: hold}, err
	case verb != "score":
		rest = verb + rest
	}
	box, ok := scorecard.ParseBox(rest)
	switch {
	case ok:
		return scorecard.ScoreIn(box), nil
	case verb == "score":
		return scorecard.Move{}, errors.New(`there is no such box; "card" lists them`)
	}
	return scorecard.Move{}, errors.New(`that is not a move here; "help" lists them`)
}

// parseHold reads digits, which are the values of dice or else their positions.
func parseHold(digits string, values bool, dice scorecard.Dice) (hold scorecard.Hold, err error) {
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
func (t *tableDialogue) card() error {
	if t.view.Game != table.Scorecard {
		return errors.New("the quick game has no card")
	}
	card := t.view.CardInPlay()
	if seat := t.view.MySeat(); seat != nil {
		card = &seat.Card
	}
	for box := range scorecard.Boxes {
		if card.State().Open(box) {
			t.say(box.String() + ": open")
		} else {
			t.say(fmt.Sprintf("%v: %d", box, card.Points(box)))
		}
	}
	sum := card.Sum()
	t.say(fmt.Sprintf("Upper section: %d of %d, bonus %d. Yahtzee bonus: %d. Total: %d.",
		card.State().Upper, scorecard.UpperGoal, sum.UpperBonus, sum.YahtzeeBonus, sum.Total()))
	return nil
}
