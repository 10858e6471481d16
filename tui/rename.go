package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"sshgames/internal/text"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
)

type rename struct {
	*shell.Shell
	name    *draw.Field
	problem string
}

func newRename(s *shell.Shell) *rename {
	return &rename{Shell: s, name: draw.NewField(text.MaxNickname)}
}

func (r *rename) Traits() shell.Traits {
	traits := shell.Traits{Title: "Your name"}
	if !r.Visit.Player().Guest {
		traits.Focus = r.name
	}
	return traits
}

func (r *rename) Keys() shell.Keys {
	if r.Visit.Player().Guest {
		return shell.Keys{{"esc", "menu"}}
	}
	return shell.Keys{{"enter", "save"}, {"esc", "menu"}}
}

func (r *rename) Update(msg tea.Msg) {
	switch draw.KeyOf(msg) {
	case "esc":
		r.Home()
	case "enter":
		err := r.Visit.ChangeName(r.name.Value())
		if err == nil {
			r.Home()
			return
		}
		r.problem = text.Sentence(err)
	default:
		r.name.Edit(msg)
	}
}

func (r *rename) View(room draw.Size) []string {
	player := r.Visit.Player()
	if player.Guest {
		return append(room.Gap(), r.Plain.Wrap(r.Visit.Greeting(), room.Width)...)
	}
	return slices.Concat(room.Gap(), r.Plain.Wrap("You are "+player.Name+". What should I call you?", room.Width),
		r.name.View(r.Theme, room.Width, 2), r.Bad.Wrap(r.problem, room.Width))
}
