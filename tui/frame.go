package tui

import (
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"

	"sshgames/internal/transport/terminal"
)

var (
	smallest = size{40, 16}
	// A larger window shows the same screen, centred, unless that is a wideScreen.
	largest = size{78, 40}
)

// A wideScreen says how many columns it can use. One that can use them all has
// no margin, so that its lines can be selected and copied as they are.
type wideScreen interface{ widest() int }

// Parting returns what is to stay on the terminal after the program: the latest lines to paste.
func (a *app) Parting() []string { return a.parting }

func (a *app) View() tea.View {
	frame, caret := a.AppendFrame(nil)
	view := tea.NewView(string(frame))
	view.AltScreen = true
	if caret.Shown {
		view.Cursor = tea.NewCursor(caret.X, caret.Y)
	}
	return view
}

// AppendFrame appends the content of View to buf, and keeps no part of it.
func (a *app) AppendFrame(buf []byte) ([]byte, terminal.Caret) {
	shared := a.theme
	a.theme = shared.borrow()
	defer func() {
		a.giveBack()
		a.theme = shared
	}()
	return a.draw(buf)
}

// room is what the window leaves for a screen between head and foot.
func (a *app) room(head, foot int) size {
	widest := largest.width
	if s, ok := a.screen.(wideScreen); ok {
		widest = s.widest()
	}
	return size{min(a.window.width, widest), min(a.window.height-head-foot, largest.height)}
}

func (a *app) draw(buf []byte) ([]byte, terminal.Caret) {
	if a.window.width < smallest.width || a.window.height < smallest.height {
		complaint := fmt.Sprintf("Window too small. It needs %dx%d.", smallest.width, smallest.height)
		return append(buf, strings.Join(terminal.Wrap(complaint, a.window.width), "\n")...), terminal.Caret{}
	}
	width := a.room(0, 0).width
	head, foot := a.head(width), a.foot(a.screen.keys(), width)
	room := a.room(len(head), len(foot))
	body, caret := a.body(room)
	margin := spaces((a.window.width - width) / 2)
	if caret.Shown {
		caret.X, caret.Y = caret.X+len(margin), caret.Y+len(head)
	}
	frame := a.join(buf, margin, head, body, foot)
	if a.hint.due(frame[len(buf):]) {
		head, body = a.withHint(head, body, room)
		frame = a.join(frame[:len(buf)], margin, head, body, foot)
	}
	return frame, caret
}

// body draws the screen, and finds the caret in it.
func (a *app) body(room size) ([]string, terminal.Caret) {
	f := a.focused()
	if f == nil {
		lines := a.screen.view(room)
		return lines[:min(len(lines), room.height)], terminal.Caret{}
	}
	f.focused = true
	lines := a.screen.view(room)
	f.focused = false
	lines = lines[:min(len(lines), room.height)]
	return lines, a.takeCaret(lines)
}

// join appends a frame's lines, with the foot on the window's last ones.
func (a *app) join(buf []byte, margin string, head, body, foot []string) []byte {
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
	for range a.window.height - len(head) - len(body) - len(foot) {
		buf = append(buf, '\n')
	}
	add(foot)
	return buf[:len(buf)-1]
}

func (a *app) head(width int) []string {
	title, used := a.accent.on("sshgames"), len("sshgames")
	if name := a.screen.title(); name != "" {
		title = a.cat(title, " ", a.faint.on(a.pointer), " ", a.strong.on(name))
		used += 3 + cells(name)
	}
	if who := a.visit.Player().Name; used+2+cells(who) <= width {
		title = a.cat(title, spaces(width-used-cells(who)), a.faint.on(who))
	}
	if a.window.height < 20 {
		return a.linesOf(title)
	}
	return a.linesOf(title, a.rule(width))
}

// foot lists the keys that work, on a second line if it must.
func (a *app) foot(keys []binding, width int) []string {
	lines, used := a.linesOf(""), 0
	for _, b := range keys {
		w := cells(b.key) + 1 + len(b.does)
		between := spaces(min(used, 2))
		if used += len(between) + w; used > width {
			lines, used, between = append(lines, ""), w, ""
		}
		end := len(lines) - 1
		lines[end] = a.cat(lines[end], between, a.strong.on(b.key), " ", b.does)
	}
	return lines
}
