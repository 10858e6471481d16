package draw

import "strings"

// The widths of dice.
const (
	NarrowDie = 7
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

// A DiceSet is dice of one size, drawn line by line. It has a face for each value,
// and a blank one for 0.
type DiceSet struct {
	Width, Gap  int
	loose, held [7][]string
}

func (t *Theme) newDiceSet(width, gap int) DiceSet {
	set := DiceSet{Width: width, Gap: gap}
	for value := range pips {
		set.loose[value] = t.face(value, width, &t.Outline, t.Plain)
		set.held[value] = t.face(value, width, &t.HeldOutline, t.Accent)
	}
	return set
}

func (t *Theme) face(value, width int, o *Outline, s Style) []string {
	inside, between := width-2, " "
	if width == largeDie {
		between = "  "
	}
	edge := strings.Repeat(o.Across, inside)
	lines := []string{s.On(o.TopLeft + edge + o.TopRight)}
	for i, row := range pips[value] {
		if width == largeDie && i > 0 {
			lines = append(lines, s.On(o.Down+Spaces(inside)+o.Down))
		}
		row = PadRight(Centre(strings.Join(strings.Split(row, ""), between), inside), inside)
		lines = append(lines, s.On(o.Down+strings.ReplaceAll(row, "o", t.Pip)+o.Down))
	}
	return append(lines, s.On(o.LowLeft+edge+o.LowRight))
}

// Span is the width of n dice side by side.
func (set *DiceSet) Span(n int) int { return n*(set.Width+set.Gap) - set.Gap }

// Draw draws values side by side. Held has a bit for each die, the lowest for the first.
// The lines have room for one more.
func (set *DiceSet) Draw(values []int, held uint8) []string {
	lines, parts := make([]string, len(set.loose[0]), len(set.loose[0])+1), make([]string, len(values))
	for row := range lines {
		for i, value := range values {
			if parts[i] = set.loose[value][row]; held>>i&1 == 1 {
				parts[i] = set.held[value][row]
			}
		}
		lines[row] = strings.Join(parts, Spaces(set.Gap))
	}
	return lines
}

// DiceFor returns the largest set of which n dice suit the room.
func (t *Theme) DiceFor(n int, room Size) *DiceSet {
	const tall = 28
	switch {
	case room.Height >= tall && room.Width >= t.largeDice.Span(n):
		return &t.largeDice
	case room.Width >= t.WideDice.Span(n):
		return &t.WideDice
	}
	return &t.NarrowDice
}

// Dice draws values side by side, centred in the room.
func (t *Theme) Dice(values []int, room Size) []string {
	set := t.DiceFor(len(values), room)
	return Beside(nil, (room.Width-set.Span(len(values)))/2, set.Draw(values, 0))
}
