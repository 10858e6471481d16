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
	typed += " " // for the caret to stand on
	var lines []string
	var line strings.Builder
	line.WriteString(t.accent.on(t.pointer) + " ")
	used, caretLine := 2, 0
	for at := 0; at < len(typed); {
		size, cells := terminal.Next(typed[at:])
		if used+cells > width {
			lines, used = append(lines, line.String()), 2
			line.Reset()
			line.WriteString("  ")
		}
		if at <= caret && caret < at+size {
			caretLine = len(lines)
			if f.focused {
				line.WriteString(caretMark)
			}
		}
		line.WriteString(typed[at : at+size])
		at, used = at+size, used+cells
	}
	return page(append(lines, line.String()), caretLine, rows)
}

// takeCaret removes the mark from lines, and returns where it was, or nil.
func takeCaret(lines []string) *tea.Cursor {
	for y, line := range lines {
		if before, after, found := strings.Cut(line, caretMark); found {
			lines[y] = before + after
			return tea.NewCursor(cells(before), y)
		}
	}
	return nil
}
