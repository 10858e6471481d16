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
	games  visit.Games // for a new table; nil if the player sits at one
	game   draw.Cursor
	people []visit.Invitee
}

func newInviter(s *shell.Shell, leave func()) *inviter {
	i := &inviter{}
	i.Form = shell.Form{
		Shell: s, Title: "Invite somebody", Help: shell.Keys{{"up/down", "move"}, {"enter", "invite"}, {"esc", "back"}},
		Field: draw.NewField(text.MaxNickname), Draw: i.draw, Leave: leave, Submit: i.send, Watch: i.list,
	}
	i.list()
	return i
}

// Invite returns the screen that opens a table for whomever the player invites. After a
// refusal it begins at the game that they tried, with the problem.
func Invite(s *shell.Shell, tried *engine.Kind, problem string) *shell.Form {
	i := newInviter(s, s.Home)
	i.games, i.Problem = s.Visit.Playable().AtTables(), problem
	i.game, i.Help = draw.Cursor(max(slices.Index(i.games, tried), 0)), slices.Insert(i.Help, 2, [2]string{"tab", "other game"})
	i.Press = func(key string) {
		if key == "tab" {
			i.game.Move("down", len(i.games))
		}
	}
	return &i.Form
}

func (i *inviter) send(name string) error {
	if name == "" && len(i.people) > 0 {
		name = i.people[i.Chosen].Name
	}
	invitee, err := i.Visit.FindInvitee(name)
	if err != nil {
		return err
	}
	if i.games != nil {
		i.Go(visit.TableWith(i.games[i.game], invitee.Name))
	} else if err = i.Visit.Invite(invitee.Name); err == nil {
		i.Leave()
	}
	return err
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
	room.Space()
	if i.games != nil {
		room.Put(i.Plain, "Game: ").Line(i.Accent, i.games[i.game].Name)
		room.Skip(1)
	}
	room.Line(i.Plain, "Type a player's name:")
	room.Field(i.Field, 1)
	room.Wrap(i.Bad, i.Problem)
	if len(i.people) == 0 {
		room.Wrap(i.Faint, "There is nobody to invite just now. Every table has a code that you can send to a friend.")
		return
	}
	room.Line(i.Plain, "Or choose:")
	for n := range room.Page(i.Rows, i.Chosen) {
		room.Item(n == int(i.Chosen) && i.Typed() == "", i.people[n].Name)
		if i.people[n].Busy {
			room.Put(i.Faint, " (busy)")
		}
		room.End()
	}
}
