package draw

import (
	"bytes"
	"slices"

	"github.com/charmbracelet/x/ansi"

	"sshgames/internal/transport/terminal"
)

// A Canvas is one connection's frame while it is being drawn. Text goes straight to its place
// in the frame's buffer, which the canvas holds only between Begin and Finish.
type Canvas struct {
	text  []byte
	rows  []row // as far down as anything has been drawn
	whole Pane
	focus *Field
	caret terminal.Caret
	at    int // the next column of the line that is being drawn, in its pane
}

// A row is where a line ends: in the frame's text, and on the screen.
type row struct{ end, cells int32 }

// Begin starts a frame in an empty buffer, and returns the room to the right of a margin.
// Only the focus, which may be nil, shows a caret.
func (c *Canvas) Begin(buf []byte, t *Theme, margin int, size Size, focus *Field) *Pane {
	*c = Canvas{text: buf, rows: append(c.rows[:0], row{}), focus: focus}
	c.whole = Pane{Theme: t, Size: size, canvas: c, left: margin}
	return &c.whole
}

// Text returns what has been drawn so far.
func (c *Canvas) Text() []byte { return c.text }

// Finish returns the frame, and lets go of its buffer.
func (c *Canvas) Finish() terminal.Frame {
	frame := terminal.Frame{Text: c.text, Caret: c.caret}
	c.text = nil
	return frame
}

// write adds text to a row, from a column on.
func (c *Canvas) write(x, y, cells int, style Style, parts []string) {
	for len(c.rows) <= y {
		c.text = append(c.text, '\n')
		c.rows = append(c.rows, row{end: int32(len(c.text))})
	}
	margin := max(x-int(c.rows[y].cells), 0)
	text := append(append(make([]byte, 0, 320), Spaces(margin)...), style...)
	for _, part := range parts {
		text = append(text, part...)
	}
	if style != "" {
		text = append(text, ansi.ResetStyle...)
	}
	c.rows[y].cells += int32(margin + cells)
	c.replace(y, int(c.rows[y].end), text)
}

// clip cuts a row short, and ends it with a mark.
func (c *Canvas) clip(y, width int, mark string) {
	start := bytes.LastIndexByte(c.text[:c.rows[y].end], '\n') + 1
	line := terminal.Clip(string(c.text[start:c.rows[y].end]), width, mark)
	c.rows[y].cells = int32(Cells(line))
	c.replace(y, start, []byte(line))
}

// replace puts text in place of the end of a row, from an offset in the frame on.
func (c *Canvas) replace(y, from int, text []byte) {
	end := int(c.rows[y].end)
	c.text = slices.Replace(c.text, from, end, text...)
	for i := y; i < len(c.rows); i++ {
		c.rows[i].end += int32(from + len(text) - end)
	}
}
