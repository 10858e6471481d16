package terminal

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/width"
)

// A painter turns views into the bytes that update the screen. It keeps only
// the last view, and rewrites the lines that differ from it. Each line of a view
// must close the styles that it opens.
type painter struct {
	size    tea.WindowSizeMsg
	last    string
	cleared bool
}

// paint appends to frame what turns the last view into this one.
func (p *painter) paint(frame []byte, view string) []byte {
	if p.cleared && view == p.last {
		return frame
	}
	if !p.cleared {
		frame = append(frame, ansi.CursorHomePosition+ansi.EraseEntireScreen...)
	}
	before, after := p.last, view
	for row := 1; row <= p.size.Height && (before != "" || after != ""); row++ {
		var old, line string
		old, before, _ = strings.Cut(before, "\n")
		line, after, _ = strings.Cut(after, "\n")
		if line != old {
			frame = p.paintLine(frame, row, old, line)
		}
	}
	p.last, p.cleared = view, true
	return frame
}

func (p *painter) paintLine(frame []byte, row int, old, line string) []byte {
	if len(line) > p.size.Width && Width(line) > p.size.Width {
		line = ansi.Truncate(line, p.size.Width, "")
	}
	from, to, same := difference(old, line, p.size.Width)
	frame = append(frame, "\x1b["...)
	frame = strconv.AppendInt(frame, int64(row), 10)
	frame = append(frame, ';')
	frame = strconv.AppendInt(frame, int64(from.column+1), 10)
	frame = append(frame, 'H')
	// Erasing afterwards would take the last cell of a full line with it.
	if !same && old != "" {
		frame = append(frame, ansi.EraseLineRight...)
	}
	return append(frame, line[from.offset:to]...)
}

// difference finds the part of line that must be written over old. If same is
// false, it runs to the end of line, and the rest of old must be erased.
func difference(old, line string, columns int) (from cut, to int, same bool) {
	if old == "" {
		old = line[:len(line)-len(strings.TrimLeft(line, " "))]
	}
	// Blanks are most of what two lines share, and need no looking at.
	for from.offset < min(len(old), len(line), columns)-1 && old[from.offset:from.offset+2] == "  " && line[from.offset:from.offset+2] == "  " {
		from = cut{from.offset + 1, from.column + 1}
	}
	a, b := from, from
	for a.next(old) && b.next(line) {
		for a.column != b.column {
			if a.column < b.column && !a.next(old) || b.column < a.column && !b.next(line) {
				return from, len(line), false
			}
		}
		switch {
		case b.column >= columns:
			return from, len(line), false
		case a.offset == b.offset && old[from.offset:a.offset] == line[from.offset:b.offset]:
			from = b
		case old[a.offset:] == line[b.offset:]:
			return from, b.offset, true
		}
	}
	return from, len(line), false
}

// A cut is a place in a line where writing may start or stop: outside any style,
// and after nothing but characters whose width all terminals agree on.
type cut struct{ offset, column int }

// next moves to the following cut in line, and reports whether there is one.
func (c *cut) next(line string) bool {
	for styled := false; c.offset < len(line); {
		rest := line[c.offset:]
		if rest[0] == ansi.ESC {
			sequence := rest[:strings.IndexByte(rest, 'm')+1]
			styled = sequence != ansi.ResetStyle
			c.offset += max(len(sequence), 1)
		} else if size := narrow(rest); size > 0 {
			c.offset, c.column = c.offset+size, c.column+1
		} else {
			break
		}
		// Anything else may be a mark that combines with the last character.
		if !styled && (c.offset == len(line) || narrow(line[c.offset:]) > 0) {
			return true
		}
	}
	return false
}

// narrow returns the size of the first character of s if it is ASCII, or
// punctuation that is never wide, and otherwise 0.
func narrow(s string) int {
	if s[0] < utf8.RuneSelf {
		return 1
	}
	if r, size := utf8.DecodeRuneInString(s); unicode.IsPunct(r) && width.LookupRune(r).Kind() == width.Neutral {
		return size
	}
	return 0
}
