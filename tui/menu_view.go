package tui

import (
	"strings"

	"sshgames/internal/live/lobby"
	"sshgames/internal/text"
	"sshgames/internal/transport/terminal"
	"sshgames/tui/draw"
)

const (
	menuWidth    = 44 // of the list, beside which a wide window shows the lobby
	sectionWidth = 6  // of that, for the names of its sections
	stateColumn  = 16
	tallMenu     = 32 // rows, from which there is room for the rules
	mostFriends  = 8
)

// View leaves next to no garbage, since most of a crowd is in the menu.
func (m *menu) View(room *draw.Pane) {
	// Room is kept for a notice, so that an invitation moves nothing.
	const noticeRows, aboutRows = 2, 2
	wide, notice, about := room.Width >= menuWidth+28, room.Trial(), room.Trial()
	m.notice(notice)
	m.about(about)
	room.Space()
	spaced := room.Height >= 20
	if room.Free()-m.page.rowOf(len(m.page.items), spaced)-aboutRows-noticeRows > len(m.Logo) && m.page.own == 0 {
		room.Lines(m.Accent, m.Logo...)
		room.Skip(1)
	}
	m.list(room.Less(notice.Row+about.Row), wide, spaced)
	if room.Free() > notice.Row+about.Row {
		room.Skip(1)
	}
	m.about(room)
	switch {
	case wide:
		top, side := room.Gap()+m.page.rowOf(m.page.own, spaced), room.Column(menuWidth+1, room.Width-menuWidth-1)
		side.Height -= notice.Row
		if room.Height >= tallMenu {
			side.Height = max(room.Row, tallMenu/2+top)
		}
		side.Skip(top)
		m.panel(side)
	case room.Free() <= notice.Row:
	case len(m.lately) > 0:
		room.To(2).Line(m.Faint, m.lately[0])
	default:
		view := m.Visit.Lobby()
		room.To(2).Line(m.Faint, text.Count(view.Online, "player"), " online, ", text.Count(len(view.Tables), "table"))
	}
	if room.Free() > notice.Row {
		room.Skip(1)
	}
	m.notice(room)
	if m.item().rules != "" && room.Height >= tallMenu {
		room.Skip(1)
		room.Heading("How to play")
		room.Wrap(m.Plain, m.item().rules)
	}
}

// rowOf returns the row of an item, if there is a blank line between sections or if there is not.
func (p *menuPage) rowOf(item int, spaced bool) int {
	row := item
	for i := 1; spaced && i <= item && i < len(p.items); i++ {
		if p.items[i].section != "" {
			row++
		}
	}
	return row
}

// list draws the part of the page that has the chosen item. The player's own items take the whole width.
func (m *menu) list(room *draw.Pane, wide, spaced bool) {
	rows := max(room.Height, 1)
	room.Skip(-m.page.rowOf(int(m.chosen), spaced) / rows * rows)
	for i := range m.page.items {
		item, own, left := &m.page.items[i], i < m.page.own, 0
		if item.section != "" && i > 0 && spaced {
			room.Skip(1)
		}
		if wide && !own {
			room.Width = menuWidth
		}
		if wide {
			left = sectionWidth
			room.Put(m.Faint, item.section).To(left)
		}
		if own && i != int(m.chosen) {
			room.Put(m.Good, m.Dot).Put(m.Strong, " ", item.name)
		} else {
			room.Item(i == int(m.chosen), item.name)
		}
		if item.state != nil {
			state, style := item.state(m), m.Good
			if strings.HasPrefix(state, "new") || strings.HasPrefix(state, "begun") {
				style = m.Strong
			}
			room.To(left+stateColumn-1).Put(style, " ", state)
		}
		room.End()
	}
}

// about describes the chosen item, or gives its name whole if its row cannot.
func (m *menu) about(room *draw.Pane) {
	if item := m.item(); draw.Cells(item.name) > room.Width-2 {
		name := terminal.Wrap(item.name, room.Width)
		room.Lines(m.Plain, name[:min(len(name), 3)]...)
	} else {
		room.To(2).Line(m.Plain, item.about)
	}
}

// notice is the one thing that most needs saying under the list.
func (m *menu) notice(room *draw.Pane) {
	switch {
	case len(m.invitations) > 0:
		room.Wrap(m.Accent, m.Star+" "+m.invitations[0].String())
		room.Put(m.Strong, "  a").Put(m.Plain, " accept").Put(m.Strong, "  d").Put(m.Plain, " decline  ").Line(m.Bad, m.problem)
	case m.problem != "":
		room.Wrap(m.Bad, m.problem)
	default:
		room.Note(m.Faint, m.greeting)
	}
}

// panel is the friends and the lobby, beside the list.
func (m *menu) panel(room *draw.Pane) {
	if len(m.lately) > 0 {
		friends, column := m.lately[:min(len(m.lately), max(room.Free()/4, 1))], 0
		room.Line(m.Strong, "Friends today")
		for _, friend := range friends {
			name, _, _ := strings.Cut(friend, ": ")
			column = max(column, min(draw.Cells(name), room.Width/5))
		}
		for _, friend := range friends {
			name, did, _ := strings.Cut(friend, ": ")
			room.Put(m.Plain, name).To(column).Line(m.Good, " ", did)
		}
		room.Skip(1)
	}
	room.Lines(m.Plain, m.screens.lobbyLines(m.Visit.Lobby(), panelLook{m.Theme, room.Width})...)
}

// A panelLook is all that the lobby's lines differ by, from one player to the next.
type panelLook struct {
	*draw.Theme
	width int
}

// lobbyLines words each view of the lobby once for each look.
func (s *Screens) lobbyLines(view *lobby.View, look panelLook) []string {
	const tables = 4
	s.mu.Lock()
	defer s.mu.Unlock()
	if view != s.lobby {
		s.lobby, s.panels = view, map[panelLook][]string{}
	}
	if lines, ok := s.panels[look]; ok {
		return lines
	}
	online, names := text.Count(view.Online, "player")+" online", look.Clip(strings.Join(view.Names, ", "), look.width)
	lines := []string{look.Strong.On(online), names, "", look.Strong.On("Open tables")}
	for _, listing := range view.Tables[:min(len(view.Tables), tables)] {
		lines = append(lines, look.Clip(listing.Describe(listing.Game.Name), look.width))
	}
	if len(view.Tables) == 0 {
		lines = append(lines, look.Faint.On("None yet."))
	}
	if len(view.Feed) > 0 {
		lines = append(lines, "", look.Strong.On("Just now"))
		lines = append(lines, terminal.Wrap(strings.Join(view.Feed, "\n"), look.width)...)
	}
	s.panels[look] = lines
	return lines
}
