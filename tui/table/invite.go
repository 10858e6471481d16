package table

import (
	"slices"

	"sshgames/engine"
	"sshgames/internal/text"
	"sshgames/internal/visit"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
)

// inviter chooses a player to invite: from those who are online, or by name.
type inviter struct {
	shell.Form
	people []visit.Invitee
}

func newInviter(s *shell.Shell, leave func(), send func(name string) error) *inviter {
	i := &inviter{Form: shell.Form{
		Shell: s, Title: "Invite somebody", Leave: leave, Field: draw.NewField(text.MaxNickname),
		Help: shell.Keys{{"up/down", "move"}, {"enter", "invite"}, {"esc", "back"}},
	}}
	i.Watch, i.Submit = i.list, func(name string) error {
		if name == "" && len(i.people) > 0 {
			name = i.people[i.Chosen].Name
		}
		invitee, err := s.Visit.FindInvitee(name)
		if err != nil {
			return err
		}
		return send(invitee.Name)
	}
	i.list()
	return i
}

// invite offers a seat at this table.
func (t *Table) invite(leave func()) shell.Screen {
	i := newInviter(t.Shell, leave, func(name string) error {
		err := t.Visit.Invite(name)
		if err == nil {
			leave()
		}
		return err
	})
	i.Draw = func(room *draw.Pane) {
		room.Space()
		i.draw(room)
	}
	return i
}

// Invite returns the screen that opens a table for whomever the player invites. After a
// refusal it begins at the game that they tried, with the problem.
func Invite(s *shell.Shell, tried *engine.Kind, problem string) *shell.Form {
	games := s.Visit.Playable().AtTables()
	game := max(slices.Index(games, tried), 0)
	i := newInviter(s, s.Home, func(name string) error {
		s.Go(visit.TableWith(games[game], name))
		return nil
	})
	i.Problem, i.Help = problem, slices.Insert(i.Help, 2, [2]string{"tab", "other game"})
	i.Press = func(key string) {
		if key == "tab" {
			game = (game + 1) % len(games)
		}
	}
	i.Draw = func(room *draw.Pane) {
		room.Space()
		room.Put(s.Plain, "Game: ").Lines(s.Accent, games[game].Name, "")
		i.draw(room)
	}
	return &i.Form
}

// list brings the people up to date. Those on the screen keep their rows, even if they
// have gone, so that Enter never invites somebody else.
func (i *inviter) list() {
	const most = 60
	for _, person := range i.Visit.Invitees() {
		row := slices.IndexFunc(i.people, func(p visit.Invitee) bool { return p.ID == person.ID })
		if row >= 0 {
			i.people[row] = person
		} else if len(i.people) < most {
			i.people = append(i.people, person)
		}
	}
	i.Rows = len(i.people)
}

func (i *inviter) draw(room *draw.Pane) {
	room.Line(i.Plain, "Type a player's name:")
	room.Field(i.Field, 1)
	room.Wrap(i.Bad, i.Problem)
	if len(i.people) == 0 {
		room.Wrap(i.Faint, "There is nobody to invite just now. Every table has a code that you can send to a friend.")
		return
	}
	room.Line(i.Plain, "Or choose:")
	for n := range room.Page(i.Rows, i.Chosen) {
		if room.Item(n == int(i.Chosen) && i.Typed() == "", i.people[n].Name); i.people[n].Busy {
			room.Put(i.Faint, " (busy)")
		}
		room.End()
	}
}
