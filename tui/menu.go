package tui

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"sshgames/internal/text"
	"sshgames/internal/visit"
	"sshgames/tui/draw"
	"sshgames/tui/rules"
	"sshgames/tui/shell"
)

// menu is the first screen: what there is to do, and the lobby beside it. What
// others do never moves its cursor or its items, so a key does what the player meant.
type menu struct {
	*shell.Shell
	screens *Screens
	page    *menuPage
	keys    shell.Keys
	chosen  draw.Cursor

	greeting, problem string
	kept              []visit.KeptSeat   // r returns to the first
	invitations       []visit.Invitation // the first is shown, and a or d answers it
	today             string             // how the player stands in each daily game, a line each
	tomorrow          time.Time          // when those are out of date
}

func newMenu(s *shell.Shell, screens *Screens) *menu {
	return &menu{Shell: s, screens: screens, page: screens.firstPage}
}

// reopen returns to the item that the player left by, unless a seat is waiting.
func (m *menu) reopen(problem string) *menu {
	m.greeting, m.problem, m.kept = m.Visit.Greeting(), problem, m.Visit.KeptSeats()
	m.readToday()
	m.readInvitations()
	switch {
	case len(m.kept) > 0:
		m.turnTo(m.screens.firstPage, "")
	case m.page.title == "": // which may still list seats
		m.turnTo(m.screens.firstPage, m.item().name)
	default:
		m.turnTo(m.page, m.item().name)
	}
	return m
}

// turnTo shows a page, with the cursor on the item of that name or else on the first.
func (m *menu) turnTo(page *menuPage, name string) {
	m.page, m.keys = page, shell.Keys{{m.UpDown, "move"}, {"enter", "open"}, {"b", "play a bot"}, {"?", "rules"}}
	if len(m.kept) > 0 {
		m.keys = m.keys.With("r", "return")
	}
	if page != m.screens.firstPage {
		m.keys = m.keys.With("esc", "back")
	} else if len(m.kept) > 0 {
		m.page = &menuPage{items: slices.Concat(seatItems(m.kept), page.items)}
	}
	m.keys = m.keys.With("q", "quit")
	m.chosen = draw.Cursor(max(slices.IndexFunc(m.page.items, func(i menuItem) bool { return i.name == name }), 0))
}

func (m *menu) item() *menuItem { return &m.page.items[m.chosen] }

func (m *menu) readToday() {
	const day = 24 * time.Hour
	m.today, m.tomorrow = "", time.Now().Truncate(day).Add(day)
	for _, game := range m.Visit.Games().WithDaily() {
		label, err := m.Visit.Today(game)
		m.today += label + "\n"
		m.try(err)
	}
}

// readInvitations rings the bell if there is a new one.
func (m *menu) readInvitations() {
	before := m.invitations
	m.invitations = m.Visit.Invitations()
	if slices.ContainsFunc(m.invitations, func(i visit.Invitation) bool { return !slices.Contains(before, i) }) {
		m.Ring()
	}
}

func (m *menu) try(err error) {
	if err != nil {
		m.problem = text.Sentence(err)
	}
}

// Traits keeps a margin, and lets a wide window show the feed's lines whole.
func (m *menu) Traits() shell.Traits {
	return shell.Traits{Title: m.page.title, Width: min(max(m.Window.Width-2, shell.UsualWidth), 112), Lobby: true}
}

func (m *menu) Keys() shell.Keys { return m.keys }

func (m *menu) Update(msg tea.Msg) {
	if time.Now().After(m.tomorrow) {
		m.readToday()
	}
	if _, ok := msg.(shell.Woken); ok {
		m.readInvitations()
		return
	}
	key := draw.KeyOf(msg)
	if key != "" {
		m.problem = ""
	}
	m.press(key)
}

func (m *menu) press(key string) {
	switch invited := len(m.invitations) > 0; {
	case key == "enter" || key == "space":
		m.item().open(m)
	case key == "b" && m.screens.againstBot != nil:
		m.Go(visit.Destination{To: visit.PlayBot, Game: m.screens.againstBot})
	case key == "?":
		m.Show(rules.New(m.Shell, m.item().game, m))
	case key == "q":
		m.Quit()
	case key == "esc" && m.page.title != "":
		m.turnTo(m.screens.firstPage, m.page.title)
	case key == "r" && len(m.kept) > 0:
		m.Go(m.kept[0].Destination)
	case key == "a" && invited:
		m.Go(m.invitations[0].Destination())
	case key == "d" && invited:
		m.Visit.Decline(m.invitations[0])
		m.readInvitations()
	default:
		m.chosen.Move(key, len(m.page.items))
	}
}
