package tui

import (
	"slices"
	"strings"
	"sync"

	"sshgames/internal/live/lobby"
	"sshgames/internal/text"
	"sshgames/internal/visit"
	"sshgames/tui/draw"
)

const (
	menuWidth   = 40 // of the list, beside which a wide window shows the lobby
	stateColumn = 17
)

// A menuLook is all that the menu's lines are drawn from, so players with the same one can share them.
type menuLook struct {
	*draw.Theme
	room     draw.Size
	lobby    *lobby.View
	page     *menuPage
	chosen   draw.Cursor
	logoFrom int // rows

	today, greeting, problem string
	invitation               visit.Invitation // zero if there is none
	switches                 switches
}

// A menuMemo has the lines of the latest looks. Most of a crowd is in the menu, and without
// this their keys would leave gigabytes of garbage between two collections.
type menuMemo struct {
	mu    sync.Mutex
	lines map[menuLook][]string
}

func (memo *menuMemo) of(look menuLook) []string {
	const most = 1024
	memo.mu.Lock()
	lines, ok := memo.lines[look]
	memo.mu.Unlock()
	if ok {
		return lines
	}
	lines = new(look).draw()
	memo.mu.Lock()
	defer memo.mu.Unlock()
	if memo.lines == nil || len(memo.lines) >= most {
		memo.lines = map[menuLook][]string{}
	}
	memo.lines[look] = lines
	return lines
}

func (m *menu) View(room draw.Size) []string {
	look := menuLook{
		Theme: m.Theme, room: room, lobby: m.Visit.Lobby(), page: m.page, chosen: m.chosen,
		// The logo's place depends on neither the page nor the notice, so that an invitation moves nothing.
		logoFrom: len(m.screens.firstPage.items) + len(m.Logo) + 9,
		today:    m.today, greeting: m.greeting, problem: m.problem, switches: m.switches(),
	}
	if len(m.invitations) > 0 {
		look.invitation = m.invitations[0]
	}
	return m.screens.menus.of(look)
}

func (m *menuLook) draw() []string {
	room, view := m.room, m.lobby
	wide := room.Width >= menuWidth+28
	width := room.Width
	if wide {
		width = menuWidth
	}
	notice := m.notice(room.Width)

	lines := room.Gap()
	if room.Height >= m.logoFrom {
		for _, line := range m.Logo {
			lines = append(lines, "  "+m.Accent.On(line))
		}
		lines = append(lines, "")
	}
	rows := make([]string, 0, len(m.page.items))
	for i := range m.page.items {
		rows = append(rows, m.Clip(m.itemRow(&m.page.items[i], i == int(m.chosen)), width))
	}
	lines = append(lines, draw.Page(rows, int(m.chosen), room.Height-len(lines)-len(notice)-1)...)
	if len(lines)+len(notice)+2 < room.Height {
		lines = append(lines, "")
	}
	lines = append(lines, m.Clip("  "+m.page.items[m.chosen].about, width))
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
func (m *menuLook) preview(lines []string, room draw.Size) []string {
	const tall = 32
	game := m.page.items[m.chosen].game
	if game == nil || room.Height < tall {
		return lines
	}
	lines = append(lines, "", m.Heading("How to play", room.Width))
	for _, paragraph := range game.Rules {
		lines = append(lines, m.Plain.Wrap(paragraph, room.Width)...)
	}
	return lines
}

func (m *menuLook) itemRow(item *menuItem, chosen bool) string {
	row := m.Row(item.name, chosen)
	if item.state == nil {
		return row
	}
	return row + draw.Spaces(stateColumn-2-len(item.name)) + m.Good.On(item.state(m))
}

// notice is the one thing that most needs saying under the list.
func (m *menuLook) notice(width int) []string {
	switch {
	case m.invitation.Code != "":
		lines := m.Accent.Wrap(m.Star+" "+m.invitation.String(), width)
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
func (m *menuLook) panel(view *lobby.View, width int) (lines []string) {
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
