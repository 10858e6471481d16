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

const leastWidth, leastHeight = 40, 16

func (m *model) Draw(buf []byte) terminal.Frame {
	traits := m.screen.Traits()
	frame := terminal.Frame{Bell: m.ringing, Draft: traits.Draft || traits.Focus != nil && traits.Focus.Value() != ""}
	m.ringing = false
	if m.Window.Width < leastWidth || m.Window.Height < leastHeight {
		complaint := fmt.Sprintf("Window too small. It needs %dx%d.", leastWidth, leastHeight)
		frame.Text = append(buf, strings.Join(terminal.Wrap(complaint, m.Window.Width), "\n")...)
		return frame
	}
	width := min(m.Window.Width, cmp.Or(traits.Width, UsualWidth))
	head, foot := m.head(traits.Title, width), m.foot(m.screen.Keys(), width)
	room := draw.Size{Width: width, Height: min(m.Window.Height-len(head)-len(foot), MostRows)}
	body, caret := m.body(traits.Focus, room)
	margin := draw.Spaces((m.Window.Width - width) / 2)
	if caret.Shown {
		caret.X, caret.Y = caret.X+len(margin), caret.Y+len(head)
	}
	frame.Text, frame.Caret = m.join(buf, margin, head, body, foot), caret
	if m.hint.due(frame.Text) {
		// The hint goes above the keys, or if the screen needs that row, on the head's last.
		if hint := m.Bad.On(uselessKey); len(body) < room.Height {
			body = append(draw.Fill(body, room.Height-1), hint)
		} else {
			head[len(head)-1] = hint
		}
		frame.Text = m.join(frame.Text[:0], margin, head, body, foot)
	}
	return frame
}

func (m *model) body(focus *draw.Field, room draw.Size) ([]string, terminal.Caret) {
	view := func() []string { return draw.First(m.screen.View(room), room.Height) }
	if focus == nil {
		return view(), terminal.Caret{}
	}
	return focus.FindCaret(view)
}

// join appends a frame's lines, with the foot on the window's last ones.
func (m *model) join(buf []byte, margin string, head, body, foot []string) []byte {
	add := func(lines []string) {
		for _, line := range lines {
			if line != "" {
				buf = append(append(buf, margin...), line...)
			}
			buf = append(buf, '\n')
		}
	}
	add(head)
	add(body)
	for range m.Window.Height - len(head) - len(body) - len(foot) {
		buf = append(buf, '\n')
	}
	add(foot)
	return buf[:len(buf)-1]
}

func (m *model) head(name string, width int) []string {
	title := m.Accent.On("sshgames")
	if name != "" {
		title += " " + m.Faint.On(m.Pointer) + " " + m.Strong.On(name)
	}
	who := m.Visit.Player().Name
	if free := width - draw.Cells(title) - draw.Cells(who); free >= 2 {
		title += draw.Spaces(free) + m.Faint.On(who)
	}
	if m.Window.Height < 20 {
		return []string{title}
	}
	return []string{title, m.Rule(width)}
}

// foot lists the keys that work, on more than one line if it must.
func (m *model) foot(keys Keys, width int) (lines []string) {
	line, used := make([]byte, 0, 256), 0
	for _, k := range keys {
		key, does := k[0], k[1]
		cells := draw.Cells(key) + 1 + len(does)
		between := draw.Spaces(min(used, 2))
		if used += len(between) + cells; used > width {
			lines, line, used, between = append(lines, string(line)), line[:0], cells, ""
		}
		line = append(line, between+m.Strong.On(key)+" "+does...)
	}
	return append(lines, string(line))
}
