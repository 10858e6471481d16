package terminal

import (
	"strings"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"sshgames/internal/text"
)

// A Line is text being typed, with the editing keys of a shell. It draws nothing.
type Line struct {
	parted
	killed string // the last text that was cut out, for Ctrl+Y
	limit  int
}

// parted is the text on either side of a caret.
type parted struct{ before, after string }

// NewLine returns an empty line, which stops growing at limit characters.
func NewLine(limit int) *Line { return &Line{limit: limit} }

// Text returns the line, and the caret's offset in it in bytes.
func (l *Line) Text() (typed string, caret int) { return l.before + l.after, len(l.before) }

// Set replaces the line, and puts the caret at its end.
func (l *Line) Set(typed string) {
	l.parted = parted{}
	l.insert(typed)
}

// Edit applies a key or a paste, and ignores any other message.
func (l *Line) Edit(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.PasteMsg:
		l.insert(text.Clean(msg.Content))
	case tea.KeyPressMsg:
		l.press(msg)
	}
}

// Edits reports whether a key means something to a [Line].
func Edits(k tea.KeyPressMsg) bool { return new(Line).press(k) }

func (l *Line) press(k tea.KeyPressMsg) (known bool) {
	if k.Text != "" {
		l.insert(k.Text)
		return true
	}
	// These are the caret's distances, in bytes, to the next character and word on each side.
	_, left := utf8.DecodeLastRuneInString(l.before)
	_, right := utf8.DecodeRuneInString(l.after)
	wordLeft := len(l.before) - len(strings.TrimRightFunc(strings.TrimRightFunc(l.before, unicode.IsSpace), inWord))
	wordRight := len(l.after) - len(strings.TrimLeftFunc(strings.TrimLeftFunc(l.after, unicode.IsSpace), inWord))
	switch k.String() {
	case "left", "ctrl+b":
		l.move(-left)
	case "right", "ctrl+f":
		l.move(right)
	case "alt+left", "ctrl+left", "alt+b":
		l.move(-wordLeft)
	case "alt+right", "ctrl+right", "alt+f":
		l.move(wordRight)
	case "home", "ctrl+a":
		l.move(-len(l.before))
	case "end", "ctrl+e":
		l.move(len(l.after))
	case "backspace", "shift+backspace", "ctrl+h":
		l.before = l.before[:len(l.before)-left]
	case "delete", "ctrl+d":
		l.after = l.after[right:]
	case "alt+backspace", "ctrl+backspace", "ctrl+w":
		l.kill(wordLeft, 0)
	case "alt+delete", "ctrl+delete", "alt+d":
		l.kill(0, wordRight)
	case "ctrl+u":
		l.kill(len(l.before), 0)
	case "ctrl+k":
		l.kill(0, len(l.after))
	case "ctrl+y":
		l.insert(l.killed)
	default:
		return false
	}
	return true
}

func inWord(r rune) bool { return !unicode.IsSpace(r) }

func (l *Line) move(bytes int) {
	typed, caret := l.Text()
	l.before, l.after = typed[:caret+bytes], typed[caret+bytes:]
}

// kill cuts out so many bytes on each side of the caret.
func (l *Line) kill(left, right int) {
	if kept := len(l.before) - left; left+right > 0 {
		l.before, l.killed, l.after = l.before[:kept], l.before[kept:]+l.after[:right], l.after[right:]
	}
}

// insert takes as much as fits, without the characters that could act on a terminal.
func (l *Line) insert(s string) {
	room := l.limit - utf8.RuneCountInString(l.before) - utf8.RuneCountInString(l.after)
	l.before += strings.Map(func(r rune) rune {
		if room <= 0 || r == utf8.RuneError || unicode.In(r, unicode.Cc, unicode.Co, unicode.Bidi_Control) {
			return -1
		}
		room--
		return r
	}, s)
}

// Edited returns what was meant by a line that may have keys in it. The client's own
// terminal driver passes on those that it does not know, such as the arrows.
func Edited(raw string) string {
	if !strings.ContainsFunc(raw, func(r rune) bool { return r != '\t' && unicode.IsControl(r) }) {
		return raw
	}
	var d decoder
	d.feed([]byte(strings.ReplaceAll(raw, "\t", " ")))
	d.giveUp()
	line := Line{limit: len(raw)}
	for _, msg := range d.out {
		line.Edit(msg)
	}
	return line.before + line.after
}
