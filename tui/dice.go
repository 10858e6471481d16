package tui

import (
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
)

// A face is a die as drawn, line by line.
type face [5]string

type faceKey struct {
	value  int // 0 is a blank die
	narrow bool
}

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

func (t *theme) drawFaces() {
	t.faces = map[faceKey]face{}
	for value, rows := range pips {
		for narrow, margin := range map[bool]string{true: "", false: " "} {
			edge := strings.Repeat(t.across, 5+2*len(margin))
			f := face{0: t.topLeft + edge + t.topRight, 4: t.lowLeft + edge + t.lowRight}
			for i, row := range rows {
				spread := strings.Join(strings.Split(row, ""), " ")
				f[i+1] = t.down + margin + strings.ReplaceAll(spread, "o", t.pip) + margin + t.down
			}
			t.faces[faceKey{value, narrow}] = f
		}
	}
}

// dieWidth returns the room that each of n dice gets in width, with any gap.
func dieWidth(n, width int) int {
	if width < n*(wideDie+1) {
		return narrowDie
	}
	return wideDie + 1
}

// dice draws values side by side, centred in width.
func (t *theme) dice(values []int, width int) []string {
	each, between := dieWidth(len(values), width), " "
	narrow := each == narrowDie
	if narrow {
		between = ""
	}
	lines := make([]string, len(face{}))
	parts := make([]string, len(values))
	for row := range lines {
		for i, value := range values {
			parts[i] = t.faces[faceKey{value, narrow}][row]
		}
		lines[row] = spaces((width-each*len(values)+len(between))/2) + strings.Join(parts, between)
	}
	return lines
}

const (
	tumbleFrames = 4
	tumbleFrame  = 70 * time.Millisecond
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

func (t *tumble) start() tea.Cmd {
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
