package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"sshgames/internal/text"
	"sshgames/internal/visit"
)

// invite chooses a player to invite: from those who are online, or by name.
type invite struct {
	*app
	table   screen // where the player sits, or nil if a table is to be opened
	game    cursor // in visit.TableGames, for that new table
	name    *field
	problem string
	people  []visit.Invitee
	chosen  cursor
}

func (a *app) newInvite(table screen) *invite {
	return &invite{app: a, table: table, name: newField(text.MaxNickname), people: a.visit.Invitees()}
}

// openInvite is for a player at a table, and returns to its screen.
func (a *app) openInvite(table screen) tea.Cmd { return a.show(a.newInvite(table)) }

func (a *app) openInviteToNewTable() tea.Cmd { return a.openInvite(nil) }

// showInviteRefused lets the player try again, with the game that they chose.
func (a *app) showInviteRefused(r visit.Refusal) tea.Cmd {
	i := a.newInvite(nil)
	tried := func(g *visit.Game) bool { return g.WithInvitee(r.Tried.Invitee) == r.Tried }
	i.problem, i.game = r.Reason, cursor(max(slices.IndexFunc(visit.TableGames, tried), 0))
	return a.show(i)
}

func (i *invite) showsLobby() bool { return true }

func (i *invite) title() string { return "Invite somebody" }

func (i *invite) keys() []binding {
	keys := []binding{{"up/down", "move"}, {"enter", "invite"}}
	if i.table == nil {
		keys = append(keys, binding{"tab", "other game"})
	}
	return append(keys, binding{"esc", "back"})
}

func (i *invite) update(msg tea.Msg) tea.Cmd {
	if _, ok := msg.(woken); ok {
		if i.table != nil && i.visit.MayInvite() != nil {
			return i.leave() // the game has begun without waiting
		}
		i.list()
		return nil
	}
	switch key := keyOf(msg); key {
	case "esc":
		return i.leave()
	case "enter":
		return i.send()
	case "tab":
		i.game.move("down", len(visit.TableGames))
	case "up", "down":
		i.chosen.move(key, len(i.people))
	default:
		i.name.update(msg)
	}
	return nil
}

// list brings the people up to date. Those on the screen keep their rows, even if they
// have gone, so that Enter never invites somebody else.
func (i *invite) list() {
	const most = 60
	for _, person := range i.visit.Invitees() {
		row := slices.IndexFunc(i.people, func(p visit.Invitee) bool { return p.ID == person.ID })
		if row >= 0 {
			i.people[row] = person
		} else if len(i.people) < most {
			i.people = append(i.people, person)
		}
	}
}

func (i *invite) leave() tea.Cmd {
	if i.table == nil {
		return i.home()
	}
	return i.returnTo(i.table)
}

func (i *invite) send() tea.Cmd {
	name := i.name.value()
	if name == "" && len(i.people) > 0 {
		name = i.people[i.chosen].Name
	}
	invitee, err := i.visit.FindInvitee(name)
	if err == nil && i.table == nil {
		return i.goTo(visit.TableGames[i.game].WithInvitee(invitee.Name))
	}
	if err == nil {
		err = i.visit.Invite(invitee.Name)
	}
	if err != nil {
		i.problem = text.Sentence(err)
		return nil
	}
	return i.leave()
}

func (i *invite) view(room size) []string {
	lines := i.begin(room)
	if i.table == nil {
		lines = append(lines, "Game: "+i.accent.on(visit.TableGames[i.game].Name), "")
	}
	lines = append(append(lines, "Type a player's name:"), i.name.view(i.theme, room.width, 1)...)
	lines = append(lines, i.wrap(i.problem, room.width, i.bad)...)
	if len(i.people) == 0 {
		const advice = "There is nobody to invite just now. Every table has a code that you can send to a friend."
		return append(lines, i.wrap(advice, room.width, i.faint)...)
	}
	rows := make([]string, len(i.people))
	for n, person := range i.people {
		rows[n] = i.row(person.Name, n == int(i.chosen) && i.name.value() == "")
		if person.Busy {
			rows[n] = i.clip(rows[n]+i.faint.on(" (busy)"), room.width)
		}
	}
	lines = append(lines, "Or choose:")
	return append(lines, page(rows, int(i.chosen), room.height-len(lines))...)
}
