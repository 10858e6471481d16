package tui

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"sshgames/kb"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
)

const maxFound = 100

// finder is a list of entries to jump to in the browser: the results of a search
// as it is typed, or the newest lessons.
type finder struct {
	*shell.Shell
	back    *browser
	field   *draw.Field // nil for the lessons
	query   string      // that found is for
	found   []kb.Entry
	lessons []kb.Lesson
	chosen  draw.Cursor
}

func (f *finder) Traits() shell.Traits {
	if f.field == nil {
		return shell.Traits{Title: "Newest lessons"}
	}
	return shell.Traits{Title: "Search", Focus: f.field}
}

func (f *finder) Keys() shell.Keys {
	return shell.Keys{{"up/down", "move"}, {"enter", "show"}, {"esc", "back"}}
}

// search brings found up to date. It runs once a frame and not once a key, so a
// burst of input costs one search.
func (f *finder) search() {
	if f.field != nil && f.query != f.field.Value() {
		f.query, f.found, f.chosen = f.field.Value(), nil, 0
		if f.query != "" {
			f.found = f.Visit.Search(f.query, maxFound)
		}
	}
}

func (f *finder) Update(msg tea.Msg) {
	switch key := draw.KeyOf(msg); {
	case key == "esc":
		f.Show(f.back)
	case key == "enter":
		f.jump()
	case key == "up" || key == "down" || f.field == nil:
		f.chosen.Move(key, len(f.found)+len(f.lessons))
	default:
		f.field.Edit(msg)
	}
}

func (f *finder) jump() {
	f.search()
	switch {
	case len(f.found) > 0:
		f.Show(newBrowser(f.Shell, f.found[f.chosen].Route))
	case len(f.lessons) > 0:
		if found := f.Visit.Search(f.lessons[f.chosen].Animal, 1); len(found) > 0 {
			f.Show(newBrowser(f.Shell, found[0].Route))
		}
	}
}

func (f *finder) View(room draw.Size) []string {
	f.search()
	var lines, rows []string
	if f.field != nil {
		lines = append(f.field.View(f.Theme, room.Width, 1), "")
	}
	for i, e := range f.found {
		rows = append(rows, f.Row(f.Clip(e.Question+e.Animal, room.Width-2), i == int(f.chosen)))
	}
	for i, l := range f.lessons {
		row := l.At.Format(time.DateOnly) + " " + l.Animal + " from " + l.Teacher.Name + ": " + l.Question + " " + kb.ReplyOf(l.Yes).String()
		rows = append(rows, f.Row(f.Clip(row, room.Width-2), i == int(f.chosen)))
	}
	switch {
	case len(rows) > 0:
	case f.field == nil:
		rows = []string{"Nobody has taught me anything yet."}
	case f.query == "":
		rows = []string{f.Faint.On(f.Visit.Subject().Say("Type part of an animal or a question."))}
	default:
		rows = []string{"Nothing in the tree matches."}
	}
	return append(lines, draw.Page(rows, int(f.chosen), room.Height-len(lines))...)
}
