package shell

import (
	"cmp"
	"fmt"
	"strings"

	"sshgames/internal/transport/terminal"
	"sshgames/tui/draw"
)

// A larger window than this shows the same screen, centred.
const (
	UsualWidth = 78
	MostRows   = 40
)

const (
	leastWidth, leastHeight = 40, 16
	ruledFrom               = 20 // rows, for a rule under the title
)

func (m *model) Draw(buf []byte) terminal.Frame {
	traits := m.screen.Traits()
	frame := terminal.Frame{Bell: m.ringing, Draft: traits.Draft || traits.Focus != nil && traits.Focus.Value() != ""}
	m.ringing = false
	if m.Window.Width < leastWidth || m.Window.Height < leastHeight {
		complaint := fmt.Sprintf("Window too small. It needs %dx%d.", leastWidth, leastHeight)
		frame.Text = fmt.Append(buf, strings.Join(terminal.Wrap(complaint, m.Window.Width), "\n"))
		return frame
	}
	p := page{title: traits.Title, keys: m.screen.Keys(), width: min(m.Window.Width, cmp.Or(traits.Width, UsualWidth)), head: 1}
	p.margin = draw.Spaces((m.Window.Width - p.width) / 2)
	if m.Window.Height >= ruledFrom {
		p.head++
	}
	p.rows = m.Window.Height - p.head
	for keys := p.keys; len(keys) > 0; keys = keys[keys.fitting(p.width):] {
		p.rows--
	}
	room := draw.Size{Width: p.width, Height: min(p.rows, MostRows)}
	view := func() []string { return draw.First(m.screen.View(room), room.Height) }
	if traits.Focus == nil {
		p.body = view()
	} else if p.body, frame.Caret = traits.Focus.FindCaret(view); frame.Caret.Shown {
		frame.Caret.X, frame.Caret.Y = frame.Caret.X+len(p.margin), frame.Caret.Y+p.head
	}
	if frame.Text = m.join(buf, &p); m.hint.due(frame.Text) {
		// The hint goes above the keys, or if the screen needs that row, on the head's last.
		if p.hint = p.head + room.Height; len(p.body) == room.Height {
			p.hint = p.head
		}
		frame.Text = m.join(frame.Text[:0], &p)
	}
	return frame
}

// A page is the parts of a frame.
type page struct {
	title, margin     string
	body              []string
	keys              Keys
	width, head, rows int // rows are those between the head and the keys
	hint              int // the row that shows it, counted from 1, or zero for none
}

// join appends a frame's lines, with the keys on the window's last ones.
func (m *model) join(buf []byte, p *page) []byte {
	for row := range p.head + p.rows {
		switch line := row - p.head; {
		case row+1 == p.hint:
			buf = m.Bad.Append(append(buf, p.margin...), uselessKey)
		case row == 0:
			buf = m.appendTitle(append(buf, p.margin...), p.title, p.width)
		case line < 0:
			buf = m.Faint.Append(append(buf, p.margin...), m.Stroke(p.width))
		case line < len(p.body) && p.body[line] != "":
			buf = append(append(buf, p.margin...), p.body[line]...)
		}
		buf = append(buf, '\n')
	}
	for keys := p.keys; len(keys) > 0; buf = append(buf, '\n') {
		before, n := p.margin, keys.fitting(p.width)
		for _, key := range keys[:n] {
			buf = append(append(m.Strong.Append(append(buf, before...), key[0]), ' '), key[1]...)
			before = betweenKeys
		}
		keys = keys[n:]
	}
	return buf[:len(buf)-1]
}

func (m *model) appendTitle(buf []byte, title string, width int) []byte {
	const name = "sshgames"
	buf, width = m.Accent.Append(buf, name), width-len(name)
	if title != "" {
		buf = append(m.Faint.Append(append(buf, ' '), m.Pointer), ' ')
		buf, width = m.Strong.Append(buf, title), width-3-draw.Cells(title)
	}
	if who := m.Visit.Player().Name; width-draw.Cells(who) >= 2 {
		buf = m.Faint.Append(append(buf, draw.Spaces(width-draw.Cells(who))...), who)
	}
	return buf
}

const betweenKeys = "  "

// fitting returns how many of the keys go on one line, which is at least one.
func (k Keys) fitting(width int) int {
	for i, key := range k {
		if width -= draw.Cells(key[0]) + 1 + len(key[1]); width < 0 && i > 0 {
			return i
		}
		width -= len(betweenKeys)
	}
	return len(k)
}
