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
		row = strings.Join(strings.Split(row, ""), between)
		margin := Spaces((inside - len(row)) / 2)
		lines = append(lines, s.On(o.Down+margin+strings.ReplaceAll(row, "o", t.Pip)+margin+o.Down))
	}
	return append(lines, s.On(o.LowLeft+edge+o.LowRight))
}

// Span is the width of n dice side by side.
func (set *DiceSet) Span(n int) int { return n*(set.Width+set.Gap) - set.Gap }

// Draw draws values side by side. Held has a bit for each die, the lowest for the first.
func (set *DiceSet) Draw(room *Pane, values []int, held uint8) {
	for row := range set.loose[0] {
		for i, value := range values {
			faces := &set.loose
			if held>>i&1 == 1 {
				faces = &set.held
			}
			room.To(i*(set.Width+set.Gap)).put(set.Width, room.Plain, faces[value][row])
		}
		room.End()
	}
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

// Dice draws values in the middle, as large as suits a screen of some height.
func (p *Pane) Dice(values []int, height int) {
	set := p.DiceFor(len(values), Size{p.Width, height})
	span := set.Span(len(values))
	set.Draw(p.Less(0).Column((p.Width-span)/2, span), values, 0)
}
