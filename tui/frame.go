package tui

import (
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"
)

var (
	smallest = size{40, 16}
	// A larger window shows the same screen, centred.
	largest = size{78, 40}
)

func (a *app) View() tea.View {
	view := tea.NewView(a.frame())
	view.AltScreen = true
	return view
}

// room is what the window leaves for a screen between head and foot.
func (a *app) room(head, foot int) size {
	return size{min(a.window.width, largest.width), min(a.window.height-head-foot, largest.height)}
}

func (a *app) frame() string {
	if a.window.width < smallest.width || a.window.height < smallest.height {
		return strings.Join(wrap(fmt.Sprintf("Window too small. It needs %dx%d.", smallest.width, smallest.height), a.window.width, ""), "\n")
	}
	width := a.room(0, 0).width
	head, foot := a.head(width), a.foot(width)
	room := a.room(len(head), len(foot))
	body := a.screen.view(room)
	body = body[:min(len(body), room.height)]

	var b strings.Builder
	margin := spaces((a.window.width - width) / 2)
	length := a.window.height
	for _, lines := range [][]string{head, body, foot} {
		for _, line := range lines {
			length += len(margin) + len(line)
		}
	}
	b.Grow(length)
	write := func(lines []string) {
		for _, line := range lines {
			if line != "" {
				b.WriteString(margin)
				b.WriteString(line)
			}
			b.WriteByte('\n')
		}
	}
	write(head)
	write(body)
	for range a.window.height - len(head) - len(body) - len(foot) {
		b.WriteByte('\n')
	}
	write(foot)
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
	return []string{title, a.faint.on(strings.Repeat(a.across, width))}
}

// foot lists the keys that work, on a second line if it must.
func (a *app) foot(width int) []string {
	lines, used := []string{""}, 0
	for _, b := range a.screen.keys() {
		w := cells(b.key) + 1 + len(b.does)
		between := spaces(min(used, 2))
		if used += len(between) + w; used > width {
			lines, used, between = append(lines, ""), w, ""
		}
		lines[len(lines)-1] += between + a.strong.on(b.key) + " " + b.does
	}
	return lines
}
