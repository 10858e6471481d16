package draw

import (
	tea "charm.land/bubbletea/v2"

	"sshgames/internal/transport/terminal"
)

// A Field is one line of text being typed. Long text wraps.
type Field struct {
	*terminal.Line
	Prompt string // shows while it is empty
}

// NewField leaves room past the limit, so that too long a text is refused with
// the reason and not cut short unnoticed.
func NewField(limit int) *Field { return &Field{Line: terminal.NewLine(limit + 20)} }

// Value returns what has been typed.
func (f *Field) Value() string {
	typed, _ := f.Text()
	return typed
}

// Field draws a field in at most so many rows, among them the caret's.
func (p *Pane) Field(f *Field, rows int) {
	const indent = 2
	typed, offset := f.Text()
	typed += " " // for the caret to stand on
	var caret tea.Position
	breaks, used := []int{0}, indent
	for at := 0; at < len(typed); {
		size, cells := terminal.Next(typed[at:])
		if used+cells > p.Width {
			breaks, used = append(breaks, at), indent
		}
		if at <= offset {
			caret = tea.Position{X: used, Y: len(breaks) - 1}
		}
		at, used = at+size, used+cells
	}
	breaks = append(breaks, len(typed))
	room := p.Take(rows)
	for i := range room.Page(len(breaks)-1, Cursor(caret.Y)) {
		if x, y, shown := room.locate(); shown && i == caret.Y && f == p.canvas.focus {
			p.canvas.caret = terminal.Caret{Position: tea.Position{X: x + caret.X, Y: y}, Shown: true}
		}
		if i == 0 {
			room.Put(p.Accent, p.Pointer)
		}
		room.To(indent).Put(p.Plain, typed[breaks[i]:breaks[i+1]])
		if f.Value() == "" {
			room.Put(p.Faint, f.Prompt)
		}
		room.End()
	}
}
