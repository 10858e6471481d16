package tui

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"sshgames/internal/text"
	"sshgames/internal/visit"
)

// menu is the first screen: what there is to do, and the lobby beside it. What
// others do never moves its cursor or its items, so a key does what the player meant.
type menu struct {
	*app
	page   *menuPage
	items  []menuItem // the page's, after any seats that are waiting
	chosen cursor

	greeting, problem string
	kept              []visit.KeptSeat   // r returns to the first
	invitations       []visit.Invitation // the first is shown, and a or d answers it
	yahtzee, riddle   string             // how the player stands in today's games
	tomorrow          time.Time          // when those are out of date
}

// ShowMenu returns to the item that the player left by, unless a seat is waiting.
func (a *app) ShowMenu() tea.Cmd {
	m := a.menu
	was := m.item().name
	m.greeting, m.problem, m.kept = a.visit.Greeting(), "", a.visit.KeptSeats()
	m.readToday()
	if len(m.kept) > 0 {
		m.turnTo(&firstPage, "")
	} else {
		m.turnTo(m.page, was)
	}
	return tea.Batch(a.show(m), m.readInvitations())
}

func newMenu(a *app) *menu { return &menu{app: a, page: &firstPage, items: firstPage.items} }

// turnTo shows a page, with the cursor on the item of that name or else on the first.
func (m *menu) turnTo(page *menuPage, name string) {
	m.page, m.items = page, page.items
	if page == &firstPage && len(m.kept) > 0 {
		m.items = slices.Concat(seatItems(m.kept), page.items)
	}
	m.chosen = cursor(max(slices.IndexFunc(m.items, func(i menuItem) bool { return i.name == name }), 0))
}

func (m *menu) item() *menuItem { return &m.items[m.chosen] }

func (m *menu) readToday() {
	const day = 24 * time.Hour
	today, err := m.visit.Today()
	m.yahtzee, m.riddle = today.YahtzeeLabel(), today.RiddleLabel()
	m.tomorrow = time.Now().Truncate(day).Add(day)
	m.try(err)
}

// readInvitations rings the bell if there is a new one.
func (m *menu) readInvitations() tea.Cmd {
	before := m.invitations
	m.invitations = m.visit.Invitations()
	if slices.ContainsFunc(m.invitations, func(i visit.Invitation) bool { return !slices.Contains(before, i) }) {
		return m.ring()
	}
	return nil
}

func (m *menu) try(err error) {
	if err != nil {
		m.problem = text.Sentence(err)
	}
}

func (m *menu) showsLobby() bool { return true }

func (m *menu) title() string { return m.page.title }

func (m *menu) keys() []binding {
	keys := m.bindings(binding{m.upDown, "move"}, binding{"enter", "open"}, binding{"b", "play a bot"}, binding{"?", "rules"})
	if len(m.kept) > 0 {
		keys = append(keys, binding{"r", "return"})
	}
	if m.page != &firstPage {
		keys = append(keys, binding{"esc", "back"})
	}
	return append(keys, binding{"q", "quit"})
}

func (m *menu) update(msg tea.Msg) tea.Cmd {
	if time.Now().After(m.tomorrow) {
		m.readToday()
	}
	if _, ok := msg.(woken); ok {
		return m.readInvitations()
	}
	key := keyOf(msg)
	if key != "" {
		m.problem = ""
	}
	return m.press(key)
}

func (m *menu) press(key string) tea.Cmd {
	switch invited := len(m.invitations) > 0; {
	case key == "enter" || key == "space":
		return m.item().open(m)
	case key == "b":
		return m.goTo(visit.Destination{To: visit.PlayBot})
	case key == "?":
		return m.openRules(m.item().game, m)
	case key == "q":
		return m.quit()
	case key == "esc" && m.page != &firstPage:
		m.turnTo(&firstPage, m.page.title)
	case key == "r" && len(m.kept) > 0:
		return m.goTo(m.kept[0].Destination())
	case key == "a" && invited:
		return m.goTo(m.invitations[0].Destination())
	case key == "d" && invited:
		m.visit.Decline(m.invitations[0])
		return m.readInvitations()
	default:
		m.chosen.move(key, len(m.items))
	}
	return nil
}
