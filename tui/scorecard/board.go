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

var noColumn = new(scorecard.Column)

type board struct {
	*table.Table

	// These follow from the table's view.
	game    scorecard.Game
	columns []scorecard.Column // to draw: in a challenge, the player's and then those of the others
	mine    *scorecard.Column  // empty if the player has none in this game
	inPlay  *sheet.Card        // of whoever's turn it is; empty after the game
	runs    []table.Run        // of the columns, once the game is over

	// What the player has settled on since the last move.
	moves  int
	hold   sheet.Hold
	box    sheet.Box
	advice *scorecard.Advice
}

func newBoard(t *table.Table) table.Board {
	if t.Now.Solo() && t.Playing() {
		if mine := t.Now.Game.(scorecard.Game).Columns[t.Now.Me()]; mine.Log != "" {
			t.Remark = "Resuming your game where you left it, with " + text.Count(mine.Card.Sum().Total(), "point") + "."
		}
	}
	return &board{Table: t, moves: -1}
}

func (t *board) Follow() {
	game := t.Now.Game.(scorecard.Game)
	t.game, t.columns, t.mine, t.inPlay, t.runs = game, slices.Clip(game.Columns), noColumn, &noColumn.Card, nil
	if me := t.Now.Me(); me >= 0 {
		t.mine = &game.Columns[me]
	}
	if t.Contest != nil {
		for _, rival := range t.Contest.Rivals[:min(len(t.Contest.Rivals), scorecard.Kind.MaxSeats-1)] {
			t.columns = append(t.columns, rival.Game.(scorecard.Game).Columns[0])
		}
	}
	if t.Now.Phase == round.Playing {
		t.inPlay = &game.Columns[t.Now.Turn].Card
	} else {
		for i, column := range t.columns {
			t.runs = append(t.runs, t.run(t.shortName(i), column.Review))
		}
	}
	if t.moves != t.Now.Moves {
		t.moves, t.hold, t.box, t.advice = t.Now.Moves, t.inPlay.Held(), likelyBox(t.inPlay), nil
	}
}

// checkHold returns why the player cannot hold a die now, or nil.
func (t *board) checkHold() error {
	if err := t.Now.CheckTurn(t.Now.You); err != nil {
		return err
	}
	return t.inPlay.Check(sheet.Move{Hold: 1})
}

func (t *board) mayHint() bool { return t.Now.MyTurn() && t.game.CheckHint(t.Now.Sitters()) == nil }

func (t *board) Keys() shell.Keys {
	switch {
	case t.mine.Review != nil:
		return shell.Keys{{"v", "review"}, {"c", "card"}}
	case t.Now.Phase == round.Over:
		return shell.Keys{{"c", "card"}}
	case !t.Now.MyTurn():
		return nil
	case t.inPlay.Rolls() == 0:
		return shell.Keys{{"enter/space", "roll"}}
	}
	keys := shell.Keys{{"1-5", "hold"}, {"space", "roll"}, {t.UpDown, "box"}, {"enter", "score"}, {"?", "hint"}}
	if t.inPlay.Rolls() == sheet.MaxRolls {
		keys = keys[2:]
	}
	if !t.mayHint() {
		keys = keys[:len(keys)-1]
	}
	return keys
}

func (t *board) Press(key string) {
	switch full := t.mine.Review; {
	case t.Now.Phase == round.Playing:
		t.play(key)
	case key == "v" && full != nil:
		t.Aside(func(leave func()) shell.Screen { return newReview(t.Shell, full, leave) })
	case key == "c":
		t.ShowsBoard = !t.ShowsBoard
	}
}

func (t *board) play(key string) {
	card := t.inPlay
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
		if t.mayHint() && !t.Visit.Player().Guest && !t.mine.Unranked() {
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
	card, box := t.inPlay, t.box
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
	t.advice = new(t.game.Advice())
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
