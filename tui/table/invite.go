package table

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"sshgames/engine"
	"sshgames/internal/text"
	"sshgames/internal/visit"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
)

// invite chooses a player to invite: from those who are online, or by name.
type invite struct {
	*shell.Shell
	table   shell.Screen // where the player sits, or nil if a table is to be opened
	game    draw.Cursor  // among the games, for that new table
	games   visit.Games
	name    *draw.Field
	problem string
	people  []visit.Invitee
	chosen  draw.Cursor
}

func newInvite(s *shell.Shell, table shell.Screen) *invite {
	return &invite{Shell: s, table: table, games: s.Visit.Playable().AtTables(), name: draw.NewField(text.MaxNickname), people: s.Visit.Invitees()}
}

// Invite returns the screen that opens a table for whomever the player invites. After a
// refusal it begins at the game that they tried, with the problem.
func Invite(s *shell.Shell, tried *engine.Kind, problem string) shell.Screen {
	i := newInvite(s, nil)
	i.problem, i.game = problem, draw.Cursor(max(slices.Index(i.games, tried), 0))
	return i
}

func (i *invite) Traits() shell.Traits {
	return shell.Traits{Title: "Invite somebody", Focus: i.name, Lobby: true}
}

func (i *invite) Keys() shell.Keys {
	keys := shell.Keys{{"up/down", "move"}, {"enter", "invite"}}
	if i.table == nil {
		keys = keys.With("tab", "other game")
	}
	return keys.With("esc", "back")
}

func (i *invite) Update(msg tea.Msg) {
	if _, ok := msg.(shell.Woken); ok {
		i.list()
		return
	}
	switch key := draw.KeyOf(msg); key {
	case "esc":
		i.leave()
	case "enter":
		i.send()
	case "tab":
		i.game.Move("down", len(i.games))
	case "up", "down":
		i.chosen.Move(key, len(i.people))
	default:
		i.name.Edit(msg)
	}
}

// list brings the people up to date. Those on the screen keep their rows, even if they
// have gone, so that Enter never invites somebody else.
func (i *invite) list() {
	const most = 60
	for _, person := range i.Visit.Invitees() {
		row := slices.IndexFunc(i.people, func(p visit.Invitee) bool { return p.ID == person.ID })
		if row >= 0 {
			i.people[row] = person
		} else if len(i.people) < most {
			i.people = append(i.people, person)
		}
	}
}

func (i *invite) leave() {
	if i.table == nil {
		i.Home()
		return
	}
	i.Return(i.table)
}

func (i *invite) send() {
	name := i.name.Value()
	if name == "" && len(i.people) > 0 {
		name = i.people[i.chosen].Name
	}
	invitee, err := i.Visit.FindInvitee(name)
	if err == nil && i.table == nil {
		i.Go(visit.TableWith(i.games[i.game], invitee.Name))
		return
	}
	if err == nil {
		err = i.Visit.Invite(invitee.Name)
	}
	if err != nil {
		i.problem = text.Sentence(err)
		return
	}
	i.leave()
}

func (i *invite) View(room draw.Size) []string {
	lines := room.Gap()
	if i.table == nil {
		lines = append(lines, "Game: "+i.Accent.On(i.games[i.game].Name), "")
	}
	lines = append(append(lines, "Type a player's name:"), i.name.View(i.Theme, room.Width, 1)...)
	lines = append(lines, i.Bad.Wrap(i.problem, room.Width)...)
	if len(i.people) == 0 {
		const advice = "There is nobody to invite just now. Every table has a code that you can send to a friend."
		return append(lines, i.Faint.Wrap(advice, room.Width)...)
	}
	rows := make([]string, len(i.people))
	for n, person := range i.people {
		rows[n] = i.Row(person.Name, n == int(i.chosen) && i.name.Value() == "")
		if person.Busy {
			rows[n] = i.Clip(rows[n]+i.Faint.On(" (busy)"), room.Width)
		}
	}
	lines = append(lines, "Or choose:")
	return append(lines, draw.Page(rows, int(i.chosen), room.Height-len(lines))...)
}
