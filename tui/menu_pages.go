package tui

import (
	"strings"

	"sshgames/engine"
	"sshgames/internal/text"
	"sshgames/internal/visit"
	"sshgames/tui/table"
)

// A menuPage is shared by all players. Its title is the name of the item that opens it.
type menuPage struct {
	title string
	items []menuItem
}

type menuItem struct {
	name, about string
	open        func(*menu)
	game        *engine.Offer          // whose rules ? shows, if any
	state       func(*menuLook) string // shown after the name, if set
}

// newFirstPage has the dailies, the first few games and every pastime. The other games are under More.
func newFirstPage(games visit.Games) *menuPage {
	const featured = 2
	first, more := &menuPage{}, &menuPage{title: "More"}
	for i, game := range games.WithDaily() {
		item := gameItem(&game.Daily.Offer, visit.Destination{To: visit.PlayDaily, Game: game})
		item.state = func(m *menuLook) string { return strings.Split(m.today, "\n")[i] }
		first.items = append(first.items, item)
	}
	var pastimes []menuItem
	var others string
	for i, game := range games {
		switch item := gameItem(&game.Offer, visit.Destination{To: visit.PlayAlone, Game: game}); {
		case i < featured:
			first.items = append(first.items, item)
		case game.Pastime:
			pastimes = append(pastimes, item)
		default:
			more.items, others = append(more.items, item), others+game.Name+", "
		}
	}
	more.items = append(more.items,
		menuItem{name: "Your profile", about: "Your games, streaks and keys.", open: func(m *menu) { m.Show(newProfile(m.Shell, m.screens, "")) }},
		menuItem{name: "Leaderboards", about: "Who is best today, and of all time.", open: func(m *menu) { m.Show(newBoards(m.Shell)) }},
		menuItem{name: "Browse the tree", about: "See what everyone has taught me.", open: leadsTo(visit.Destination{To: visit.BrowseTree})},
		menuItem{name: "Change your name", about: "A name belongs to your SSH key.", open: func(m *menu) { m.Show(newRename(m.Shell)) }},
		switchItem("Bell", "Rings for your turn, and for company.", func(s switches) bool { return s.bell }, (*visit.Visit).AllowBell),
		switchItem("Invitations", "Whether others may offer you a seat.", func(s switches) bool { return s.invitations }, (*visit.Visit).AllowInvitations))
	first.items = append(first.items, pageItem(newFriendsPage(games), "Invite, or open or join a table."))
	first.items = append(append(first.items, pastimes...),
		pageItem(more, text.Capital(others+"profile, boards and settings.")),
		menuItem{name: "Quit", about: "See you tomorrow.", open: (*menu).Quit})
	return first
}

func newFriendsPage(games visit.Games) *menuPage {
	items := []menuItem{
		{name: "Invite somebody", about: "Offer a game to a player who is here.", open: func(m *menu) { m.Show(table.Invite(m.Shell, nil, "")) }},
	}
	for _, game := range games.AtTables() {
		host := leadsTo(visit.Destination{To: visit.OpenTable, Game: game})
		items = append(items, menuItem{name: "Host " + game.Name, about: "Open a table, and get a code to share.", open: host, game: &game.Offer})
	}
	return &menuPage{"Play with friends", append(items,
		menuItem{name: "Join a table", about: "Pick one, or type a friend's code.", open: picks(visit.JoinTable)},
		menuItem{name: "Watch a table", about: "Look on, and chat.", open: picks(visit.WatchTable)})}
}

func leadsTo(to visit.Destination) func(*menu) {
	return func(m *menu) { m.Go(to) }
}

func picks(to visit.Activity) func(*menu) {
	return func(m *menu) { m.Show(newPicker(m.Shell, to)) }
}

func gameItem(game *engine.Offer, to visit.Destination) menuItem {
	return menuItem{name: game.Name, about: game.About, open: leadsTo(to), game: game}
}

func pageItem(page *menuPage, about string) menuItem {
	return menuItem{name: page.title, about: about, open: func(m *menu) { m.turnTo(page, "") }}
}

type switches struct{ bell, invitations bool }

func (m *menu) switches() switches {
	return switches{m.Visit.BellAllowed(), m.Visit.InvitationsAllowed()}
}

func switchItem(name, about string, isOn func(switches) bool, set func(*visit.Visit, bool) error) menuItem {
	state := func(m *menuLook) string {
		if !isOn(m.switches) {
			return "off"
		}
		return "on"
	}
	return menuItem{name: name, about: about, state: state, open: func(m *menu) {
		m.try(set(m.Visit, !isOn(m.switches())))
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
