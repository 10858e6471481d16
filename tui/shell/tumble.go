package shell

import (
	"time"

	tea "charm.land/bubbletea/v2"
)

const (
	tumbleFrames = 3
	tumbleFrame  = 90 * time.Millisecond
)

// A Tumble is the short roll before dice come to rest. It is only a picture: the
// dice have their values from the start.
type Tumble struct {
	roll int // tells a frame of this roll from a late one of the last
	left int // frames
}

type tumbleMsg struct {
	of   *Tumble
	roll int
}

// Start sets the dice rolling, unless the server cannot spare the frames.
func (t *Tumble) Start(s *Shell) {
	if s.Visit.MayAnimate() {
		t.roll, t.left = t.roll+1, tumbleFrames
		s.After(tumbleFrame, tumbleMsg{t, t.roll})
	}
}

// Rolling reports whether the dice have yet to land.
func (t *Tumble) Rolling() bool { return t.left > 0 }

// Update moves the roll on, or stops it at any key.
func (t *Tumble) Update(s *Shell, msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		t.left = 0
	case tumbleMsg:
		if msg == (tumbleMsg{t, t.roll}) && t.Rolling() {
			if t.left--; t.Rolling() {
				s.After(tumbleFrame, msg)
			}
		}
	}
}

// Faces returns what dice with these values show at the moment.
func (t *Tumble) Faces(values []int) []int {
	if !t.Rolling() {
		return values
	}
	faces := make([]int, len(values))
	for i, value := range values {
		faces[i] = (value+t.left*(i%2*4+1)+i*t.roll)%6 + 1
	}
	return faces
}
