package tui

import (
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"sshgames/internal/visit"
)

// A face is a die as drawn, line by line.
type face [5]string

// faces has a face for each value, and a blank one for 0.
type faces [7]face

const (
	wideDie   = 9
	narrowDie = 7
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

// drawFaces draws dice with a margin on either side of their pips.
func (g *glyphs) drawFaces(margin string) (all faces) {
	edge := strings.Repeat(g.across, 5+2*len(margin))
	for value, rows := range pips {
		all[value] = face{0: g.topLeft + edge + g.topRight, 4: g.lowLeft + edge + g.lowRight}
		for i, row := range rows {
			spread := strings.Join(strings.Split(row, ""), " ")
			all[value][i+1] = g.down + margin + strings.ReplaceAll(spread, "o", g.pip) + margin + g.down
		}
	}
	return all
}

// dieWidth returns the room that each of n dice gets in width, with any gap.
func dieWidth(n, width int) int {
	if width < n*(wideDie+1) {
		return narrowDie
	}
	return wideDie + 1
}

// dice appends the lines of values side by side, centred in width.
func (t *theme) dice(lines []string, values []int, width int) []string {
	each, between := dieWidth(len(values), width), " "
	faces := &t.wideFaces
	if each == narrowDie {
		faces, between = &t.narrowFaces, ""
	}
	margin := spaces((width - each*len(values) + len(between)) / 2)
	var buffer [256]byte
	for row := range len(face{}) {
		line := append(buffer[:0], margin...)
		for _, value := range values {
			line = append(append(line, faces[value][row]...), between...)
		}
		lines = append(lines, string(line[:len(line)-len(between)]))
	}
	return lines
}

const (
	tumbleFrames = 3
	tumbleFrame  = 90 * time.Millisecond
)

// A tumble is the short roll before dice come to rest. It is only a picture: the
// dice have their values from the start.
type tumble struct {
	roll int // tells a frame of this roll from a late one of the last
	left int // frames
}

type tumbleMsg struct {
	of   *tumble
	roll int
}

func (t *tumble) start(v *visit.Visit) tea.Cmd {
	if !v.MayAnimate() {
		return nil
	}
	t.roll++
	t.left = tumbleFrames
	return t.next()
}

func (t *tumble) next() tea.Cmd {
	msg := tumbleMsg{t, t.roll}
	return tea.Tick(tumbleFrame, func(time.Time) tea.Msg { return msg })
}

func (t *tumble) rolling() bool { return t.left > 0 }

// update moves the roll on, or stops it at any key.
func (t *tumble) update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		t.left = 0
	case tumbleMsg:
		if msg == (tumbleMsg{t, t.roll}) && t.rolling() {
			if t.left--; t.rolling() {
				return t.next()
			}
		}
	}
	return nil
}

// show returns the face that the die at a position shows now.
func (t *tumble) show(position, value int) int {
	if !t.rolling() {
		return value
	}
	return (value+t.left*(position%2*4+1)+position*t.roll)%6 + 1
}

// showAll is show for dice that are all rolled.
func (t *tumble) showAll(values [3]int) []int {
	for i, value := range values {
		values[i] = t.show(i, value)
	}
	return values[:]
}
