package tui

import (
	"strings"

	"sshgames/internal/transport/terminal"
)

// A size is the room that a screen has, in cells.
type size struct{ width, height int }

var blanks = strings.Repeat(" ", 256)

func spaces(n int) string { return blanks[:min(max(n, 0), len(blanks))] }

func cells(s string) int { return terminal.Width(s) }

func padRight(s string, width int) string { return s + spaces(width-cells(s)) }

func padLeft(s string, width int) string { return spaces(width-cells(s)) + s }

func centre(s string, width int) string {
	if s == "" {
		return ""
	}
	return spaces((width-cells(s))/2) + s
}

// clip shortens s to width, with a mark where it was cut.
func (t *theme) clip(s string, width int) string { return terminal.Clip(s, width, t.ellipsis) }

// wrap breaks unstyled text into lines, and styles each.
func wrap(text string, width int, s style) []string {
	lines := terminal.Wrap(text, width)
	for i, line := range lines {
		lines[i] = s.on(line)
	}
	return lines
}

// wrapDice is wrap for text with lists of dice in it, such as "2 3 3", each of which stays on one line.
func wrapDice(text string, width int, s style) []string {
	var words []string
	afterDie := false
	for word := range strings.FieldsSeq(text) {
		bare := strings.Trim(word, "().,:;")
		die := len(bare) == 1 && bare[0] >= '1' && bare[0] <= '6'
		if die && afterDie {
			words[len(words)-1] += " " + word
		} else {
			words = append(words, word)
		}
		afterDie = die
	}
	return wrapPhrases(words, width, s)
}

// wrapPhrases joins phrases with spaces, and breaks lines only between two of them.
func wrapPhrases(phrases []string, width int, s style) (lines []string) {
	line := ""
	for _, phrase := range phrases {
		switch {
		case line == "":
			line = phrase
		case cells(line)+1+cells(phrase) > width:
			lines, line = append(lines, s.on(line)), phrase
		default:
			line += " " + phrase
		}
	}
	return append(lines, s.on(line))
}

// rule is a faint line across width.
func (t *theme) rule(width int) string {
	if width < len(t.rules) {
		return t.rules[max(width, 0)]
	}
	return t.faint.on(strings.Repeat(t.across, width))
}

// heading names a part of a screen, with a rule across the rest of width.
func (t *theme) heading(name string, width int) string {
	return t.faint.on(name) + " " + t.rule(width-cells(name)-1)
}

// beside adds a column to the right of lines, from the given width on.
func beside(lines []string, width int, right []string) []string {
	lines = append(lines, make([]string, max(len(right)-len(lines), 0))...)
	for i, line := range right {
		if line != "" {
			lines[i] = lines[i] + spaces(width-cells(lines[i])) + line
		}
	}
	return lines
}

// last returns the end of lines that fits in so many rows.
func last[T any](lines []T, rows int) []T { return lines[len(lines)-min(max(rows, 0), len(lines)):] }

// page returns the rows-sized page of lines that holds the line at index.
// Turning pages redraws far less than scrolling would.
func page(lines []string, index, rows int) []string {
	if rows < 1 || len(lines) == 0 {
		return nil
	}
	start := min(max(index, 0), len(lines)-1) / rows * rows
	return lines[start:min(start+rows, len(lines))]
}

// gap is a blank line where the window is tall enough to afford one.
func (s size) gap() []string {
	if s.height < 18 {
		return nil
	}
	return []string{""}
}

// lines begins a screen: with a gap, and with the capacity to fill the room.
func (s size) lines() []string { return append(make([]string, 0, s.height), s.gap()...) }

// A cursor is the chosen row of a list.
type cursor int

// move follows the keys that go up and down a list of n rows, round and round.
func (c *cursor) move(key string, n int) {
	switch {
	case n == 0:
	case key == "up" || key == "k":
		*c = cursor((int(*c) + n - 1) % n)
	case key == "down" || key == "j":
		*c = cursor((int(*c) + 1) % n)
	}
}

// row draws one line of a list.
func (t *theme) row(text string, chosen bool) string {
	if chosen {
		return t.accent.on(t.pointer + " " + text)
	}
	return "  " + text
}
