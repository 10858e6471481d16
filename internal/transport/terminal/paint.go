package terminal

import (
	"hash/maphash"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
	"unsafe"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

// A painter turns views into the bytes that update the screen. It rewrites the lines
// that have changed, each of which must close the styles that it opens.
type painter struct {
	size  tea.WindowSizeMsg
	rows  []uint64 // the hash of what each row shows; nil until the screen is cleared
	caret Caret
}

// rowSeed is secret, so that no player can write a line that hashes like another.
var rowSeed = maphash.MakeSeed()

// A Caret is where the terminal's cursor is shown, if it is.
type Caret struct {
	tea.Position
	Shown bool
}

// reset has the next view painted on a cleared screen of some size.
func (p *painter) reset(size tea.WindowSizeMsg) { *p = painter{size: size} }

// show appends to frame what paints a view and leaves the cursor at a caret.
func (p *painter) show(frame, view []byte, now Caret) []byte {
	start, fresh := len(frame), p.rows == nil
	if !now.Shown && (fresh || p.caret.Shown) {
		frame = append(frame, ansi.HideCursor...)
	}
	frame = p.paint(frame, borrow(view))
	if now.Shown && (len(frame) > start || now != p.caret) {
		frame = p.place(frame, borrow(view), now.Position)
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
func (p *painter) place(frame []byte, view string, at tea.Position) []byte {
	var line string
	for range at.Y + 1 {
		line, view, _ = strings.Cut(view, "\n")
	}
	before := line[:fit(line, min(at.X, p.size.Width-1))]
	if !strings.ContainsFunc(before, disputed) {
		return moveTo(frame, at.Y+1, at.X+1)
	}
	return append(append(moveTo(frame, at.Y+1, 1), before...), ansi.ResetStyle...)
}

// disputed reports whether r can be part of a grapheme that terminals measure differently.
func disputed(r rune) bool {
	return r >= utf8.RuneSelf && !isSimple(r) && !unicode.In(r, unicode.Latin, unicode.Cyrillic, unicode.Greek, unicode.Han)
}

func moveTo(frame []byte, row, column int) []byte {
	frame = strconv.AppendInt(append(frame, "\x1b["...), int64(row), 10)
	frame = strconv.AppendInt(append(frame, ';'), int64(column), 10)
	return append(frame, 'H')
}

// paint appends to frame what turns the last view into this one.
func (p *painter) paint(frame []byte, view string) []byte {
	if p.rows == nil {
		p.rows = slices.Repeat([]uint64{maphash.String(rowSeed, "")}, p.size.Height)
		frame = append(frame, ansi.CursorHomePosition+ansi.EraseEntireScreen...)
	}
	for row, old := range p.rows {
		var line string
		line, view, _ = strings.Cut(view, "\n")
		if p.rows[row] = maphash.String(rowSeed, line); p.rows[row] != old {
			line = Clip(line, p.size.Width, "")
			text := strings.TrimLeft(line, " ")
			// Erasing afterwards would take the last cell of a full line with it.
			frame = append(moveTo(frame, row+1, len(line)-len(text)+1), ansi.EraseEntireLine...)
			frame = append(frame, text...)
		}
	}
	return frame
}

// borrow reads b as a string without copying it. The string must be let go before b changes.
func borrow(b []byte) string {
	return unsafe.String(unsafe.SliceData(b), len(b)) //nolint:gosec // the painter keeps no string
}
