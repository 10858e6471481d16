package tui

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
)

// A query asks for one line of text, on a screen of its own.
type query struct {
	*app
	back            screen
	heading, prompt string
	field           *field
	// answer returns where to go on to, or why the text will not do.
	answer  func(typed string) (next screen, problem string)
	problem string
}

func (q *query) title() string { return q.heading }

func (q *query) keys() []binding { return []binding{{"enter", "go on"}, {"esc", "back"}} }

func (q *query) update(msg tea.Msg) tea.Cmd {
	switch keyOf(msg) {
	case "esc":
		return q.show(q.back)
	case "enter":
		return q.submit(strings.TrimSpace(q.field.value()))
	}
	q.field.update(msg)
	return nil
}

func (q *query) submit(typed string) tea.Cmd {
	if typed == "" {
		return nil
	}
	next, problem := q.answer(typed)
	q.problem = problem
	if problem != "" {
		return nil
	}
	return q.show(next)
}

func (q *query) view(room size) []string {
	return slices.Concat(room.gap(), q.wrap(q.prompt, room.width, q.plain), q.field.view(q.theme, room.width, 2), q.wrap(q.problem, room.width, q.bad))
}
