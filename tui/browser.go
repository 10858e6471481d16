package tui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"sshgames/internal/text"
	"sshgames/kb"
)

// browser shows one part of the shared tree, as deep as the window allows.
type browser struct {
	*app
	above   []kb.Answer
	entries []kb.Entry        // the first is the top of the part shown
	credits map[string]string // by animal
	notice  string
	chosen  cursor
}

func (a *app) ShowTree() tea.Cmd { return a.browse("") }

// browse shows a part of the tree, under the question that leads to it.
func (a *app) browse(route kb.Route) tea.Cmd {
	b := &browser{app: a}
	b.look(parent(route), route)
	return a.show(b)
}

func parent(r kb.Route) kb.Route { return r[:max(len(r)-1, 0)] }

func (b *browser) look(top, chosen kb.Route) {
	const otherLines = 9
	b.above, b.entries = b.visit.Look(top, min(b.window.height, largest.height)-otherLines)
	b.credits = map[string]string{}
	for _, e := range b.entries {
		if teacher := b.visit.TeacherOf(e.Animal); teacher != "" {
			b.credits[e.Animal] = " from " + teacher
		}
	}
	b.chosen = cursor(max(slices.IndexFunc(b.entries, func(e kb.Entry) bool { return e.Route == chosen }), 0))
}

func (b *browser) title() string { return "The tree" }

func (b *browser) keys() []binding {
	return []binding{{b.upDown, "move"}, {b.leftRight, "out/in"}, {"/", "search"}, {"n", "newest"}, {"!", "report"}, {"esc", "menu"}}
}

func (b *browser) update(msg tea.Msg) tea.Cmd {
	top, chosen := b.entries[0].Route, b.entries[b.chosen]
	if _, resized := msg.(tea.WindowSizeMsg); resized {
		b.look(top, chosen.Route)
	}
	b.notice = ""
	switch key := keyOf(msg); key {
	case "esc", "q":
		return b.home()
	case "!":
		b.notice = b.visit.Report(chosen.Step)
	case "/":
		return b.show(&finder{app: b.app, back: b, field: newField(text.MaxAnimal)})
	case "n":
		return b.openNewest(b)
	case "left", "h", "backspace":
		b.look(parent(top), top)
	case "right", "l", "enter":
		if chosen.Question != "" {
			b.look(chosen.Route, chosen.Route.Then(true))
		}
	default:
		b.chosen.move(key, len(b.entries))
	}
	return nil
}

func (b *browser) view(room size) []string {
	s := b.visit.Stats()
	summary := fmt.Sprintf("%s, %s, depth %d, %s, %.0f%% won",
		text.Count(s.Animals, "animal"), text.Count(s.Questions, "question"), s.Depth, text.Count(s.Games, "game"), 100*s.ShareWon)
	lines := []string{b.faint.on(b.clip(cmp.Or(b.notice, summary), room.width)), "", ""}
	for i, a := range b.above[max(len(b.above)-2, 0):] {
		lines[1+i] = "  " + b.faint.on(b.clip(a.Question, room.width-6)) + " " + b.reply(a.Reply)
	}
	rows := make([]string, len(b.entries))
	for i, e := range b.entries {
		rows[i] = b.entry(e, i == int(b.chosen), room.width)
	}
	return append(lines, page(rows, int(b.chosen), room.height-len(lines))...)
}

func (b *browser) entry(e kb.Entry, chosen bool, width int) string {
	var branches strings.Builder
	below := e.Route[len(b.entries[0].Route):]
	for i, turn := range below {
		switch yes := turn == 'y'; {
		case i < len(below)-1 && yes:
			branches.WriteString(b.down + " ")
		case i < len(below)-1:
			branches.WriteString("  ")
		case yes:
			branches.WriteString(b.tee + " " + b.reply(kb.Yes) + " ")
		default:
			branches.WriteString(b.elbow + " " + b.reply(kb.No) + "  ")
		}
	}
	mark, label, note := "  ", e.Question, fmt.Sprintf(" (%d)", e.Leaves)
	if e.Animal != "" {
		label, note = b.strong.on(e.Animal), b.credits[e.Animal]
	}
	if chosen {
		mark, label = b.accent.on(b.pointer)+" ", b.accent.on(e.Question, e.Animal)
	}
	return b.clip(mark+branches.String()+label+b.faint.on(note), width)
}
