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
var Screens = tui.Game{Pastime: newAlone, AtTable: func(t *table.Table) table.Board { return board{t} }}

// board is the game at a table: the last roll beside the standings.
type board struct{ *table.Table }

func (board) Follow() {}

// Ending draws each seat's rolls, and tells the last one, which ended the game at once.
func (b board) Ending(room draw.Size) []string {
	game := b.Now.Game.(quick.Game)
	dice, last := b.lastRoll(game)
	last = b.Clip(b.Faint.On(fmt.Sprintf("Last roll, %d %d %d. ", dice[0], dice[1], dice[2]))+last, room.Width)
	if len(game.Results) != game.Rolls {
		return []string{last}
	}
	runs := make([]table.Run, len(game.Hands))
	for i, result := range game.Results {
		run := &runs[i%len(runs)]
		run.Name, run.Points, run.Styles = b.Now.Players()[i%len(runs)].Name, append(run.Points, result.Points()), []draw.Style{b.Good}
	}
	room.Height = min(room.Height-1, 4*len(runs))
	return append(b.Chart(runs, quick.ThreeOfAKind.Points(), room), last)
}

func (b board) Keys() shell.Keys {
	if b.Now.MyTurn() {
		return shell.Keys{{"enter/space", "roll"}}
	}
	return nil
}

func (b board) Press(key string) {
	if b.Now.Phase == round.Playing && (key == "enter" || key == "space" || key == "r" || key == "y") {
		b.Roll(quick.Roll{})
	}
}

func (b board) View(room table.Pane) []string {
	const column = 38
	game := b.Now.Game.(quick.Game)
	values, caption := b.lastRoll(game)
	narrow, left := room.Width < 2*column, min(room.Width-column, 2*column)
	if narrow {
		left = len(values) * draw.NarrowDie
	}
	lines := append(room.Gap(), b.Dice(values, draw.Size{Width: left, Height: room.Height})...)
	if narrow {
		lines = draw.Beside(lines, left, append(room.Gap(), b.Standings(min(room.Width-left, column))...))
		progress := b.Faint.On(", Round " + strconv.Itoa(game.Round()) + " of " + strconv.Itoa(quick.Rounds))
		return b.WithTalk(append(lines, b.Clip(caption, room.Width), b.WhoseTurn(progress, room.Width)), room)
	}
	lines = append(lines, draw.Centre(b.Clip(caption, left-1), left), "", draw.Centre(b.WhoseTurn("", left-1), left))
	right := append(room.Gap(), b.Faint.On(b.Progress(game.Round(), quick.Rounds)))
	return b.WithTalk(draw.Beside(lines, left, append(right, b.Standings(column)...)), room)
}

func (b board) lastRoll(game quick.Game) (values []int, caption string) {
	switch {
	case b.Tumble.Rolling():
		return b.Tumble.Faces(b.Landing.(quick.Game).Hands[b.Now.Me()].Dice[:]), ""
	case game.Roller() < 0:
		return []int{0, 0, 0}, ""
	}
	hand := &game.Hands[game.Roller()]
	return hand.Dice[:], withPoints(b.Theme, b.Now.Players()[game.Roller()].Name+": "+hand.Result().String(), hand.Result())
}

// withPoints brightens the words for a roll that scores, and adds what it scores.
func withPoints(t *draw.Theme, words string, result quick.Result) string {
	if result.Points() == 0 {
		return words
	}
	return t.Good.On(words) + t.Strong.On(" +"+strconv.Itoa(result.Points()))
}
