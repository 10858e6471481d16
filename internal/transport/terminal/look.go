package terminal

import (
	"cmp"
	"strings"
)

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
