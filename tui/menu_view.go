package tui

import (
	"cmp"
	"strings"
	"sync"

	"sshgames/internal/live/lobby"
	"sshgames/internal/text"
	"sshgames/internal/visit"
	"sshgames/tui/draw"
)

const (
	menuWidth    = 44 // of the list, beside which a wide window shows the lobby
	sectionWidth = 6  // of that, for the names of its sections
	stateColumn  = 16
	tallMenu     = 32 // rows, from which there is room for the rules
	mostFriends  = 8
)

// A menuLook is all that the menu's lines are drawn from, so players with the same one can share them.
type menuLook struct {
	*draw.Theme
	room    draw.Size
	lobby   *lobby.View
	page    *menuPage
	chosen  draw.Cursor
	subject text.Subject

	today, lately, greeting, problem string
	invitation                       visit.Invitation // zero if there is none
	switches                         switches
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
		Theme: m.Theme, room: room, lobby: m.Visit.Lobby(), page: m.page, subject: m.Visit.Subject(), chosen: m.chosen,
		today: m.today, lately: m.lately, greeting: m.greeting, problem: m.problem, switches: m.switches(),
	}
	if len(m.invitations) > 0 {
		look.invitation = m.invitations[0]
	}
	return m.screens.menus.of(look)
}

func (m *menuLook) draw() []string {
	// Room is kept for a notice, so that an invitation moves nothing.
	const noticeRows, aboutRows = 2, 2
	room, notice, about := m.room, m.notice(m.room.Width), m.about()
	wide := room.Width >= menuWidth+28
	rows, chosen, ownRows := m.list(wide)
	lines, spare := room.Gap(), room.Height-len(room.Gap())-len(rows)-aboutRows-noticeRows
	if spare > len(m.Logo) && m.page.own == 0 {
		for _, line := range m.Logo {
			lines = append(lines, m.Accent.On(line))
		}
		lines = append(lines, "")
	}
	lines = append(lines, draw.Page(rows, chosen, room.Height-len(lines)-len(notice)-len(about))...)
	if len(lines)+len(notice)+len(about) < room.Height {
		lines = append(lines, "")
	}
	lines = append(lines, about...)
	switch free := room.Height - len(notice); {
	case wide:
		top := len(room.Gap()) + ownRows
		if room.Height >= tallMenu {
			free = max(len(lines), tallMenu/2+top)
		}
		panel := append(make([]string, top), m.panel(room.Width-menuWidth-1, free-top)...)
		lines = draw.Beside(lines, menuWidth+1, draw.First(panel, free))
	case len(lines) < free:
		friend, _, _ := strings.Cut(m.lately, "\n")
		lines = append(lines, m.Clip("  "+m.Faint.On(cmp.Or(friend, online(m.lobby)+", "+text.Count(len(m.lobby.Tables), "table"))), room.Width))
	}
	if len(lines)+len(notice) < room.Height {
		lines = append(lines, "")
	}
	return m.preview(append(lines, notice...), room)
}

// list returns the page's rows, which of them is chosen, and how many at the top take the whole width.
func (m *menuLook) list(wide bool) (rows []string, chosen, own int) {
	for i := range m.page.items {
		item, width := &m.page.items[i], m.room.Width
		if item.section != "" && i > 0 && m.room.Height >= 20 {
			rows = append(rows, "")
		}
		if i == int(m.chosen) {
			chosen = len(rows)
		}
		if i == m.page.own {
			own = len(rows)
		}
		row := m.itemRow(item, i == int(m.chosen))
		if i < m.page.own && i != int(m.chosen) {
			row = m.Good.On(m.Dot) + " " + m.Strong.On(item.name)
		}
		if wide {
			row = m.Faint.On(draw.PadRight(item.section, sectionWidth)) + row
		}
		if wide && i >= m.page.own {
			width = menuWidth
		}
		rows = append(rows, m.Clip(row, width))
	}
	return rows, chosen, own
}

// about describes the chosen item, or gives its name whole if its row cannot.
func (m *menuLook) about() []string {
	item := &m.page.items[m.chosen]
	if draw.Cells(item.name) > m.room.Width-2 {
		return draw.First(m.Plain.Wrap(item.name, m.room.Width), 3)
	}
	return []string{m.Clip("  "+item.about, m.room.Width)}
}

// preview appends how the chosen game is played, in a window that is tall enough.
func (m *menuLook) preview(lines []string, room draw.Size) []string {
	game := m.page.items[m.chosen].game
	if game == nil || room.Height < tallMenu {
		return lines
	}
	lines = append(lines, "", m.Heading("How to play", room.Width))
	for _, paragraph := range game.Rules {
		lines = append(lines, m.Plain.Wrap(m.subject.Say(paragraph), room.Width)...)
	}
	return lines
}

func (m *menuLook) itemRow(item *menuItem, chosen bool) string {
	row := m.Row(item.name, chosen)
	if item.state == nil {
		return row
	}
	state, style := item.state(m), m.Good
	if strings.HasPrefix(state, "new") || strings.HasPrefix(state, "begun") {
		style = m.Strong
	}
	return row + draw.Spaces(max(stateColumn-2-len(item.name), 1)) + style.On(state)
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

// panel is the friends and the lobby, beside the list.
func (m *menuLook) panel(width, rows int) (lines []string) {
	const tables = 4
	view := m.lobby
	add := func(line string) { lines = append(lines, m.Clip(line, width)) }
	if m.lately != "" {
		add(m.Strong.On("Friends today"))
		friends, column := draw.First(strings.Split(m.lately, "\n"), max(rows/4, 1)), 0
		for _, friend := range friends {
			name, _, _ := strings.Cut(friend, ": ")
			column = max(column, min(draw.Cells(name), width/5))
		}
		for _, friend := range friends {
			name, did, _ := strings.Cut(friend, ": ")
			add(draw.PadRight(name, column) + " " + m.Good.On(did))
		}
		add("")
	}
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
		lines = append(lines, m.Plain.Wrap(news, width)...)
	}
	return lines
}
