package plain

import (
	"errors"
	"fmt"
	"strconv"

	"sshgames/engine/scorecard"
	"sshgames/engine/table"
	"sshgames/internal/visit"
)

// hint advises, unless that would unrank the game and the player has yet to be told so.
func (t *tableDialogue) hint() error {
	if t.view.HintUnranks() && !t.cautioned {
		t.cautioned = true
		t.say(`A hint would unrank this game. Type "hint" again to take it.`)
		return nil
	}
	advice, err := t.table.Advise()
	if err != nil {
		return err
	}
	t.say(advice.Lines...)
	t.say("The best move " + advice.Reason + ".")
	return nil
}

// review reads out one turn of the last game, or all of them if none is named.
func (t *tableDialogue) review(number string) error {
	review, ok := t.view.FullReview(t.view.You)
	if !ok {
		return errors.New("the review comes after a five-dice game that you have played")
	}
	turns := review.Turns
	if number != "" {
		n, err := strconv.Atoi(number)
		if err != nil || n < 1 || n > len(turns) {
			return fmt.Errorf("the turns are 1 to %d", len(turns))
		}
		turns = turns[n-1 : n]
	}
	t.say(visit.ReviewLines(turns)...)
	return nil
}

// describeEnding adds the accuracy to a game that is over, and the rest of a daily game's ending.
func (t *tableDialogue) describeEnding() {
	if accuracy := t.view.Accuracy(t.view.You); accuracy > 0 {
		t.tell(fmt.Sprintf(`Accuracy: %.1f%%. "review" goes through every turn.`, accuracy))
	}
	if ending, ok := t.table.Ending(); ok {
		t.tell(ending.Standing())
		t.tell(ending.Histogram...)
		t.tell(ending.Next()+" Playing again now starts an ordinary one.", "To paste to friends:", "")
		t.tell(ending.Share(true)...)
		t.tell("")
	}
}

// describeBonus tells the player how near the upper bonus is, whenever that has changed.
func (t *tableDialogue) describeBonus() {
	seat := t.view.MySeat()
	if seat == nil {
		return
	}
	upper := seat.Card.State().Upper
	if upper > t.upper && upper < scorecard.UpperGoal && t.view.Phase == table.Playing {
		t.tell(fmt.Sprintf("Towards the upper bonus: %d/%d.", upper, scorecard.UpperGoal))
	}
	t.upper = upper
}
