package tui

import (
	"slices"
	"strings"

	"sshgames/internal/live/lobby"
	"sshgames/internal/text"
	"sshgames/tui/draw"
)

const (
	menuWidth   = 40 // of the list, beside which a wide window shows the lobby
	stateColumn = 17
)

func (m *menu) View(room draw.Size) []string {
	view := m.Visit.Lobby()
	wide := room.Width >= menuWidth+28
	width := room.Width
	if wide {
		width = menuWidth
	}
	notice := m.notice(room.Width)

	lines := append(make([]string, 0, room.Height), room.Gap()...)
	// The logo's place does not depend on the notice, so that an invitation moves nothing.
	if room.Height >= len(m.screens.firstPage.items)+len(m.Logo)+9 {
		for _, line := range m.Logo {
			lines = append(lines, "  "+m.Accent.On(line))
		}
		lines = append(lines, "")
	}
	rows := make([]string, 0, len(m.items))
	for i := range m.items {
		rows = append(rows, m.Clip(m.itemRow(&m.items[i], i == int(m.chosen)), width))
	}
	lines = append(lines, draw.Page(rows, int(m.chosen), room.Height-len(lines)-len(notice)-1)...)
	if len(lines)+len(notice)+2 < room.Height {
		lines = append(lines, "")
	}
	lines = append(lines, m.Clip("  "+m.item().about, width))
	switch free := room.Height - len(notice); {
	case wide:
		panel := slices.Concat(room.Gap(), m.panel(view, room.Width-menuWidth-2))
		lines = draw.Beside(lines, menuWidth+2, draw.First(panel, free))
	case len(lines) < free:
		lines = append(lines, "  "+m.Faint.On(online(view)+", "+text.Count(len(view.Tables), "table")))
	}
	if len(lines)+len(notice) < room.Height {
		lines = append(lines, "")
	}
	return m.preview(append(lines, notice...), room)
}

// preview appends how the chosen game is played, in a window that is tall enough.
func (m *menu) preview(lines []string, room draw.Size) []string {
	const tall = 32
	game := m.item().game
	if game == nil || room.Height < tall {
		return lines
	}
	lines = append(lines, "", m.Heading("How to play", room.Width))
	for _, paragraph := range game.Rules {
		lines = append(lines, m.Plain.Wrap(paragraph, room.Width)...)
	}
	return lines
}

func (m *menu) itemRow(item *menuItem, chosen bool) string {
	row := m.Row(item.name, chosen)
	if item.state == nil {
		return row
	}
	return row + draw.Spaces(stateColumn-2-len(item.name)) + m.Good.On(item.state(m))
}

// notice is the one thing that most needs saying under the list.
func (m *menu) notice(width int) []string {
	switch {
	case len(m.invitations) > 0:
		lines := m.Accent.Wrap(m.Star+" "+m.invitations[0].String(), width)
		return append(lines, "  "+m.Strong.On("a")+" accept  "+m.Strong.On("d")+" decline  "+m.Bad.On(m.Clip(m.problem, width-23)))
	case m.problem != "":
		return m.Bad.Wrap(m.problem, width)
	case m.greeting != "":
		return m.Faint.Wrap(m.greeting, width)
	}
	return nil
}

func online(view *lobby.View) string {
	return text.Count(view.Online, "player") + " online"
}

// panel is the lobby beside the list.
func (m *menu) panel(view *lobby.View, width int) (lines []string) {
	const tables = 4
	add := func(line string) { lines = append(lines, m.Clip(line, width)) }
	add(m.Strong.On(online(view)))
	add(strings.Join(view.Names, ", "))
	add("")
	add(m.Strong.On("Open tables"))
	for _, listing := range view.Tables[:min(len(view.Tables), tables)] {
		add(listing.Describe(listing.Game.Name))
	}
	if len(view.Tables) == 0 {
		add(m.Faint.On("None yet."))
	}
	if len(view.Feed) > 0 {
		add("")
		add(m.Strong.On("Just now"))
	}
	for _, news := range view.Feed {
		add(news)
	}
	return lines
}
