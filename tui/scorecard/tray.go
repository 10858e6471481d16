package scorecard

import (
	"strconv"
	"strings"

	"sshgames/engine/scorecard"
	"sshgames/engine/scorecard/sheet"
	"sshgames/tui/draw"
)

// A tray is five dice as they are to be drawn.
type tray struct {
	values   sheet.Dice // zero for a blank die
	held     sheet.Hold
	advised  sheet.Hold
	numbered bool   // a die's key would hold it
	caption  string // in place of the labels
}

func (t *board) tray() tray {
	tr := tray{held: t.hold, numbered: t.Now.MyTurn() && t.checkHold() == nil}
	switch card := t.inPlay; {
	case t.Tumble.Rolling():
		tr.values = t.Landing.(scorecard.Game).Columns[t.Now.Me()].Card.Dice()
		for i, face := range t.Tumble.Faces(tr.values[:]) {
			if !t.hold.Has(i) {
				tr.values[i] = face
			}
		}
	case card.Rolls() > 0:
		tr.values = card.Dice()
	case t.lastScorer() >= 0:
		c := &t.game.Columns[t.lastScorer()]
		box, _ := c.Log.LastBox()
		tr.values, tr.caption = c.Card.Dice(), t.Now.Players()[t.lastScorer()].Name+": "+strconv.Itoa(c.Card.Points(box))+" in "+boxLabels[box]
	}
	if t.advice != nil && !t.advice.Move.Scores {
		tr.advised = t.advice.Move.Hold
	}
	return tr
}

// lastScorer returns the seat whose dice still lie on a table for several, until the next roll, or -1.
func (t *board) lastScorer() int {
	columns := t.game.Columns
	seat := (t.game.Turn().Seat + len(columns) - 1) % len(columns)
	if len(columns) == 1 || t.Tumble.Rolling() || t.inPlay.Rolls() > 0 || columns[seat].Log == "" {
		return -1
	}
	return seat
}

var yahtzeeBanner = draw.Banner{Words: "YAHTZEE!", Large: [3]string{
	"╷ ╷╭─╮╷ ╷╶┬╴╶─╮╭─╴╭─╴ ╷",
	"╰┬╯├─┤├─┤ │ ╭─╯├╴ ├╴  ╵",
	" ╵ ╵ ╵╵ ╵ ╵ ╰─╴╰─╴╰─╴ ·",
}}

// showsYahtzee reports whether five alike have come to rest.
func (t *board) showsYahtzee() bool {
	card := t.inPlay
	return !t.Tumble.Rolling() && card.Rolls() > 0 && card.Dice().IsYahtzee()
}

// status says whose turn it is, and how far it has got.
func (t *board) status(width int) string {
	if rolls := t.inPlay.Rolls(); rolls > 0 {
		return t.WhoseTurn(", roll "+strconv.Itoa(rolls)+"/"+strconv.Itoa(sheet.MaxRolls), width)
	}
	return t.WhoseTurn("", width)
}

// label is a die's key or that it is held, with the coach's mark if it is one to keep.
func (tr tray) label(t *draw.Theme, i int) string {
	switch held, advised := tr.held.Has(i), tr.advised.Has(i); {
	case held && advised:
		return t.Good.On(t.Up) + t.Accent.On("held")
	case held:
		return t.Accent.On("held")
	case advised && tr.numbered:
		return t.Good.On(t.Up + "key" + strconv.Itoa(i+1))
	case advised:
		return t.Good.On(t.Up + "keep")
	case tr.numbered:
		return t.Faint.On("key " + strconv.Itoa(i+1))
	}
	return ""
}

// draw draws dice as large as suits a screen of some height, and under them their labels.
func (tr tray) draw(room *draw.Pane, height int) {
	set := room.DiceFor(len(tr.values), draw.Size{Width: room.Width, Height: height})
	set.Draw(room, tr.values[:], uint8(tr.held))
	room.Put(room.Faint, tr.caption)
	for i := range tr.values {
		label := tr.label(room.Theme, i)
		room.To(i*(set.Width+set.Gap)+(set.Width-draw.Cells(label))/2).Put(room.Plain, label)
	}
	room.End()
}

// The heights of the smallest dice: with pips, and with a numeral in a box.
const (
	pippedRows  = 5
	numeralRows = 3
)

var numerals = [...]string{" ", "1", "2", "3", "4", "5", "6"}

// drawLow is draw with the smallest dice, and each label in its die's lower edge.
// In too few rows for pips the dice have numerals, and in fewer still no upper edge.
func (tr tray) drawLow(room *draw.Pane, rows int) {
	const inside = draw.NarrowDie - 2
	line := func(part func(i int, o *draw.Outline, s draw.Style)) {
		for i := range tr.values {
			if tr.held.Has(i) {
				part(i, &room.HeldOutline, room.Accent)
			} else {
				part(i, &room.Outline, room.Plain)
			}
		}
		room.End()
	}
	if rows >= pippedRows {
		room.NarrowDice.Draw(room.Take(pippedRows-1), tr.values[:], uint8(tr.held))
	} else {
		if rows >= numeralRows {
			line(func(_ int, o *draw.Outline, s draw.Style) {
				room.Put(s, o.TopLeft, strings.Repeat(o.Across, inside), o.TopRight)
			})
		}
		line(func(i int, o *draw.Outline, s draw.Style) {
			room.Put(s, o.Down, "  ").Put(room.Strong, numerals[tr.values[i]]).Put(s, "  ", o.Down)
		})
	}
	line(func(i int, o *draw.Outline, s draw.Style) {
		label := tr.label(room.Theme, i)
		spare := inside - draw.Cells(label)
		room.Put(s, o.LowLeft, strings.Repeat(o.Across, spare/2)).Put(room.Plain, label)
		room.Put(s, strings.Repeat(o.Across, spare-spare/2), o.LowRight)
	})
}
