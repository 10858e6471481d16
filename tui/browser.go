package tui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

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
		b.Show(&finder{Shell: b.Shell, back: b, field: draw.NewField(text.MaxAnimal)})
	case "n":
		b.Show(&finder{Shell: b.Shell, back: b, lessons: b.Visit.Lessons(maxFound)})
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

func (b *browser) View(room draw.Size) []string {
	s := b.Visit.Stats()
	summary := fmt.Sprintf("%s, %s, depth %d, %s, %.0f%% won",
		b.Visit.Subject().Count(s.Animals), text.Count(s.Questions, "question"), s.Depth, text.Count(s.Games, "game"), 100*s.ShareWon)
	lines := []string{b.Faint.On(b.Clip(cmp.Or(b.notice, summary), room.Width)), "", ""}
	for i, a := range b.above[max(len(b.above)-2, 0):] {
		lines[1+i] = "  " + b.Faint.On(b.Clip(a.Question, room.Width-6)) + " " + b.Reply(a.Reply)
	}
	rows := make([]string, len(b.entries))
	for i, e := range b.entries {
		rows[i] = b.entry(e, i == int(b.chosen), room.Width)
	}
	return append(lines, draw.Page(rows, int(b.chosen), room.Height-len(lines))...)
}

func (b *browser) entry(e kb.Entry, chosen bool, width int) string {
	var branches strings.Builder
	below := e.Route[len(b.entries[0].Route):]
	for i, turn := range below {
		switch yes := turn == 'y'; {
		case i < len(below)-1 && yes:
			branches.WriteString(b.Down + " ")
		case i < len(below)-1:
			branches.WriteString("  ")
		case yes:
			branches.WriteString(b.Tee + " " + b.Reply(kb.Yes) + " ")
		default:
			branches.WriteString(b.Elbow + " " + b.Reply(kb.No) + "  ")
		}
	}
	mark, label, note := "  ", e.Question, fmt.Sprintf(" (%d)", e.Leaves)
	if e.Animal != "" {
		label, note = b.Strong.On(e.Animal), b.credits[e.Animal]
	}
	if chosen {
		mark, label = b.Accent.On(b.Pointer)+" ", b.Accent.On(e.Question+e.Animal)
	}
	return b.Clip(mark+branches.String()+label+b.Faint.On(note), width)
}
