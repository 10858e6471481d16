package draw

import (
	"hash/maphash"
	"slices"
	"sync"

	"github.com/charmbracelet/x/ansi"

	"sshgames/internal/transport/terminal"
)

// A Canvas is one connection's frame while it is being drawn. It borrows a sheet from Begin to
// Finish, so a frame allocates nothing, and an idle connection holds nothing.
type Canvas struct {
	sheet *sheet
	focus *Field
	caret terminal.Caret
	at    int // the next column of the line that is being drawn, in its pane
}

type sheet struct {
	rows  []row // as far down as anything has been drawn; the room beyond them holds empty ones
	panes []Pane
}

type row struct {
	text  []byte
	cells int
}

var sheets = sync.Pool{New: func() any { return new(sheet) }}

// Begin starts a frame, and returns the room to the right of a margin. Only the focus, which may be nil, shows a caret.
func (c *Canvas) Begin(t *Theme, margin int, size Size, focus *Field) *Pane {
	*c = Canvas{sheet: sheets.Get().(*sheet), focus: focus}
	return c.add(Pane{Theme: t, Size: size, left: margin})
}

// add keeps a pane until the frame is finished.
func (c *Canvas) add(p Pane) *Pane {
	p.canvas = c
	c.sheet.panes = append(c.sheet.panes, p)
	return &c.sheet.panes[len(c.sheet.panes)-1]
}

// Hash sums up what has been drawn so far.
func (c *Canvas) Hash(seed maphash.Seed) (sum uint64) {
	for _, r := range c.sheet.rows {
		sum = 31*sum + maphash.Bytes(seed, r.text)
	}
	return sum
}

// Finish appends the frame to a buffer.
func (c *Canvas) Finish(buf []byte) terminal.Frame {
	for y, r := range c.sheet.rows {
		if y > 0 {
			buf = append(buf, '\n')
		}
		buf, c.sheet.rows[y] = append(buf, r.text...), row{text: r.text[:0]}
	}
	clear(c.sheet.panes)
	*c.sheet = sheet{c.sheet.rows[:0], c.sheet.panes[:0]}
	sheets.Put(c.sheet)
	c.sheet = nil
	return terminal.Frame{Text: buf, Caret: c.caret}
}

func (s *sheet) row(y int) *row {
	if more := y + 1 - len(s.rows); more > 0 {
		s.rows = slices.Grow(s.rows, more)[:y+1]
	}
	return &s.rows[y]
}

// write adds text to the row, from a column on.
func (r *row) write(x, cells int, style Style, parts []string) {
	for ; r.cells < x; r.cells++ {
		r.text = append(r.text, ' ')
	}
	r.text, r.cells = append(r.text, style...), r.cells+cells
	for _, part := range parts {
		r.text = append(r.text, part...)
	}
	if style != "" {
		r.text = append(r.text, ansi.ResetStyle...)
	}
}

// clip cuts the row short, and ends it with a mark.
func (r *row) clip(width int, mark string) {
	line := terminal.Clip(string(r.text), width, mark)
	r.text, r.cells = append(r.text[:0], line...), Cells(line)
}
