package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"sshgames/internal/text"
)

type rename struct {
	*app
	name    *field
	problem string
}

func (a *app) openRename() tea.Cmd { return a.show(&rename{app: a, name: newField(text.MaxNickname)}) }

func (r *rename) title() string { return "Your name" }

func (r *rename) keys() []binding {
	if r.visit.Player().Guest {
		return []binding{{"esc", "menu"}}
	}
	return []binding{{"enter", "save"}, {"esc", "menu"}}
}

func (r *rename) update(msg tea.Msg) tea.Cmd {
	switch keyOf(msg) {
	case "esc":
		return r.home()
	case "enter":
		err := r.visit.ChangeName(r.name.value())
		if err == nil {
			return r.home()
		}
		r.problem = text.Sentence(err)
	default:
		r.name.update(msg)
	}
	return nil
}

func (r *rename) view(room size) []string {
	player := r.visit.Player()
	if player.Guest {
		return append(room.gap(), r.wrap(r.visit.Greeting(), room.width, r.plain)...)
	}
	return slices.Concat(room.gap(), r.wrap("You are "+player.Name+". What should I call you?", room.width, r.plain),
		r.name.view(r.theme, room.width, 2), r.wrap(r.problem, room.width, r.bad))
}
