package tui

import (
	"time"

	tea "charm.land/bubbletea/v2"
)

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

func (t *tumble) start(a *app) tea.Cmd {
	if !a.visit.MayAnimate() {
		return nil
	}
	t.roll++
	t.left = tumbleFrames
	return t.next(a)
}

func (t *tumble) next(a *app) tea.Cmd { return a.after(tumbleFrame, tumbleMsg{t, t.roll}) }

func (t *tumble) rolling() bool { return t.left > 0 }

// update moves the roll on, or stops it at any key.
func (t *tumble) update(msg tea.Msg, a *app) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		t.left = 0
	case tumbleMsg:
		if msg == (tumbleMsg{t, t.roll}) && t.rolling() {
			if t.left--; t.rolling() {
				return t.next(a)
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
func (t *tumble) showAll(values [3]int) [3]int {
	for i, value := range values {
		values[i] = t.show(i, value)
	}
	return values
}
