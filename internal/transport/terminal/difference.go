package terminal

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/width"
)

// difference finds the part of line that must be written over old. If same is
// false, it runs to the end of line, and the rest of old must be erased.
func difference(old, line string, columns int) (from cut, to int, same bool) {
	if old == "" {
		old = line[:len(line)-len(strings.TrimLeft(line, " "))]
	}
	start, end := sharedEnds(old, line)
	from.approach(line, start, columns)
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
		default:
			a.approach(old, len(old)-end, columns)
			b.approach(line, len(line)-end, columns)
		}
	}
	return from, len(line), false
}

// sharedEnds returns how many bytes two strings have in common at their start, and at their end.
func sharedEnds(a, b string) (start, end int) {
	const stride = 8
	most := min(len(a), len(b))
	for start+stride <= most && a[start:start+stride] == b[start:start+stride] {
		start += stride
	}
	for start < most && a[start] == b[start] {
		start++
	}
	for end < most && a[len(a)-1-end] == b[len(b)-1-end] {
		end++
	}
	return start, end
}

// A cut is a place in a line where writing may start or stop: outside any style,
// and after nothing but characters whose width all terminals agree on.
type cut struct{ offset, column int }

// approach does quickly what many calls of next would. It stops so far short of an offset
// that what lies there has no bearing on the cut, and also short of a column.
func (c *cut) approach(line string, offset, column int) {
	for offset -= utf8.UTFMax; c.offset < offset; {
		ahead := *c
		if n := plainRun(line[c.offset:offset]) - 1; n > 0 {
			ahead = cut{c.offset + n, c.column + n}
		} else if !ahead.next(line) {
			return
		}
		if ahead.offset > offset || ahead.column >= column {
			return
		}
		*c = ahead
	}
}

// next moves to the following cut in line, and reports whether there is one.
func (c *cut) next(line string) bool {
	for styled := false; c.offset < len(line); {
		rest := line[c.offset:]
		if styled {
			n := max(plainRun(rest)-1, 0)
			c.offset, c.column, rest = c.offset+n, c.column+n, rest[n:]
		}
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
