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
	switch card := t.inPlay(); {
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
		c := &t.game().Columns[t.lastScorer()]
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
	columns := t.game().Columns
	seat := (t.game().Turn().Seat + len(columns) - 1) % len(columns)
	if len(columns) == 1 || t.Tumble.Rolling() || t.inPlay().Rolls() > 0 || columns[seat].Log == "" {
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
	card := t.inPlay()
	return !t.Tumble.Rolling() && card.Rolls() > 0 && card.Dice().IsYahtzee()
}

// status says whose turn it is, and how far it has got.
func (t *board) status(width int) string {
	if rolls := t.inPlay().Rolls(); rolls > 0 {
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

// draw draws the largest dice that fit the room, and under them their labels.
func (tr tray) draw(t *draw.Theme, room draw.Size) []string {
	set := t.DiceFor(len(tr.values), room)
	labels := append(make([]byte, 0, 256), t.Faint.On(t.Clip(tr.caption, room.Width))...)
	for i, used := 0, 0; i < len(tr.values); i++ {
		if label := tr.label(t, i); label != "" {
			from := i*(set.Width+set.Gap) + (set.Width-draw.Cells(label))/2
			labels, used = append(append(labels, draw.Spaces(from-used)...), label...), from+draw.Cells(label)
		}
	}
	return append(set.Draw(tr.values[:], uint8(tr.held)), string(labels))
}

// The heights of the smallest dice: with pips, and with a numeral in a box.
const (
	pippedRows  = 5
	numeralRows = 3
)

// drawLow is draw with the smallest dice, and each label in its die's lower edge.
// In too few rows for pips the dice have numerals, and in fewer still no upper edge.
func (tr tray) drawLow(t *draw.Theme, rows int) []string {
	var upper, middle, lower string
	for i, value := range tr.values {
		b, s := &t.Outline, t.Plain
		if tr.held.Has(i) {
			b, s = &t.HeldOutline, t.Accent
		}
		numeral := " "
		if value > 0 {
			numeral = strconv.Itoa(value)
		}
		label := tr.label(t, i)
		spare := draw.NarrowDie - 2 - draw.Cells(label)
		upper += s.On(b.TopLeft + strings.Repeat(b.Across, draw.NarrowDie-2) + b.TopRight)
		middle += s.On(b.Down+"  ") + t.Strong.On(numeral) + s.On("  "+b.Down)
		lower += s.On(b.LowLeft+strings.Repeat(b.Across, spare/2)) + label + s.On(strings.Repeat(b.Across, spare-spare/2)+b.LowRight)
	}
	switch {
	case rows < numeralRows:
		return []string{middle, lower}
	case rows < pippedRows:
		return []string{upper, middle, lower}
	}
	lines := t.NarrowDice.Draw(tr.values[:], uint8(tr.held))
	lines[len(lines)-1] = lower
	return lines
}
