package tui

import (
	"strings"
	"unicode"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"sshgames/internal/text"
)

// A field is one line of text being typed. Bubbles does the editing, and the
// drawing is ours, so that long text wraps and nothing blinks.
type field struct{ input textinput.Model }

// newField leaves room past the limit, so that too long a text is refused with
// the reason and not cut short unnoticed.
func newField(limit int) *field {
	input := textinput.New()
	input.CharLimit = limit + 20
	input.KeyMap.Paste.SetEnabled(false) // it would read the server's clipboard
	input.SetVirtualCursor(false)
	input.Focus()
	return &field{input}
}

func (f *field) value() string { return f.input.Value() }

func (f *field) set(s string) {
	f.input.SetValue(s)
	f.input.CursorEnd()
}

func (f *field) update(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.PasteMsg:
		f.input, _ = f.input.Update(tea.PasteMsg{Content: text.Clean(msg.Content)})
	case tea.KeyPressMsg:
		if !strings.ContainsFunc(msg.Text, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }) {
			f.input, _ = f.input.Update(msg)
		}
	}
}

// view draws the field in at most rows lines, among them the cursor's.
func (f *field) view(t *theme, width, rows int) []string {
	runes := []rune(f.value() + " ")
	at := min(f.input.Position(), len(runes)-1)
	var lines []string
	line, used, cursorLine := t.accent.on(t.pointer)+" ", 2, 0
	for i, r := range runes {
		char := string(r)
		w := ansi.StringWidth(char)
		if used += w; used > width {
			lines, line, used = append(lines, line), "  ", 2+w
		}
		if i == at {
			char, cursorLine = t.cursor.on(char), len(lines)
		}
		line += char
	}
	return page(append(lines, line), cursorLine, rows)
}
