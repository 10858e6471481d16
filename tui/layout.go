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

func (a *arena) padRight(s string, width int) string { return a.cat(s, spaces(width-cells(s))) }

func (a *arena) padLeft(s string, width int) string { return a.cat(spaces(width-cells(s)), s) }

func (a *arena) centre(s string, width int) string {
	if s == "" {
		return ""
	}
	return a.cat(spaces((width-cells(s))/2), s)
}

// clip shortens s to width, with a mark where it was cut.
func (t *theme) clip(s string, width int) string { return terminal.Clip(s, width, t.ellipsis) }

// wrap breaks unstyled text into lines, and styles each.
func (t *theme) wrap(text string, width int, s style) []string {
	var lines []string
	switch {
	case len(text) <= width && !strings.Contains(text, "\n"):
		lines = t.linesOf(text)
	case t.memo != nil:
		lines = t.stack(t.memo.wrap(text, width))
	default:
		lines = terminal.Wrap(text, width)
	}
	for i, line := range lines {
		lines[i] = s.on(line)
	}
	return lines
}

// wrapDice is wrap for text with lists of dice in it, such as "2 3 3", each of which stays on one line.
func (a *arena) wrapDice(text string, width int, s style) []string {
	words := a.stack()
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
	return a.wrapPhrases(words, width, s)
}

// wrapPhrases joins phrases with spaces, and breaks lines only between two of them.
func (a *arena) wrapPhrases(phrases []string, width int, s style) []string {
	lines, line := a.stack(), ""
	for _, phrase := range phrases {
		switch {
		case line == "":
			line = phrase
		case cells(line)+1+cells(phrase) > width:
			lines, line = append(lines, s.on(line)), phrase
		default:
			line = a.cat(line, " ", phrase)
		}
	}
	return append(lines, s.on(line))
}

// stroke is a line across width.
func (t *theme) stroke(width int) string {
	return t.strokes[:min(max(width, 0)*len(t.across), len(t.strokes))]
}

// rule is a faint stroke.
func (t *theme) rule(width int) string { return t.faint.on(t.stroke(width)) }

// heading names a part of a screen, with a rule across the rest of width.
func (t *theme) heading(name string, width int) string {
	return t.cat(t.faint.on(name), " ", t.rule(width-cells(name)-1))
}

// beside adds a column to the right of lines, from the given width on.
func (a *arena) beside(lines []string, width int, right []string) []string {
	lines = append(lines, make([]string, max(len(right)-len(lines), 0))...)
	for i, line := range right {
		if line != "" {
			lines[i] = a.cat(lines[i], spaces(width-cells(lines[i])), line)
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

// begin starts a screen's lines with a gap.
func (a *arena) begin(room size) []string { return a.stack(room.gap()) }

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
		return t.accent.on(t.pointer, " ", text)
	}
	return t.cat("  ", text)
}
