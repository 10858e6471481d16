package terminal

import (
	"cmp"
	"math"
	"sync"

	tea "charm.land/bubbletea/v2"
)

// A Window holds the latest size of the client's terminal. Sizes that arrive
// faster than they can be drawn replace one another.
type Window struct {
	// A larger size is treated as this one.
	MaxWidth, MaxHeight int

	mu            sync.Mutex
	width, height uint32
	notify        func()
	notified      bool // and the size has not been taken since
}

// Resize notes a new size, and never blocks. A dimension of 0 is ignored (RFC 4254, 6.2).
// Until it is told otherwise, a window has 80 columns and 24 rows.
func (w *Window) Resize(width, height uint32) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.width, w.height = cmp.Or(width, w.width), cmp.Or(height, w.height)
	if w.notify != nil && !w.notified {
		w.notified = true
		go w.notify()
	}
}

func (w *Window) onChange(notify func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.notify = notify
}

func (w *Window) columns() int {
	w.mu.Lock()
	defer w.mu.Unlock()
	return int(min(cmp.Or(w.width, 80), math.MaxUint16))
}

func (w *Window) take() tea.WindowSizeMsg {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.notified = false
	return tea.WindowSizeMsg{
		Width:  int(min(cmp.Or(w.width, 80), uint32(w.MaxWidth))),
		Height: int(min(cmp.Or(w.height, 24), uint32(w.MaxHeight))),
	}
}
