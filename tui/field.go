package tui

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"sshgames/internal/transport/terminal"
)

// caretMark stands at the caret in a field's lines, wherever a screen then puts them.
// It has the form of a style, so it takes no room. The frame takes it out.
const caretMark = "\x1b[?m"

// A field is one line of text being typed. Long text wraps.
type field struct {
	line    *terminal.Line
	focused bool // set while the frame is drawn, if keys go to this field
}

// newField leaves room past the limit, so that too long a text is refused with
// the reason and not cut short unnoticed.
func newField(limit int) *field { return &field{line: terminal.NewLine(limit + 20)} }

func (f *field) value() string {
	typed, _ := f.line.Text()
	return typed
}

func (f *field) set(s string) { f.line.Set(s) }

func (f *field) update(msg tea.Msg) { f.line.Edit(msg) }

// view draws the field in at most rows lines, among them the caret's.
func (f *field) view(t *theme, width, rows int) []string {
	typed, caret := f.line.Text()
	typed = t.cat(typed, " ") // for the caret to stand on
	lines, line := t.stack(), t.cat(t.accent.on(t.pointer), " ")
	used, caretLine := 2, 0
	from := 0 // in typed, of what line still lacks
	for at := 0; at < len(typed); {
		size, cells := terminal.Next(typed[at:])
		if used+cells > width {
			lines = append(lines, t.cat(line, typed[from:at]))
			line, from, used = "  ", at, 2
		}
		if at <= caret && caret < at+size {
			caretLine = len(lines)
			if f.focused {
				line, from = t.cat(line, typed[from:at], caretMark), at
			}
		}
		at, used = at+size, used+cells
	}
	return page(append(lines, t.cat(line, typed[from:])), caretLine, rows)
}

// takeCaret removes the mark from lines, and returns where it was.
func (a *arena) takeCaret(lines []string) terminal.Caret {
	for y, line := range lines {
		if before, after, found := strings.Cut(line, caretMark); found {
			lines[y] = a.cat(before, after)
			return terminal.Caret{Position: tea.Position{X: cells(before), Y: y}, Shown: true}
		}
	}
	return terminal.Caret{}
}
