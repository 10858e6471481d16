package tui

import (
	tea "charm.land/bubbletea/v2"

	"sshgames/internal/visit"
)

// A menuPage is shared by all players. Its title is the name of the item that opens it.
type menuPage struct {
	title string
	items []menuItem
}

type menuItem struct {
	name, about string
	open        func(*menu) tea.Cmd
	game        *visit.Game        // whose rules ? shows, if any
	state       func(*menu) string // shown after the name, if set
}

// The pages are filled in by init, since their items lead back to them.
var firstPage, friendsPage, morePage menuPage

func init() {
	friendsPage = menuPage{"Play with friends", []menuItem{
		{name: "Invite somebody", about: "Offer a game to a player who is here.", open: (*menu).openInviteToNewTable},
		tableItem(visit.FiveDice),
		tableItem(visit.Riddle),
		tableItem(visit.ThreeDice),
		{name: "Join a table", about: "Pick one, or type a friend's code.", open: picks(visit.JoinTable)},
		{name: "Watch a table", about: "Look on, and chat.", open: picks(visit.WatchTable)},
	}}
	morePage = menuPage{"More", []menuItem{
		gameItem(visit.Riddle, nil),
		{name: "Your profile", about: "Your games, streaks and keys.", open: (*menu).openProfile},
		{name: "Leaderboards", about: "Who is best today, and of all time.", open: (*menu).openBoards},
		{name: "Browse the tree", about: "See what everyone has taught me.", open: leadsTo(visit.Destination{To: visit.BrowseTree})},
		{name: "Change your name", about: "A name belongs to your SSH key.", open: (*menu).openRename},
		switchItem("Bell", "Rings for your turn, and for company.", (*visit.Visit).BellAllowed, (*visit.Visit).AllowBell),
		switchItem("Invitations", "Whether others may offer you a seat.", (*visit.Visit).InvitationsAllowed, (*visit.Visit).AllowInvitations),
	}}
	firstPage = menuPage{"", []menuItem{
		gameItem(visit.DailyYahtzee, func(m *menu) string { return m.yahtzee }),
		gameItem(visit.DailyRiddle, func(m *menu) string { return m.riddle }),
		gameItem(visit.FiveDice, nil),
		gameItem(visit.AnimalGame, nil),
		pageItem(&friendsPage, "Invite, or open or join a table."),
		gameItem(visit.ThreeDice, nil),
		pageItem(&morePage, "Riddle, profile, boards and settings."),
		{name: "Quit", about: "See you tomorrow.", open: (*menu).quit},
	}}
}

func leadsTo(to visit.Destination) func(*menu) tea.Cmd {
	return func(m *menu) tea.Cmd { return m.goTo(to) }
}

func picks(to visit.Activity) func(*menu) tea.Cmd {
	return func(m *menu) tea.Cmd { return m.openPicker(to) }
}

func gameItem(g *visit.Game, state func(*menu) string) menuItem {
	return menuItem{name: g.Name, about: g.About, open: leadsTo(g.Alone), game: g, state: state}
}

func tableItem(g *visit.Game) menuItem {
	return menuItem{name: "Host " + g.Name, about: "Open a table, and get a code to share.", open: leadsTo(g.AtTable), game: g}
}

func pageItem(page *menuPage, about string) menuItem {
	return menuItem{name: page.title, about: about, open: func(m *menu) tea.Cmd {
		m.turnTo(page, "")
		return nil
	}}
}

func switchItem(name, about string, isOn func(*visit.Visit) bool, set func(*visit.Visit, bool) error) menuItem {
	state := func(m *menu) string {
		if isOn(m.visit) {
			return "on"
		}
		return "off"
	}
	return menuItem{name: name, about: about, state: state, open: func(m *menu) tea.Cmd {
		m.try(set(m.visit, !isOn(m.visit)))
		return m.readInvitations()
	}}
}

// seatItems offers only the most pressing seats, so that the games stay in sight.
func seatItems(kept []visit.KeptSeat) (items []menuItem) {
	const shown = 2
	for _, seat := range kept[:min(len(kept), shown)] {
		items = append(items, menuItem{name: "Return to " + seat.Place(), about: seat.String(), open: leadsTo(seat.Destination())})
	}
	return items
}
