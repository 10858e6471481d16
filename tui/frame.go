package tui

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
)

var (
	smallest = size{40, 16}
	// A larger window shows the same screen, centred, unless that is a wideScreen.
	largest = size{78, 40}
)

// A wideScreen says how many columns it can use. One that can use them all has
// no margin, so that its lines can be selected and copied as they are.
type wideScreen interface{ widest() int }

// A border is the head and foot as last drawn, which most frames share.
type border struct {
	borderState
	keys       []binding
	head, foot []string
}

type borderState struct {
	window      size
	width       int
	title, name string
}

// Parting returns what is to stay on the terminal after the program: the latest lines to paste.
func (a *app) Parting() []string { return a.parting }

func (a *app) View() tea.View {
	content, caret := a.frame()
	view := tea.NewView(content)
	view.AltScreen, view.Cursor = true, caret
	return view
}

// room is what the window leaves for a screen between head and foot.
func (a *app) room(head, foot int) size {
	widest := largest.width
	if s, ok := a.screen.(wideScreen); ok {
		widest = s.widest()
	}
	return size{min(a.window.width, widest), min(a.window.height-head-foot, largest.height)}
}

func (a *app) frame() (content string, caret *tea.Cursor) {
	if a.window.width < smallest.width || a.window.height < smallest.height {
		return strings.Join(wrap(fmt.Sprintf("Window too small. It needs %dx%d.", smallest.width, smallest.height), a.window.width, ""), "\n"), nil
	}
	width := a.room(0, 0).width
	b := &a.border
	if now := (borderState{a.window, width, a.screen.title(), a.visit.Player().Name}); now != b.borderState {
		*b = border{borderState: now, head: a.head(width)}
	}
	if keys := a.screen.keys(); !slices.Equal(keys, b.keys) {
		b.keys, b.foot = keys, a.foot(keys, width)
	}
	room := a.room(len(b.head), len(b.foot))
	body, caret := a.body(room)
	margin := spaces((a.window.width - width) / 2)
	if caret != nil {
		caret.X, caret.Y = caret.X+len(margin), caret.Y+len(b.head)
	}
	content = a.join(margin, b.head, body, b.foot)
	if a.hint.due(content) {
		head, body := a.withHint(b.head, body, room)
		content = a.join(margin, head, body, b.foot)
	}
	return content, caret
}

// body draws the screen, and finds the caret in it.
func (a *app) body(room size) ([]string, *tea.Cursor) {
	f := a.focused()
	if f == nil {
		lines := a.screen.view(room)
		return lines[:min(len(lines), room.height)], nil
	}
	f.focused = true
	lines := a.screen.view(room)
	f.focused = false
	lines = lines[:min(len(lines), room.height)]
	return lines, takeCaret(lines)
}

// join makes one string of a frame, with the foot on the window's last lines.
func (a *app) join(margin string, head, body, foot []string) string {
	parts := [...][]string{head, body, foot}
	length := a.window.height
	for _, lines := range parts {
		for _, line := range lines {
			length += len(margin) + len(line)
		}
	}
	var b strings.Builder
	b.Grow(length)
	for i, lines := range parts {
		for _, line := range lines {
			if line != "" {
				b.WriteString(margin)
				b.WriteString(line)
			}
			b.WriteByte('\n')
		}
		for n := len(head) + len(body) + len(foot); i == 1 && n < a.window.height; n++ {
			b.WriteByte('\n')
		}
	}
	return strings.TrimSuffix(b.String(), "\n")
}

func (a *app) head(width int) []string {
	title, used := a.accent.on("sshgames"), len("sshgames")
	if name := a.screen.title(); name != "" {
		title += " " + a.faint.on(a.pointer) + " " + a.strong.on(name)
		used += 3 + cells(name)
	}
	if who := a.visit.Player().Name; used+2+cells(who) <= width {
		title += spaces(width-used-cells(who)) + a.faint.on(who)
	}
	if a.window.height < 20 {
		return []string{title}
	}
	return []string{title, a.rule(width)}
}

// foot lists the keys that work, on a second line if it must.
func (a *app) foot(keys []binding, width int) []string {
	lines, used := []string{""}, 0
	for _, b := range keys {
		w := cells(b.key) + 1 + len(b.does)
		between := spaces(min(used, 2))
		if used += len(between) + w; used > width {
			lines, used, between = append(lines, ""), w, ""
		}
		lines[len(lines)-1] += between + a.strong.on(b.key) + " " + b.does
	}
	return lines
}
