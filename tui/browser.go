package tui

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"sshgames/internal/text"
	"sshgames/kb"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
)

// browser shows one part of the shared tree, as deep as the window allows.
type browser struct {
	*shell.Shell
	above   []kb.Answer
	entries []kb.Entry        // the first is the top of the part shown
	credits map[string]string // by animal
	notice  string
	chosen  draw.Cursor
}

// newBrowser shows a part of the tree, under the question that leads to it.
func newBrowser(s *shell.Shell, route kb.Route) *browser {
	b := &browser{Shell: s}
	b.look(parent(route), route)
	return b
}

func parent(r kb.Route) kb.Route { return r[:max(len(r)-1, 0)] }

func (b *browser) look(top, chosen kb.Route) {
	const otherLines = 9
	b.above, b.entries = b.Visit.Look(top, min(b.Window.Height, shell.MostRows)-otherLines)
	b.credits = map[string]string{}
	for _, e := range b.entries {
		if teacher := b.Visit.TeacherOf(e.Animal); teacher != "" {
			b.credits[e.Animal] = " from " + teacher
		}
	}
	b.chosen = draw.Cursor(max(slices.IndexFunc(b.entries, func(e kb.Entry) bool { return e.Route == chosen }), 0))
}

func (b *browser) Traits() shell.Traits { return shell.Traits{Title: "The tree"} }

func (b *browser) Keys() shell.Keys {
	return shell.Keys{{b.UpDown, "move"}, {b.LeftRight, "out/in"}, {"/", "search"}, {"n", "newest"}, {"!", "report"}, {"esc", "menu"}}
}

func (b *browser) Update(msg tea.Msg) {
	top, chosen := b.entries[0].Route, b.entries[b.chosen]
	if _, resized := msg.(tea.WindowSizeMsg); resized {
		b.look(top, chosen.Route)
	}
	b.notice = ""
	switch key := draw.KeyOf(msg); key {
	case "esc", "q":
		b.Home()
	case "!":
		b.notice = b.Visit.Report(chosen.Step)
	case "/":
		b.Show(b.search())
	case "n":
		b.Show(b.lessons())
	case "left", "h", "backspace":
		b.look(parent(top), top)
	case "right", "l", "enter":
		if chosen.Question != "" {
			b.look(chosen.Route, chosen.Route.Then(true))
		}
	default:
		b.chosen.Move(key, len(b.entries))
	}
}

func (b *browser) View(room *draw.Pane) {
	s := b.Visit.Stats()
	summary := fmt.Sprintf("%s, %s, depth %d, %s, %.0f%% won",
		b.Visit.Subject().Count(s.Animals), text.Count(s.Questions, "question"), s.Depth, text.Count(s.Games, "game"), 100*s.ShareWon)
	room.Line(b.Faint, cmp.Or(b.notice, summary))
	for _, a := range draw.Last(b.above, 2) {
		room.Answered(a)
	}
	room.Skip(3 - room.Row)
	for i := range room.Page(len(b.entries), b.chosen) {
		b.entry(room, b.entries[i], i == int(b.chosen))
	}
}

func (b *browser) entry(room *draw.Pane, e kb.Entry, chosen bool) {
	style, note := b.Plain, fmt.Sprintf(" (%d)", e.Leaves)
	if e.Animal != "" {
		style, note = b.Strong, b.credits[e.Animal]
	}
	if chosen {
		style = b.Accent
	}
	room.Item(chosen, "")
	below := e.Route[len(b.entries[0].Route):]
	for i, turn := range below {
		switch yes := turn == 'y'; {
		case i < len(below)-1 && yes:
			room.Put(b.Plain, b.Down, " ")
		case i < len(below)-1:
			room.Put(b.Plain, "  ")
		case yes:
			room.Put(b.Plain, b.Tee, " ").Reply(kb.Yes).Put(b.Plain, " ")
		default:
			room.Put(b.Plain, b.Elbow, " ").Reply(kb.No).Put(b.Plain, "  ")
		}
	}
	room.Put(style, e.Question, e.Animal).Line(b.Faint, note)
}

const maxFound = 100

// finder is a list of entries to jump to.
func (b *browser) finder(title string) *shell.Form {
	keys := shell.Keys{{"up/down", "move"}, {"enter", "show"}, {"esc", "back"}}
	return &shell.Form{Shell: b.Shell, Title: title, Help: keys, Leave: b.Resume(b)}
}

// search finds entries as the player types. It looks once a frame and not once a key, so a
// burst of input costs one search.
func (b *browser) search() shell.Screen {
	var found []kb.Entry
	f, query := b.finder("Search"), ""
	look := func() {
		if query != f.Typed() {
			if query, found = f.Typed(), nil; query != "" {
				found = b.Visit.Search(query, maxFound)
			}
			f.Chosen, f.Rows = 0, len(found)
		}
	}
	f.Field = draw.NewField(text.MaxAnimal)
	f.Submit = func(string) error {
		look()
		if len(found) > 0 {
			b.Show(newBrowser(b.Shell, found[f.Chosen].Route))
		}
		return nil
	}
	f.Draw = func(room *draw.Pane) {
		look()
		room.Field(f.Field, 1)
		room.Skip(1)
		if query == "" {
			room.Line(b.Faint, b.Visit.Subject().Say("Type part of an animal or a question."))
		} else if len(found) == 0 {
			room.Line(b.Plain, "Nothing in the tree matches.")
		}
		for i := range room.Page(f.Rows, f.Chosen) {
			room.Item(i == int(f.Chosen), found[i].Question+found[i].Animal).End()
		}
	}
	return f
}

func (b *browser) lessons() shell.Screen {
	f, lessons := b.finder("Newest lessons"), b.Visit.Lessons(maxFound)
	if len(lessons) == 0 {
		f.Draw = func(room *draw.Pane) { room.Line(b.Plain, "Nobody has taught me anything yet.") }
		return f
	}
	f.Rows = len(lessons)
	f.Submit = func(string) error {
		if found := b.Visit.Search(lessons[f.Chosen].Animal, 1); len(found) > 0 {
			b.Show(newBrowser(b.Shell, found[0].Route))
		}
		return nil
	}
	f.Draw = func(room *draw.Pane) {
		for i := range room.Page(f.Rows, f.Chosen) {
			l := lessons[i]
			day := l.At.Format(time.DateOnly)
			row := fmt.Sprintf("%s %s from %s: %s %v", day, l.Animal, l.Teacher.Name, l.Question, kb.ReplyOf(l.Yes))
			room.Item(i == int(f.Chosen), row).End()
		}
	}
	return f
}
