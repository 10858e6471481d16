// Package scorecard has the screens of five-dice Yahtzee.
package scorecard

import (
	"fmt"
	"slices"

	"sshgames/engine/scorecard"
	"sshgames/engine/scorecard/sheet"
	"sshgames/internal/live/round"
	"sshgames/internal/text"
	"sshgames/tui"
	"sshgames/tui/shell"
	"sshgames/tui/table"
)

// Screens is the game's part of the full screen.
var Screens = tui.Game{AtTable: newBoard, Review: storedReview}

type board struct {
	*table.Table

	withRivals []scorecard.Column // in a challenge, the player's column and then those of the others

	// What the player has settled on since the last move.
	hold   sheet.Hold
	box    sheet.Box
	advice *scorecard.Advice
}

func newBoard(at *table.Table) table.Board {
	t := &board{Table: at}
	if t.Now.Solo() && t.Playing() && t.mine().Log != "" {
		t.Remark("Resuming your game where you left it, with " + text.Count(t.mine().Card.Sum().Total(), "point") + ".")
	}
	return t
}

func (t *board) game() scorecard.Game { return t.Now.Game.(scorecard.Game) }

// mine returns the player's column, or an empty one if they have none in this game.
func (t *board) mine() *scorecard.Column {
	if me := t.Now.Me(); me >= 0 {
		return &t.game().Columns[me]
	}
	return new(scorecard.Column)
}

// inPlay returns the card of whoever's turn it is, or after the game an empty one.
func (t *board) inPlay() *sheet.Card {
	if t.Now.Phase != round.Playing {
		return new(sheet.Card)
	}
	return &t.game().Columns[t.Now.Turn].Card
}

// checkHold returns why the player cannot hold a die now, or nil.
func (t *board) checkHold() error {
	if err := t.Now.CheckTurn(t.Now.You); err != nil {
		return err
	}
	return t.inPlay().Check(sheet.Move{Hold: 1})
}

func (t *board) mayHint() bool { return t.Now.MyTurn() && t.game().CheckHint(t.Now.Sitters()) == nil }

// columns returns the cards to draw.
func (t *board) columns() []scorecard.Column {
	if t.withRivals != nil {
		return t.withRivals
	}
	return t.game().Columns
}

func (t *board) Follow() {
	t.hold, t.box, t.advice, t.withRivals = t.inPlay().Held(), likelyBox(t.inPlay()), nil, nil
	if t.Contest != nil {
		t.withRivals = slices.Clone(t.game().Columns)
		for _, rival := range t.Contest.Rivals[:min(len(t.Contest.Rivals), scorecard.Kind.MaxSeats-1)] {
			t.withRivals = append(t.withRivals, rival.Game.(scorecard.Game).Columns[0])
		}
	}
}

func (t *board) Keys() (keys shell.Keys) {
	const mostKeys = 8 // with the table's
	switch rolls := t.inPlay().Rolls(); {
	case t.mine().Review != nil:
		return shell.Keys{{"v", "review"}, {"c", "card"}}
	case t.Now.Phase == round.Over:
		return shell.Keys{{"c", "card"}}
	case !t.Now.MyTurn():
		return nil
	case rolls == 0:
		return shell.Keys{{"enter/space", "roll"}}
	case rolls < sheet.MaxRolls:
		keys = append(make(shell.Keys, 0, mostKeys), [2]string{"1-5", "hold"}, [2]string{"space", "roll"})
	}
	keys = keys.With(t.UpDown, "box").With("enter", "score")
	if t.mayHint() {
		keys = keys.With("?", "hint")
	}
	return keys
}

func (t *board) Press(key string) {
	switch full := t.mine().Review; {
	case t.Now.Phase == round.Playing:
		t.play(key)
	case key == "v" && full != nil:
		t.Aside(func(back shell.Screen) shell.Screen { return &review{Shell: t.Shell, Review: full, back: back} })
	case key == "c":
		t.ShowsBoard = !t.ShowsBoard
	}
}

func (t *board) play(key string) {
	card := t.inPlay()
	if key == "y" && card.Rolls() > 0 {
		return // one too many for a question must not throw the dice away
	}
	switch key {
	case "enter", "space", "r", "y":
		if key == "enter" && card.Rolls() > 0 {
			t.score()
		} else {
			t.Roll(scorecard.Play{Hold: t.hold})
		}
	case "?":
		if t.mayHint() && !t.Visit.Player().Guest && !t.mine().Unranked() {
			t.Ask("Unrank this game for a hint? Press y.", t.takeAdvice)
		} else {
			t.takeAdvice()
		}
	case "1", "2", "3", "4", "5":
		if t.Try(t.checkHold()) {
			t.hold = t.hold.Toggle(int(key[0] - '1'))
		}
	case "up", "k":
		t.box = nextBox(card, t.box, -1)
	case "down", "j":
		t.box = nextBox(card, t.box, 1)
	}
}

// score fills the chosen box. It asks first if the key may be a slip, or if the box
// would get nothing and the player has any other move.
func (t *board) score() {
	card, box := t.inPlay(), t.box
	fill := func() { t.Try(t.At.Play(scorecard.Play(sheet.ScoreIn(box)))) }
	entry, _ := card.Preview(box)
	forced := card.Rolls() == sheet.MaxRolls && nextBox(card, box, 1) == box
	if !t.Now.MyTurn() || forced || !t.Hasty && entry.Total() > 0 {
		fill()
		return
	}
	t.Ask(fmt.Sprintf("Score %d in %v? Press y.", entry.Points, box), fill)
}

// takeAdvice moves the cursor to an advised box, and leaves advised dice for the player to hold.
func (t *board) takeAdvice() {
	if !t.Try(t.At.Play(scorecard.Hint{})) || !t.mayHint() {
		return
	}
	t.advice = new(t.game().Advice())
	if t.advice.Move.Scores {
		t.box = t.advice.Move.Box
	}
}

// likelyBox is where the cursor starts: on what the dice look most like, and on Chance only
// if nothing else scores. It looks no further than this roll, so it is no advice.
func likelyBox(card *sheet.Card) (likely sheet.Box) {
	const eachDie = 6 // of a face, so that three of them vie with the lower boxes
	most := -1
	for box := range sheet.Boxes {
		e, legal := card.Preview(box)
		fit := e.Points
		switch {
		case box.Upper():
			fit = eachDie * e.Points / int(box-sheet.Ones+1)
		case box == sheet.Chance:
			fit = 1
		case box == sheet.FourOfAKind && fit > 0:
			fit++ // ahead of three, which scores the same
		}
		if legal && fit > most {
			likely, most = box, fit
		}
	}
	return likely
}

// nextBox returns the first box in a direction that the dice may go in.
func nextBox(card *sheet.Card, from, step sheet.Box) sheet.Box {
	box := from
	for range sheet.Boxes {
		box = (box + step + sheet.Boxes) % sheet.Boxes
		if _, legal := card.Preview(box); legal {
			break
		}
	}
	return box
}
