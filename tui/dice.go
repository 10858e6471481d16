package tui

import (
	"strings"

	"sshgames/engine/scorecard"
)

// The widths of dice.
const (
	narrowDie = 7
	wideDie   = 9
	largeDie  = 13
)

var pips = [7][3]string{
	{"   ", "   ", "   "},
	{"   ", " o ", "   "},
	{"o  ", "   ", "  o"},
	{"o  ", " o ", "  o"},
	{"o o", "   ", "o o"},
	{"o o", " o ", "o o"},
	{"o o", "o o", "o o"},
}

// An outline is what a box is drawn with.
type outline struct{ across, down, topLeft, topRight, lowLeft, lowRight string }

// A diceSet is dice of one size, drawn line by line. It has a face for each value,
// and a blank one for 0.
type diceSet struct {
	width, gap  int
	loose, held [7][]string
}

func (t *theme) newDiceSet(width, gap int) diceSet {
	set := diceSet{width: width, gap: gap}
	for value := range pips {
		set.loose[value] = t.face(value, width, &t.outline, t.plain)
		set.held[value] = t.face(value, width, &t.heldOutline, t.accent)
	}
	return set
}

func (t *theme) face(value, width int, o *outline, s style) []string {
	inside, between := width-2, " "
	if width == largeDie {
		between = "  "
	}
	edge := strings.Repeat(o.across, inside)
	lines := []string{s.on(o.topLeft, edge, o.topRight)}
	for i, row := range pips[value] {
		if width == largeDie && i > 0 {
			lines = append(lines, s.on(o.down, spaces(inside), o.down))
		}
		row = t.padRight(t.centre(strings.Join(strings.Split(row, ""), between), inside), inside)
		lines = append(lines, s.on(o.down, strings.ReplaceAll(row, "o", t.pip), o.down))
	}
	return append(lines, s.on(o.lowLeft, edge, o.lowRight))
}

// span is the width of n dice side by side.
func (set *diceSet) span(n int) int { return n*(set.width+set.gap) - set.gap }

// drawDice appends the lines of values side by side, after a margin.
func (t *theme) drawDice(lines []string, set *diceSet, values []int, held scorecard.Hold, margin int) []string {
	parts := t.stack()
	for row := range set.loose[0] {
		parts = append(parts[:0], spaces(margin))
		for i, value := range values {
			face := set.loose[value]
			if held.Has(i) {
				face = set.held[value]
			}
			parts = append(parts, face[row], spaces(set.gap))
		}
		lines = append(lines, t.cat(parts[:len(parts)-1]...))
	}
	return lines
}

// diceFor returns the largest set of which n dice suit the room.
func (t *theme) diceFor(n int, room size) *diceSet {
	const tall = 28
	switch {
	case room.height >= tall && room.width >= t.largeDice.span(n):
		return &t.largeDice
	case room.width >= t.wideDice.span(n):
		return &t.wideDice
	}
	return &t.narrowDice
}

// dice appends the lines of values side by side, centred in the room.
func (t *theme) dice(lines []string, values []int, room size) []string {
	set := t.diceFor(len(values), room)
	return t.drawDice(lines, set, values, 0, (room.width-set.span(len(values)))/2)
}
