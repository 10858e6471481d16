package tui

import (
	"strings"

	"sshgames/internal/text"
	"sshgames/internal/visit"
)

const (
	menuWidth   = 40 // of the list, beside which a wide window shows the lobby
	stateColumn = 17
)

// widest keeps a margin, and lets a wide window show the feed's lines whole.
func (m *menu) widest() int { return min(max(m.window.width-2, largest.width), 112) }

func (m *menu) view(room size) []string {
	lobby := m.visit.Lobby()
	wide := room.width >= menuWidth+28
	width := room.width
	if wide {
		width = menuWidth
	}
	notice := m.notice(room.width)

	lines := m.begin(room)
	// The logo's place does not depend on the notice, so that an invitation moves nothing.
	if room.height >= len(firstPage.items)+len(m.logo)+9 {
		for _, line := range m.logo {
			lines = append(lines, m.cat("  ", m.accent.on(line)))
		}
		lines = append(lines, "")
	}
	rows := m.stack()
	for i := range m.items {
		rows = append(rows, m.clip(m.itemRow(&m.items[i], i == int(m.chosen)), width))
	}
	lines = append(lines, page(rows, int(m.chosen), room.height-len(lines)-len(notice)-1)...)
	if len(lines)+len(notice)+2 < room.height {
		lines = append(lines, "")
	}
	lines = append(lines, m.clip(m.cat("  ", m.item().about), width))
	switch free := room.height - len(notice); {
	case wide:
		panel := m.stack(room.gap(), m.panel(lobby, room.width-menuWidth-2))
		lines = m.beside(lines, menuWidth+2, panel[:min(len(panel), free)])
	case len(lines) < free:
		lines = append(lines, "  "+m.faint.on(online(lobby), ", ", text.Count(len(lobby.Tables), "table")))
	}
	if len(lines)+len(notice) < room.height {
		lines = append(lines, "")
	}
	return m.preview(append(lines, notice...), room)
}

// preview appends how the chosen game is played, in a window that is tall enough.
func (m *menu) preview(lines []string, room size) []string {
	const tall = 32
	game := m.item().game
	if game == nil || room.height < tall {
		return lines
	}
	lines = append(lines, "", m.heading("How to play", room.width))
	for _, paragraph := range game.Rules {
		lines = append(lines, m.wrap(paragraph, room.width, m.plain)...)
	}
	return lines
}

func (m *menu) itemRow(item *menuItem, chosen bool) string {
	row := m.row(item.name, chosen)
	if item.state == nil {
		return row
	}
	return m.cat(row, spaces(stateColumn-2-len(item.name)), m.good.on(item.state(m)))
}

// notice is the one thing that most needs saying under the list.
func (m *menu) notice(width int) []string {
	switch {
	case len(m.invitations) > 0:
		lines := m.wrap(m.star+" "+m.invitations[0].String(), width, m.accent)
		return append(lines, "  "+m.strong.on("a")+" accept  "+m.strong.on("d")+" decline  "+m.bad.on(m.clip(m.problem, width-23)))
	case m.problem != "":
		return m.wrap(m.problem, width, m.bad)
	case m.greeting != "":
		return m.wrap(m.greeting, width, m.faint)
	}
	return nil
}

func online(view *visit.LobbyView) string {
	return text.Count(view.Online, "player") + " online"
}

// panel is the lobby beside the list. It is drawn again only when the lobby has changed,
// and must not be changed.
func (t *theme) panel(view *visit.LobbyView, width int) []string {
	p := &t.memo.panel
	if p.of != view || p.width != width {
		*p = lobbyPanel{view, width, t.drawLobby(view, width)}
		for i, line := range p.lines {
			p.lines[i] = strings.Clone(line) // out of the arena
		}
	}
	return p.lines
}

func (t *theme) drawLobby(view *visit.LobbyView, width int) (lines []string) {
	const tables = 4
	add := func(line string) { lines = append(lines, t.clip(line, width)) }
	add(t.strong.on(online(view)))
	add(strings.Join(view.Names, ", "))
	add("")
	add(t.strong.on("Open tables"))
	for _, listing := range view.Tables[:min(len(view.Tables), tables)] {
		add(visit.Describe(listing))
	}
	if len(view.Tables) == 0 {
		add(t.faint.on("None yet."))
	}
	if len(view.Feed) > 0 {
		add("")
		add(t.strong.on("Just now"))
	}
	for _, news := range view.Feed {
		add(news)
	}
	return lines
}
