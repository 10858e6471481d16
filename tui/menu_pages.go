package tui

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"sshgames/engine"
	"sshgames/internal/text"
	"sshgames/internal/visit"
	circle "sshgames/internal/visit/friends"
	"sshgames/tui/friends"
	"sshgames/tui/shell"
)

// A menuPage's title is the name of the item that opens it. The first has none.
type menuPage struct {
	title  string
	parent *menuPage // if that is not the first
	items  []menuItem
	own    int // how many of the first items are one player's; without any, the page is shared
}

type menuItem struct {
	name, about string
	section     string // that begins here
	open        func(*menu)
	game        *engine.Offer      // whose rules ? shows, if any
	rules       string             // of that, worded for the subject
	state       func(*menu) string // shown after the name, if set
}

// newFirstPage has the dailies, each game once, and all that is about people.
func newFirstPage(games visit.Games, subject text.Subject) *menuPage {
	first := &menuPage{}
	add := func(section string, items ...menuItem) {
		if len(items) > 0 {
			items[0].section = section
			first.items = append(first.items, items...)
		}
	}
	var dailies, played []menuItem
	for _, game := range games.WithDaily() {
		item := gameItem(&game.Daily.Offer, visit.Destination{To: visit.PlayDaily, Game: game})
		item.state = func(m *menu) string { return m.today[slices.Index(m.Visit.Games(), game)] }
		dailies = append(dailies, item)
	}
	for _, game := range games {
		if slices.ContainsFunc(games, func(other *engine.Kind) bool { return isVariant(game, other) }) {
			continue
		}
		item := gameItem(&game.Offer, visit.Destination{To: visit.PlayAlone, Game: game})
		if page := newGamePage(game, games).about(subject); len(page.items) > 1 {
			item.open = pageItem(page, "").open
		}
		played = append(played, item)
	}
	add("Today", dailies...)
	add("Play", played...)
	add("You", pageItem(newFriendsPage(games), "Challenges, clubs and tables."),
		menuItem{name: "Your profile", about: "Your games, streaks and keys.", open: func(m *menu) { m.Show(newProfile(m.Shell, m.screens, "")) }},
		menuItem{name: "Leaderboards", about: "Who is best today, and of all time.", open: shows(newBoards)},
		pageItem(newMorePage(), "The tree, your name and settings."))
	return first.about(subject)
}

// about words a page that has no player's text on it for a subject.
func (p *menuPage) about(subject text.Subject) *menuPage {
	for i, item := range p.items {
		p.items[i].name, p.items[i].about = subject.Say(item.name), subject.Say(item.about)
		if item.game != nil {
			p.items[i].rules = subject.Say(strings.Join(item.game.Rules, "\n"))
		}
	}
	return p
}

// isVariant reports whether a game is named after another, on whose page it then stands.
func isVariant(game, of *engine.Kind) bool { return strings.HasSuffix(game.Name, " "+of.Name) }

// newGamePage has the ways to play a game.
func newGamePage(game *engine.Kind, games visit.Games) *menuPage {
	page := &menuPage{title: game.Name}
	add := func(offered bool, name, about string, open func(*menu)) {
		if offered {
			page.items = append(page.items, menuItem{name: name, about: about, open: open, game: &game.Offer})
		}
	}
	const hosting = "Open a table, and get a code to share."
	add(true, "Play alone", game.About, leadsTo(visit.Destination{To: visit.PlayAlone, Game: game}))
	add(game.BotName != nil && !game.Pastime, "Play a bot", "A good one, that is never away.", leadsTo(visit.Destination{To: visit.PlayBot, Game: game}))
	add(game.Daily != nil, "Challenge friends", "Each plays it within three days.", func(m *menu) { m.Show(friends.Dare(m.Shell, game)) })
	add(game.MaxSeats > 1, "Host a table", hosting, leadsTo(visit.Destination{To: visit.OpenTable, Game: game}))
	add(game.Daily != nil, pastTitle, pastAbout, func(m *menu) { m.turnTo(newPastPage(game, page).about(m.Visit.Subject()), "") })
	for _, variant := range games {
		if !isVariant(variant, game) {
			continue
		}
		item := gameItem(&variant.Offer, visit.Destination{To: visit.PlayAlone, Game: variant})
		item.section = "Also"
		page.items = append(page.items, item)
		if variant.MaxSeats > 1 {
			host := leadsTo(visit.Destination{To: visit.OpenTable, Game: variant})
			page.items = append(page.items, menuItem{name: "Host " + variant.Name, about: hosting, open: host, game: &variant.Offer})
		}
	}
	return page
}

const pastTitle, pastAbout = "Past dailies", "A day that you missed, for no streak."

func newPastPage(game *engine.Kind, parent *menuPage) *menuPage {
	page := &menuPage{title: pastTitle, parent: parent}
	for _, day := range visit.PastDays() {
		date, _ := time.Parse(time.DateOnly, day) // which is how it was written
		item := gameItem(&game.Daily.Offer, visit.Destination{To: visit.PlayDaily, Game: game, Day: day})
		item.name, item.about = date.Format("Mon _2 January"), pastAbout
		page.items = append(page.items, item)
	}
	return page
}

func newFriendsPage(games visit.Games) *menuPage {
	invite := func(s *shell.Shell) shell.Screen { return friends.Invite(s, nil, "") }
	page := &menuPage{title: "Friends", items: []menuItem{
		{section: "Later", name: "Challenges", about: "One game, that each plays in turn.", open: shows(friends.Challenges)},
		{name: "Clubs", about: "For an office, a family or a class.", open: shows(friends.Clubs)},
		{name: "Inbox", about: "What happened while you were away.", open: shows(friends.Inbox)},
		{name: "Blocked players", about: "Those whom you do not hear from.", open: shows(friends.Blocked)},
		{section: "Now", name: "Invite somebody", about: "Offer a seat, or else a challenge.", open: shows(invite)},
		{name: "Join a table", about: "Pick one, or type any friend's code.", open: picks(visit.JoinTable)},
		{name: "Watch a table", about: "Look on, and chat.", open: picks(visit.WatchTable)},
	}}
	if len(games.AtTables()) == 0 {
		page.items = page.items[:slices.IndexFunc(page.items, func(item menuItem) bool { return item.section == "Now" })]
	}
	if len(games.WithDaily()) == 0 {
		page.items = page.items[1:]
	}
	return page
}

func newMorePage() *menuPage {
	return &menuPage{title: "More", items: []menuItem{
		{name: "Browse the tree", about: "See what everyone has taught me.", open: leadsTo(visit.Destination{To: visit.BrowseTree})},
		{name: "Change your name", about: "A name belongs to your SSH key.", open: shows(newRename)},
		switchItem("Bell", "Rings for your turn, and for company.", (*visit.Visit).BellAllowed, (*visit.Visit).AllowBell),
		switchItem("Invitations", "Whether others may offer you a seat.", (*visit.Visit).InvitationsAllowed, (*visit.Visit).AllowInvitations),
	}}
}

func newsItem(news circle.Item) menuItem {
	about := cmp.Or(map[string]string{
		"challenge": "Play it when you like.", "result": "See how each of you played.", "guessed": "See your record.",
	}[news.Kind], "Open the club's page.")
	return menuItem{name: news.Text, about: about, open: func(m *menu) {
		m.news = slices.DeleteFunc(m.news, news.SameSubject)
		if screen := friends.Subject(m.Shell, news, m.Home); screen != nil {
			m.Show(screen)
		} else {
			m.Show(newProfile(m.Shell, m.screens, ""))
		}
	}}
}

func shows(screen func(*shell.Shell) shell.Screen) func(*menu) {
	return func(m *menu) { m.Show(screen(m.Shell)) }
}

func leadsTo(to visit.Destination) func(*menu) {
	return func(m *menu) { m.Go(to) }
}

func picks(to visit.Activity) func(*menu) {
	return func(m *menu) { m.Show(newPicker(m.Shell, to, nil)) }
}

func gameItem(game *engine.Offer, to visit.Destination) menuItem {
	return menuItem{name: game.Name, about: game.About, open: leadsTo(to), game: game}
}

func pageItem(page *menuPage, about string) menuItem {
	return menuItem{name: page.title, about: about, open: func(m *menu) { m.turnTo(page, "") }}
}

func switchItem(name, about string, isOn func(*visit.Visit) bool, set func(*visit.Visit, bool) error) menuItem {
	state := func(m *menu) string {
		if !isOn(m.Visit) {
			return "off"
		}
		return "on"
	}
	return menuItem{name: name, about: about, state: state, open: func(m *menu) {
		m.try(set(m.Visit, !isOn(m.Visit)))
		m.readInvitations()
	}}
}

// seatItems offers only the most pressing seats, so that the games stay in sight.
func seatItems(kept []visit.KeptSeat) (items []menuItem) {
	const shown = 2
	for _, seat := range kept[:min(len(kept), shown)] {
		items = append(items, menuItem{name: "Return to " + seat.Place, about: seat.String(), open: leadsTo(seat.Destination)})
	}
	return items
}
