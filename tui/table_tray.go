package tui

import (
	"strconv"
	"strings"

	"sshgames/engine/scorecard"
)

// A tray is five dice as they are to be drawn.
type tray struct {
	values   scorecard.Dice // zero for a blank die
	held     scorecard.Hold
	advised  scorecard.Hold
	numbered bool // a die's key would hold it
}

func (t *atTable) tray() tray {
	tr := tray{held: t.hold, numbered: t.now.MyTurn() && t.now.CheckHold(t.now.You) == nil}
	switch card := t.now.CardInPlay(); {
	case t.tumble.rolling():
		for i, value := range t.rolled.Card.Dice() {
			if !t.hold.Has(i) {
				value = t.tumble.show(i, value)
			}
			tr.values[i] = value
		}
	case card.Rolls() > 0:
		tr.values = card.Dice()
	}
	if t.advice != nil && !t.advice.Move.Scores {
		tr.advised = t.advice.Move.Hold
	}
	return tr
}

// showsYahtzee reports whether five alike have come to rest.
func (t *atTable) showsYahtzee() bool {
	card := t.now.CardInPlay()
	return !t.tumble.rolling() && card.Rolls() > 0 && card.Dice().IsYahtzee()
}

// status says whose turn it is, and how far it has got.
func (t *atTable) status(width int) string {
	if rolls := t.now.CardInPlay().Rolls(); rolls > 0 {
		return t.whoseTurn(t.cat(", roll ", strconv.Itoa(rolls), "/", strconv.Itoa(scorecard.MaxRolls)), width)
	}
	return t.whoseTurn("", width)
}

// dieLabel is a die's key or that it is held, with the coach's mark if it is one to keep.
func (t *theme) dieLabel(tr tray, i int) string {
	switch held, advised := tr.held.Has(i), tr.advised.Has(i); {
	case held && advised:
		return t.cat(t.good.on(t.up), t.accent.on("held"))
	case held:
		return t.accent.on("held")
	case advised:
		return t.good.on(t.up, " ", strconv.Itoa(i+1), " ", t.up)
	case tr.numbered:
		return t.faint.on(strconv.Itoa(i + 1))
	}
	return ""
}

// drawTray appends the largest dice that fit the room, and under them their labels.
func (t *theme) drawTray(lines []string, tr tray, room size) []string {
	set := t.diceFor(len(tr.values), room)
	labels := ""
	for i := range tr.values {
		labels = t.cat(labels, t.padRight(t.centre(t.dieLabel(tr, i), set.width), set.width+set.gap))
	}
	return append(t.drawDice(lines, set, tr.values[:], tr.held, 0), strings.TrimRight(labels, " "))
}

// The heights of the smallest dice: with pips, and with a numeral in a box.
const (
	pippedRows  = 5
	numeralRows = 3
)

// drawLowTray is drawTray with the smallest dice, and each label in its die's lower edge.
// In too few rows for pips the dice have numerals, and in fewer still no upper edge.
func (t *theme) drawLowTray(lines []string, tr tray, rows int) []string {
	var upper, middle, lower string
	for i, value := range tr.values {
		b, s := &t.outline, t.plain
		if tr.held.Has(i) {
			b, s = &t.heldOutline, t.accent
		}
		numeral := " "
		if value > 0 {
			numeral = strconv.Itoa(value)
		}
		label := t.dieLabel(tr, i)
		spare := narrowDie - 2 - cells(label)
		upper = t.cat(upper, s.on(b.topLeft, t.repeat(b.across, narrowDie-2), b.topRight))
		middle = t.cat(middle, s.on(b.down, "  "), t.strong.on(numeral), s.on("  ", b.down))
		lower = t.cat(lower, s.on(b.lowLeft, t.repeat(b.across, spare/2)), label, s.on(t.repeat(b.across, spare-spare/2), b.lowRight))
	}
	switch {
	case rows < numeralRows:
		return append(lines, middle, lower)
	case rows < pippedRows:
		return append(lines, upper, middle, lower)
	}
	lines = t.drawDice(lines, &t.narrowDice, tr.values[:], tr.held, 0)
	lines[len(lines)-1] = lower
	return lines
}
