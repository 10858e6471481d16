// Package quick has the screens of Three-dice Yahtzee.
package quick

import (
	"fmt"
	"strconv"

	"sshgames/engine/quick"
	"sshgames/internal/live/round"
	"sshgames/tui"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
	"sshgames/tui/table"
)

// Screens is the game's part of the full screen.
var Screens = tui.Game{Pastime: newAlone, AtTable: func(t *table.Table) table.Board { return &board{Table: t} }}

// board is the game at a table: the last roll beside the standings.
type board struct {
	*table.Table
	dice    []int // of the last roll
	caption string
	runs    []table.Run // each seat's rolls, once the game is over
}

var blank = []int{0, 0, 0}

func (b *board) Follow() {
	game := b.Now.Game.(quick.Game)
	b.dice, b.caption, b.runs = blank, "", nil
	if roller := game.Roller(); roller >= 0 {
		hand := &game.Hands[roller]
		b.dice = hand.Dice[:]
		b.caption = withPoints(b.Theme, b.Now.Players()[roller].Name+": "+hand.Result().String(), hand.Result())
	}
	if b.Now.Phase != round.Over || len(game.Results) != game.Rolls {
		return
	}
	for _, seat := range b.Now.Players() {
		b.runs = append(b.runs, table.Run{Name: seat.Name, Styles: []draw.Style{b.Good}})
	}
	for i, result := range game.Results {
		run := &b.runs[i%len(b.runs)]
		run.Points = append(run.Points, result.Points())
	}
}

// Ending draws each seat's rolls, and tells the last one, which ended the game at once.
func (b *board) Ending(room *draw.Pane) {
	table.Chart(room.Take(min(room.Height-1, 4*len(b.runs))), b.runs, quick.ThreeOfAKind.Points())
	room.Put(b.Faint, fmt.Sprintf("Last roll, %d %d %d. ", b.dice[0], b.dice[1], b.dice[2])).Line(b.Plain, b.caption)
}

func (b *board) Keys() shell.Keys {
	if b.Now.MyTurn() {
		return shell.Keys{{"enter/space", "roll"}}
	}
	return nil
}

func (b *board) Press(key string) {
	if b.Now.Phase == round.Playing && (key == "enter" || key == "space" || key == "r" || key == "y") {
		b.Roll(quick.Roll{})
	}
}

func (b *board) View(room table.Pane) {
	const column = 38
	dice, caption, current := b.dice, b.caption, b.Now.Game.(quick.Game).Round()
	if b.Tumble.Rolling() {
		dice, caption = b.Tumble.Faces(b.Landing.(quick.Game).Hands[b.Now.Me()].Dice[:]), ""
	}
	room.Space()
	top := room.Less(b.ChatRows(room))
	if room.Width < 2*column {
		width := len(dice) * draw.NarrowDie
		top.Column(0, width).Dice(dice, 0)
		b.List(top.Column(width, min(room.Width-width, column)), b.Standings)
		progress := b.Faint.On(", Round " + strconv.Itoa(current) + " of " + strconv.Itoa(quick.Rounds))
		top.Lines(b.Plain, caption, b.WhoseTurn(progress, room.Width))
	} else {
		width := min(room.Width-column, 2*column)
		left, right := top.Column(0, width), top.Column(width, column)
		left.Dice(dice, room.Height)
		left.Centre(b.Plain, b.Clip(caption, width-1), "", b.WhoseTurn("", width-1))
		right.Line(b.Faint, b.Progress(current, quick.Rounds))
		b.List(right, b.Standings)
	}
	b.Talk(room)
}

// withPoints brightens the words for a roll that scores, and adds what it scores.
func withPoints(t *draw.Theme, words string, result quick.Result) string {
	if result.Points() == 0 {
		return words
	}
	return t.Good.On(words) + t.Strong.On(" +"+strconv.Itoa(result.Points()))
}
