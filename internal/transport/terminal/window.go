package terminal

import (
	"cmp"
	"math"
	"strings"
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

// A Look is what a terminal can show.
type Look struct{ Colour, Unicode bool }

// Env is the few things that a client may say about its terminal. They are only
// ever compared with fixed strings.
type Env struct {
	Term                         string
	noColor, all, ctype, general string
}

// Set notes an environment variable, and reports whether it is one that counts.
func (e *Env) Set(name, value string) bool {
	switch name {
	case "NO_COLOR":
		e.noColor = value
	case "LC_ALL":
		e.all = value
	case "LC_CTYPE":
		e.ctype = value
	case "LANG":
		e.general = value
	default:
		return false
	}
	return true
}

// Dumb reports whether the terminal cannot move its cursor.
func (e *Env) Dumb() bool { return e.Term == "dumb" }

// Look decides what to draw with. Many clients send no locale, and then all but
// the oldest kinds of terminal are taken to know UTF-8.
func (e *Env) Look() Look {
	old := strings.HasPrefix(e.Term, "vt") && !strings.HasPrefix(e.Term, "vte")
	look := Look{Colour: e.noColor == "" && !old, Unicode: !old && e.Term != "ansi"}
	if locale := strings.ToLower(cmp.Or(e.all, e.ctype, e.general)); locale != "" {
		look.Unicode = strings.Contains(locale, "utf-8") || strings.Contains(locale, "utf8")
	}
	return look
}
