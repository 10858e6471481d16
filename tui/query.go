package tui

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"sshgames/tui/draw"
	"sshgames/tui/shell"
)

// A query asks for one line of text, on a screen of its own.
type query struct {
	*shell.Shell
	back            shell.Screen
	heading, prompt string
	field           *draw.Field
	// answer returns where to go on to, or why the text will not do.
	answer  func(typed string) (next shell.Screen, problem string)
	problem string
}

func (q *query) Traits() shell.Traits { return shell.Traits{Title: q.heading, Focus: q.field} }

func (q *query) Keys() shell.Keys { return shell.Keys{{"enter", "go on"}, {"esc", "back"}} }

func (q *query) Update(msg tea.Msg) {
	switch draw.KeyOf(msg) {
	case "esc":
		q.Show(q.back)
	case "enter":
		q.submit(strings.TrimSpace(q.field.Value()))
	default:
		q.field.Edit(msg)
	}
}

func (q *query) submit(typed string) {
	if typed == "" {
		return
	}
	next, problem := q.answer(typed)
	q.problem = problem
	if problem != "" {
		return
	}
	q.Show(next)
}

func (q *query) View(room draw.Size) []string {
	return slices.Concat(room.Gap(), q.Plain.Wrap(q.prompt, room.Width), q.field.View(q.Theme, room.Width, 2), q.Bad.Wrap(q.problem, room.Width))
}
