package tui

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"sshgames/engine/table"
	"sshgames/internal/text"
	"sshgames/internal/visit"
)

// menu is the first screen: what there is to do, and the lobby beside it.
type menu struct {
	*app
	chosen   cursor
	greeting string
	kept     []visit.KeptSeat // r returns to the first
}

type menuItem struct {
	name, about string
	open        func(*app) tea.Cmd
}

func leadsTo(to visit.Destination) func(*app) tea.Cmd {
	return func(a *app) tea.Cmd { return a.goTo(to) }
}

var menuItems = []menuItem{
	{"Yahtzee", "Three dice, for as long as you like.", leadsTo(visit.Destination{To: visit.PlayYahtzee})},
	{"Animal", "Think of an animal. I'll guess it.", leadsTo(visit.Destination{To: visit.PlayAnimal})},
	{"Five dice", "The full scorecard, with a coach.", leadsTo(visit.Destination{To: visit.PlayScorecard})},
	{"Open a quick table", "Ten rounds, with friends or bots.", leadsTo(visit.Destination{To: visit.OpenTable})},
	{"Open a five-dice table", "The scorecard, with friends or bots.", leadsTo(visit.Destination{To: visit.OpenTable, Game: table.Scorecard})},
	{"Join a table", "Pick one, or type a friend's code.", func(a *app) tea.Cmd { return a.openPicker(visit.JoinTable) }},
	{"Watch a table", "Look on, and chat.", func(a *app) tea.Cmd { return a.openPicker(visit.WatchTable) }},
	{"Browse the tree", "See what everyone has taught me.", leadsTo(visit.Destination{To: visit.BrowseTree})},
	{"Leaderboards", "The best of this week and all time.", (*app).openBoards},
	{"Change your name", "A name belongs to your SSH key.", (*app).openRename},
	{"Quit", "See you soon.", (*app).quit},
}

func (a *app) ShowMenu() tea.Cmd {
	m := a.menu
	m.greeting, m.kept = a.visit.Greeting(), a.visit.KeptSeats()
	if len(m.kept) > 0 {
		m.greeting = m.kept[0].String() + " Press r to return to it."
	}
	return a.show(a.menu)
}

func (m *menu) showsLobby() bool { return true }

func (m *menu) title() string { return "" }

func (m *menu) keys() []binding {
	keys := []binding{{m.upDown, "move"}, {"enter", "open"}, {"q", "quit"}}
	if len(m.kept) > 0 {
		keys = append(keys, binding{"r", "return"})
	}
	return keys
}

func (m *menu) update(msg tea.Msg) tea.Cmd {
	switch key := keyOf(msg); {
	case key == "enter" || key == "space":
		return menuItems[m.chosen].open(m.app)
	case key == "q":
		return m.quit()
	case key == "r" && len(m.kept) > 0:
		return m.goTo(m.kept[0].Destination())
	default:
		m.chosen.move(key, len(menuItems))
	}
	return nil
}

func (m *menu) view(room size) []string {
	const listWidth = 32
	view := m.visit.Lobby()
	wide := room.width >= 2*listWidth

	below := append(room.gap(), "  "+menuItems[m.chosen].about)
	if !wide {
		below = append(below, "  "+m.faint.on(m.online(view)+", "+text.Count(len(view.Tables), "table")))
	}
	if m.greeting != "" {
		below = append(below, wrap(m.greeting, room.width, m.faint)...)
	}
	left := make([]string, 0, room.height)
	if room.height >= len(menuItems)+len(below)+len(m.logo)+2 {
		left = append(left, "")
		for _, line := range m.logo {
			left = append(left, "  "+m.accent.on(line))
		}
		left = append(left, "")
	}
	rows := make([]string, len(menuItems))
	for i, item := range menuItems {
		rows[i] = m.row(item.name, i == int(m.chosen))
	}
	left = append(left, page(rows, int(m.chosen), room.height-len(left)-len(below))...)
	if wide {
		panel := append(room.gap(), m.lobby(view, room.width-listWidth)...)
		left = beside(left, listWidth, panel[:min(len(panel), len(left))])
	}
	return append(left, below...)
}

func (m *menu) online(view *visit.LobbyView) string {
	return text.Count(view.Online, "player") + " online"
}

func (m *menu) lobby(view *visit.LobbyView, width int) []string {
	const tables = 4
	lines := make([]string, 0, 16)
	add := func(line string) { lines = append(lines, m.clip(line, width)) }
	add(m.strong.on(m.online(view)))
	add(strings.Join(view.Names, ", "))
	add("")
	add(m.strong.on("Open tables"))
	for _, listing := range view.Tables[:min(len(view.Tables), tables)] {
		add(listing.String())
	}
	if len(view.Tables) == 0 {
		add(m.faint.on("None yet. Open one!"))
	}
	if len(view.Feed) > 0 {
		add("")
		add(m.strong.on("Just now"))
	}
	for _, news := range view.Feed {
		add(news)
	}
	return lines
}
