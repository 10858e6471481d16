package tui

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"sshgames/kb"
)

const maxFound = 100

// finder is a list of entries to jump to in the browser: the results of a search
// as it is typed, or the newest lessons.
type finder struct {
	*app
	back    *browser
	field   *field // nil for the lessons
	query   string // that found is for
	found   []kb.Entry
	lessons []kb.Lesson
	chosen  cursor
}

func (a *app) openNewest(back *browser) tea.Cmd {
	return a.show(&finder{app: a, back: back, lessons: a.visit.Lessons(maxFound)})
}

func (f *finder) title() string {
	if f.field == nil {
		return "Newest lessons"
	}
	return "Search"
}

func (f *finder) keys() []binding {
	return []binding{{"up/down", "move"}, {"enter", "show"}, {"esc", "back"}}
}

// search brings found up to date. It runs once a frame and not once a key, so a
// burst of input costs one search.
func (f *finder) search() {
	if f.field != nil && f.query != f.field.value() {
		f.query, f.found, f.chosen = f.field.value(), nil, 0
		if f.query != "" {
			f.found = f.visit.Search(f.query, maxFound)
		}
	}
}

func (f *finder) update(msg tea.Msg) tea.Cmd {
	switch key := keyOf(msg); {
	case key == "esc":
		return f.show(f.back)
	case key == "enter":
		return f.jump()
	case key == "up" || key == "down" || f.field == nil:
		f.chosen.move(key, len(f.found)+len(f.lessons))
	default:
		f.field.update(msg)
	}
	return nil
}

func (f *finder) jump() tea.Cmd {
	f.search()
	switch {
	case len(f.found) > 0:
		return f.browse(f.found[f.chosen].Route)
	case len(f.lessons) > 0:
		if found := f.visit.Search(f.lessons[f.chosen].Animal, 1); len(found) > 0 {
			return f.browse(found[0].Route)
		}
	}
	return nil
}

func (f *finder) view(room size) []string {
	f.search()
	var lines, rows []string
	if f.field != nil {
		lines = append(f.field.view(f.theme, room.width, 1), "")
	}
	for i, e := range f.found {
		rows = append(rows, f.row(f.clip(e.Question+e.Animal, room.width-2), i == int(f.chosen)))
	}
	for i, l := range f.lessons {
		row := l.At.Format(time.DateOnly) + " " + l.Animal + " from " + l.Teacher.Name + ": " + l.Question + " " + kb.ReplyOf(l.Yes).String()
		rows = append(rows, f.row(f.clip(row, room.width-2), i == int(f.chosen)))
	}
	switch {
	case len(rows) > 0:
	case f.field == nil:
		rows = []string{"Nobody has taught me anything yet."}
	case f.query == "":
		rows = []string{f.faint.on("Type part of an animal or a question.")}
	default:
		rows = []string{"Nothing in the tree matches."}
	}
	return append(lines, page(rows, int(f.chosen), room.height-len(lines))...)
}
