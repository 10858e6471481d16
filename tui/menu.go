package tui

import tea "charm.land/bubbletea/v2"

type menu struct {
	*app
	chosen cursor
}

var menuItems = []struct {
	name, about string
	open        func(*app) tea.Cmd
}{
	{"Yahtzee", "Roll three dice for as long as you like.", (*app).openYahtzee},
	{"Animal", "Think of an animal, and I'll guess it.", (*app).openAnimal},
	{"Browse the tree", "See what everyone has taught.", (*app).openBrowser},
	{"Quit", "See you soon.", func(*app) tea.Cmd { return tea.Quit }},
}

func (m *menu) title() string { return "" }

func (m *menu) keys() []binding {
	return []binding{{m.upDown, "move"}, {"enter", "open"}, {"q", "quit"}}
}

func (m *menu) update(msg tea.Msg) tea.Cmd {
	switch key := keyOf(msg); key {
	case "enter", "space":
		return menuItems[m.chosen].open(m.app)
	case "q":
		return tea.Quit
	default:
		m.chosen.move(key, len(menuItems))
	}
	return nil
}

func (m *menu) view(size) []string {
	lines := []string{""}
	for i, item := range menuItems {
		lines = append(lines, m.row(item.name, i == int(m.chosen)))
	}
	return append(lines, "", m.faint.on(menuItems[m.chosen].about))
}
