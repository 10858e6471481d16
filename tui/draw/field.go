package draw

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"sshgames/internal/transport/terminal"
)

// caretMark stands at the caret in a field's lines, wherever a screen then puts them.
// It has the form of a style, so it takes no room.
const caretMark = "\x1b[?m"

// A Field is one line of text being typed. Long text wraps.
type Field struct {
	*terminal.Line
	focused bool
}

// NewField leaves room past the limit, so that too long a text is refused with
// the reason and not cut short unnoticed.
func NewField(limit int) *Field { return &Field{Line: terminal.NewLine(limit + 20)} }

// Value returns what has been typed.
func (f *Field) Value() string {
	typed, _ := f.Text()
	return typed
}

// View draws the field in at most so many rows, among them the caret's.
func (f *Field) View(t *Theme, width, rows int) []string {
	typed, caret := f.Text()
	typed += " " // for the caret to stand on
	var lines []string
	line, used, caretLine := t.Accent.On(t.Pointer)+" ", 2, 0
	from := 0 // where the part of typed begins that is not in line yet
	for at := 0; at < len(typed); {
		size, cells := terminal.Next(typed[at:])
		if used+cells > width {
			lines = append(lines, line+typed[from:at])
			line, from, used = "  ", at, 2
		}
		if at <= caret && caret < at+size {
			caretLine = len(lines)
			if f.focused {
				line, from = line+typed[from:at]+caretMark, at
			}
		}
		at, used = at+size, used+cells
	}
	return Page(append(lines, line+typed[from:]), caretLine, rows)
}

// FindCaret calls view, and returns its lines with where the field's caret is among them.
func (f *Field) FindCaret(view func() []string) ([]string, terminal.Caret) {
	f.focused = true
	lines := view()
	f.focused = false
	for y, line := range lines {
		if before, after, found := strings.Cut(line, caretMark); found {
			lines[y] = before + after
			return lines, terminal.Caret{Position: tea.Position{X: Cells(before), Y: y}, Shown: true}
		}
	}
	return lines, terminal.Caret{}
}
