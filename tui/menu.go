package tui

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"sshgames/internal/visit"
	circle "sshgames/internal/visit/friends"
	"sshgames/tui/draw"
	"sshgames/tui/friends"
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
	news              []circle.Item      // that have been shown, and not opened
	today             []string           // how the player stands in the daily of each of the games
	lately            []string           // what friends have done today
	tomorrow          time.Time          // when those are out of date
}

// Reopen returns to the item that the player left by, unless a seat is waiting.
func (m *menu) Reopen(problem string) {
	m.greeting, m.problem, m.kept = m.Visit.Welcome(), problem, m.Visit.KeptSeats()
	m.readToday()
	m.readInvitations()
	switch {
	case m.page == nil, len(m.kept) > 0:
		m.turnToFirst("")
	case m.page.title == "":
		m.turnToFirst(m.item().name)
	default:
		m.turnTo(m.page, m.item().name)
	}
}

// turnToFirst begins the shared first page with the player's seats and news.
func (m *menu) turnToFirst(name string) {
	page := m.screens.firstPage(m.Visit.Playable(), m.Visit.Subject())
	if own := append(seatItems(m.kept), m.readNews()...); len(own) > 0 {
		own[0].section = "Inbox"
		page = &menuPage{items: append(own, page.items...), own: len(own)}
	}
	m.turnTo(page, name)
}

// turnTo shows a page, with the cursor on the item of that name or else on the first.
func (m *menu) turnTo(page *menuPage, name string) {
	m.page, m.keys = page, shell.Keys{{m.UpDown, "move"}, {"enter", "open"}, {"b", "play a bot"}, {"?", "rules"}}
	if len(m.kept) > 0 {
		m.keys = m.keys.With("r", "return")
	}
	if page.title != "" {
		m.keys = m.keys.With("esc", "back")
	}
	m.keys = m.keys.With("q", "quit")
	m.chosen = draw.Cursor(max(slices.IndexFunc(page.items, func(i menuItem) bool { return i.name == name }), 0))
}

func (m *menu) item() *menuItem { return &m.page.items[m.chosen] }

// readNews returns the first few things that are new or wait for the player, and marks those
// as read. They stay for the visit, so that opening one does not lose the others.
func (m *menu) readNews() (items []menuItem) {
	const shown = 3
	inbox, err := m.Visit.Inbox()
	m.try(err)
	news := slices.DeleteFunc(inbox.Items, func(i circle.Item) bool { return !i.Unread && !i.Waits() })
	more := len(news) - shown
	for _, old := range m.news {
		if !old.Waits() && !slices.ContainsFunc(news, old.SameSubject) {
			news = append(news, old)
		}
	}
	m.news = news[:min(len(news), shown)]
	inbox.Items = slices.DeleteFunc(slices.Clone(m.news), func(i circle.Item) bool { return !i.Unread })
	m.Visit.MarkRead(inbox)
	for i, item := range m.news {
		m.news[i].Unread = false
		items = append(items, newsItem(item))
	}
	if more > 0 {
		items = append(items, menuItem{name: fmt.Sprintf("and %d more", more), about: "Open your inbox.", open: shows(friends.Inbox)})
	}
	return items
}

func (m *menu) readToday() {
	const day = 24 * time.Hour
	m.today, m.tomorrow = make([]string, len(m.Visit.Games())), time.Now().Truncate(day).Add(day)
	var err error
	for i, game := range m.Visit.Games() {
		if game.Daily != nil {
			m.today[i], err = m.Visit.Today(game)
			m.try(err)
		}
	}
	lately, err := m.Visit.Lately()
	m.lately = slices.Clone(lately[:min(len(lately), mostFriends)])
	m.try(err)
}

// readInvitations rings the bell if there is a new one.
func (m *menu) readInvitations() {
	before := m.invitations
	m.invitations = m.Visit.Invitations()
	if slices.ContainsFunc(m.invitations, func(i visit.Invitation) bool { return !slices.Contains(before, i) }) {
		m.Ring()
	}
}

func (m *menu) try(err error) { m.problem = cmp.Or(shell.Reason(err), m.problem) }

// Traits keeps a margin, and lets a wide window show the feed's lines whole.
func (m *menu) Traits() shell.Traits {
	return shell.Traits{Title: m.page.title, Width: m.Wide(), Lobby: true}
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
		m.Show(rules.New(m.Shell, m.item().game, m.Resume(m)))
	case key == "q":
		m.Quit()
	case key == "esc" && m.page.parent != nil:
		m.turnTo(m.page.parent, m.page.title)
	case key == "esc" && m.page.title != "":
		m.turnToFirst(m.page.title)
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
