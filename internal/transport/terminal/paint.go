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
			line = Clip(line, p.size.Width, "")
			text := strings.TrimLeft(line, " ")
			// Erasing afterwards would take the last cell of a full line with it.
			frame = append(moveTo(frame, row, len(line)-len(text)+1), ansi.EraseEntireLine...)
			frame = append(frame, text...)
		}
	}
	p.last, p.cleared = append(p.last[:0], view...), true
	return frame
}

// borrow reads b as a string without copying it. The string must be let go before b changes.
func borrow(b []byte) string {
	return unsafe.String(unsafe.SliceData(b), len(b)) //nolint:gosec // the painter keeps no string
}
