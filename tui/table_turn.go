package tui

import (
	"fmt"

	tea "charm.land/bubbletea/v2"

	"sshgames/engine/scorecard"
	"sshgames/internal/visit"
)

// A plan is what the player has settled on since the table's last move.
type plan struct {
	hold     scorecard.Hold
	box      scorecard.Box
	advice   *visit.Advice
	question *question
}

// A question stands between a key and something that cannot be undone. Only y agrees
// to it, so that Enter does no harm however often it comes.
type question struct {
	text  string
	agree func()
}

// beginMove forgets what the player chose for the last move.
func (t *atTable) beginMove() {
	card := t.now.CardInPlay()
	t.plan, t.ending = plan{hold: card.Held(), box: richestBox(card)}, ending{}
	t.endDaily()
}

// answer reports whether a key was for the question. Any other key withdraws it, and still counts.
func (t *atTable) answer(key string) bool {
	if key == "enter" {
		return true
	}
	asked := t.question
	t.question = nil
	if key == "y" {
		asked.agree()
	}
	return key == "y" || key == "n" || key == "esc"
}

func (t *atTable) play(key string, hasty bool) tea.Cmd {
	card := t.now.CardInPlay()
	if key == "y" && card.Rolls() > 0 {
		return nil // one too many for a question must not throw the dice away
	}
	switch key {
	case "enter", "space", "r", "y":
		if key == "enter" && card.Rolls() > 0 {
			t.score(hasty)
		} else if t.try(t.table.Play(scorecard.Move{Hold: t.hold})) {
			return t.startTumble()
		}
	case "?":
		t.askCoach()
	case "1", "2", "3", "4", "5":
		if t.try(t.now.CheckHold(t.now.You)) {
			t.hold = t.hold.Toggle(int(key[0] - '1'))
		}
	case "up", "k":
		t.box = nextBox(card, t.box, -1)
	case "down", "j":
		t.box = nextBox(card, t.box, 1)
	}
	return nil
}

// score fills the chosen box. It asks first if the key may be a slip, or if the box
// would get nothing and the player has any other move.
func (t *atTable) score(hasty bool) {
	card, box := t.now.CardInPlay(), t.box
	fill := func() { t.try(t.table.Play(scorecard.ScoreIn(box))) }
	entry, _ := card.Preview(box)
	forced := card.Rolls() == scorecard.MaxRolls && nextBox(card, box, 1) == box
	if !t.now.MyTurn() || forced || !hasty && entry.Total() > 0 {
		fill()
		return
	}
	t.question = &question{fmt.Sprintf("Score %d in %v? Press y.", entry.Points, box), fill}
}

func (t *atTable) askCoach() {
	if t.now.HintUnranks() {
		t.question = &question{"Unrank this game for a hint? Press y.", t.takeAdvice}
		return
	}
	t.takeAdvice()
}

// takeAdvice moves the cursor to an advised box, and leaves advised dice for the player to hold.
func (t *atTable) takeAdvice() {
	advice, err := t.table.Advise()
	if !t.try(err) {
		return
	}
	t.advice = &advice
	if advice.Move.Scores {
		t.box = advice.Move.Box
	}
}

func (t *atTable) startTumble() tea.Cmd {
	after := t.table.View()
	t.rolled = after.MySeat()
	if t.rolled == nil {
		return nil
	}
	return t.tumble.start(t.app)
}

// richestBox is where the cursor starts.
func richestBox(card *scorecard.Game) (richest scorecard.Box) {
	most := -1
	for box := range scorecard.Boxes {
		if e, legal := card.Preview(box); legal && e.Points > most {
			richest, most = box, e.Points
		}
	}
	return richest
}

// nextBox returns the first box in a direction that the dice may go in.
func nextBox(card *scorecard.Game, from, step scorecard.Box) scorecard.Box {
	box := from
	for range scorecard.Boxes {
		box = (box + step + scorecard.Boxes) % scorecard.Boxes
		if _, legal := card.Preview(box); legal {
			break
		}
	}
	return box
}
