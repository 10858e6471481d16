package terminal

import (
	"strings"
	"unicode"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"sshgames/internal/text"
)

// A Line is text being typed, with the editing keys of a shell. It draws nothing.
type Line struct {
	input  textinput.Model
	killed string // the last text that was cut out, for Ctrl+Y

	// Asking the input copies its 8 KiB onto the stack, so these are kept at hand for frames.
	typed string
	caret int
}

var (
	editing = textinput.DefaultKeyMap()
	yank    = key.NewBinding(key.WithKeys("ctrl+y"))
	kills   = []key.Binding{editing.DeleteWordBackward, editing.DeleteWordForward, editing.DeleteAfterCursor, editing.DeleteBeforeCursor}
	edits   = append([]key.Binding{
		editing.CharacterForward, editing.CharacterBackward, editing.WordForward, editing.WordBackward, editing.LineStart,
		editing.LineEnd, editing.DeleteCharacterBackward, editing.DeleteCharacterForward, yank,
	}, kills...)
)

// Edits reports whether a key means something to a [Line].
func Edits(k tea.KeyPressMsg) bool { return k.Text != "" || key.Matches(k, edits...) }

// NewLine returns an empty line, which stops growing at limit characters.
func NewLine(limit int) *Line {
	input := textinput.New()
	input.CharLimit = limit
	input.KeyMap.Paste.SetEnabled(false) // it would read the server's clipboard
	input.SetVirtualCursor(false)
	input.Focus()
	return &Line{input: input}
}

// Text returns the line, and the caret's offset in it in bytes.
func (l *Line) Text() (typed string, caret int) { return l.typed, l.caret }

// note must follow each change to the input.
func (l *Line) note() {
	l.typed = l.input.Value()
	l.caret = len(string([]rune(l.typed)[:l.input.Position()]))
}

// Set replaces the line, and puts the caret at its end.
func (l *Line) Set(typed string) {
	l.input.SetValue(typed)
	l.input.CursorEnd()
	l.note()
}

// Edit applies a key or a paste, and ignores any other message.
func (l *Line) Edit(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.PasteMsg:
		l.update(tea.PasteMsg{Content: text.Clean(msg.Content)})
	case tea.KeyPressMsg:
		l.press(msg)
	}
}

func (l *Line) press(k tea.KeyPressMsg) {
	switch {
	case strings.ContainsFunc(k.Text, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Co, unicode.Bidi_Control) }):
	case k.Text != "":
		l.update(k)
	case key.Matches(k, yank):
		l.update(tea.PasteMsg{Content: l.killed})
	case key.Matches(k, kills...):
		before := l.typed
		l.update(k)
		if after, caret := l.Text(); len(after) < len(before) {
			l.killed = before[caret : caret+len(before)-len(after)]
		}
	default:
		l.update(k)
	}
}

func (l *Line) update(msg tea.Msg) {
	l.input, _ = l.input.Update(msg)
	l.note()
}

// Edited returns what was meant by a line that may have keys in it. The client's own
// terminal driver passes on those that it does not know, such as the arrows.
func Edited(raw string) string {
	if !strings.ContainsFunc(raw, func(r rune) bool { return r != '\t' && unicode.IsControl(r) }) {
		return raw
	}
	var d decoder
	line := NewLine(len(raw))
	for _, msg := range append(d.feed([]byte(strings.ReplaceAll(raw, "\t", " "))), d.flush()...) {
		line.Edit(msg)
	}
	return line.typed
}
