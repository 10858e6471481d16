package terminal

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
	"unsafe"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/width"
)

// A painter turns views into the bytes that update the screen. It keeps only
// the last view, and rewrites the lines that differ from it. Each line of a view
// must close the styles that it opens.
type painter struct {
	size    tea.WindowSizeMsg
	last    []byte
	cleared bool
	caret   Caret
}

// A Caret is where the terminal's cursor is shown, if it is.
type Caret struct {
	tea.Position
	Shown bool
}

// reset has the next view painted on a cleared screen of some size.
func (p *painter) reset(size tea.WindowSizeMsg) { *p = painter{size: size, last: p.last[:0]} }

// show appends to frame what paints a view and leaves the cursor at a caret.
func (p *painter) show(frame, view []byte, now Caret) []byte {
	start, fresh := len(frame), !p.cleared
	if !now.Shown && (fresh || p.caret.Shown) {
		frame = append(frame, ansi.HideCursor...)
	}
	frame = p.paint(frame, borrow(view))
	if now.Shown && (len(frame) > start || now != p.caret) {
		frame = p.place(frame, now.Position)
	}
	// Some terminals draw boxes twice as wide, and such a line must not spill onto the
	// next. Wrapping is back on by the end of the frame, in case that is the last.
	if slices.ContainsFunc(frame[start:], func(b byte) bool { return b >= utf8.RuneSelf }) {
		frame = append(slices.Insert(frame, start, []byte(ansi.ResetModeAutoWrap)...), ansi.SetModeAutoWrap...)
	}
	if now.Shown && !p.caret.Shown {
		frame = append(frame, ansi.ShowCursor...)
	}
	p.caret = now
	return frame
}

// place moves the cursor. Where terminals may differ on the width of the text before
// it, that text is written again, which leaves the cursor right on all of them.
func (p *painter) place(frame []byte, at tea.Position) []byte {
	line, rest := "", borrow(p.last)
	for range at.Y + 1 {
		line, rest, _ = strings.Cut(rest, "\n")
	}
	before := line[:fit(line, min(at.X, p.size.Width-1))]
	if !strings.ContainsFunc(before, disputed) {
		return moveTo(frame, at.Y+1, at.X+1)
	}
	return append(append(moveTo(frame, at.Y+1, 1), before...), ansi.ResetStyle...)
}

// disputed reports whether r can be part of a grapheme that terminals measure differently.
func disputed(r rune) bool {
	return r >= utf8.RuneSelf && !isDrawing(r) && !unicode.In(r, unicode.Latin, unicode.Cyrillic, unicode.Greek, unicode.Han)
}

func moveTo(frame []byte, row, column int) []byte {
	frame = strconv.AppendInt(append(frame, "\x1b["...), int64(row), 10)
	frame = strconv.AppendInt(append(frame, ';'), int64(column), 10)
	return append(frame, 'H')
}

// paint appends to frame what turns the last view into this one.
func (p *painter) paint(frame []byte, view string) []byte {
	if p.cleared && view == borrow(p.last) {
		return frame
	}
	if !p.cleared {
		frame = append(frame, ansi.CursorHomePosition+ansi.EraseEntireScreen...)
	}
	before, after := borrow(p.last), view
	for row := 1; row <= p.size.Height && (before != "" || after != ""); row++ {
		var old, line string
		old, before, _ = strings.Cut(before, "\n")
		line, after, _ = strings.Cut(after, "\n")
		if line != old {
			frame = p.paintLine(frame, row, old, line)
		}
	}
	p.last, p.cleared = append(p.last[:0], view...), true
	return frame
}

// borrow reads b as a string without copying it. The string must be let go before b changes.
func borrow(b []byte) string {
	return unsafe.String(unsafe.SliceData(b), len(b)) //nolint:gosec // the painter keeps no string
}

func (p *painter) paintLine(frame []byte, row int, old, line string) []byte {
	line = Clip(line, p.size.Width, "")
	from, to, same := difference(old, line, p.size.Width)
	frame = moveTo(frame, row, from.column+1)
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
