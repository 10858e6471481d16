package draw

import (
	"strings"

	"sshgames/internal/transport/terminal"
)

// A Size is the room that something has, in cells.
type Size struct{ Width, Height int }

// Gutter is the space between two columns.
const Gutter = 3

// Gap is a blank line, or none where the room is too low to afford one.
func (s Size) Gap() []string {
	if s.Height < 18 {
		return nil
	}
	return []string{""}
}

// Less returns the room that is left once some rows are taken.
func (s Size) Less(rows int) Size { return Size{s.Width, s.Height - rows} }

// Spaces returns n of them, or none if n is negative.
func Spaces(n int) string { return strings.Repeat(" ", max(n, 0)) }

// Cells returns how many columns s takes.
func Cells(s string) int { return terminal.Width(s) }

// PadRight fills s out to width.
func PadRight(s string, width int) string { return s + Spaces(width-Cells(s)) }

// PadLeft moves s to the right edge of width.
func PadLeft(s string, width int) string { return Spaces(width-Cells(s)) + s }

// Centre moves s to the middle of width.
func Centre(s string, width int) string {
	if s == "" {
		return ""
	}
	return Spaces((width-Cells(s))/2) + s
}

// Clip shortens s to width, with a mark where it was cut.
func (t *Theme) Clip(s string, width int) string { return terminal.Clip(s, width, t.Ellipsis) }

// Wrap breaks unstyled text into lines, and styles each.
func (s Style) Wrap(text string, width int) []string {
	if len(text) <= width && !strings.Contains(text, "\n") {
		return []string{s.On(text)}
	}
	lines := terminal.Wrap(text, width)
	for i, line := range lines {
		lines[i] = s.On(line)
	}
	return lines
}

// WrapPhrases joins phrases with spaces, and breaks lines only between two of them.
func (s Style) WrapPhrases(phrases []string, width int) (lines []string) {
	line := ""
	for _, phrase := range phrases {
		switch {
		case line == "":
			line = phrase
		case Cells(line)+1+Cells(phrase) > width:
			lines, line = append(lines, s.On(line)), phrase
		default:
			line += " " + phrase
		}
	}
	return append(lines, s.On(line))
}

// Stroke is a line across width.
func (t *Theme) Stroke(width int) string {
	return t.strokes[:min(max(width, 0)*len(t.Across), len(t.strokes))]
}

// Rule is a faint stroke.
func (t *Theme) Rule(width int) string { return t.Faint.On(t.Stroke(width)) }

// Heading names a part of a screen, with a rule across the rest of width.
func (t *Theme) Heading(name string, width int) string {
	return t.Faint.On(name) + " " + t.Rule(width-Cells(name)-1)
}

// Beside adds a column to the right of lines, from the given width on. It changes lines.
func Beside(lines []string, width int, right []string) []string {
	lines = append(lines, make([]string, max(len(right)-len(lines), 0))...)
	for i, line := range right {
		if line != "" {
			lines[i] += Spaces(width-Cells(lines[i])) + line
		}
	}
	return lines
}

// First returns the beginning of lines that fits in so many rows.
func First(lines []string, rows int) []string { return lines[:min(max(rows, 0), len(lines))] }

// Last returns the end of lines that fits in so many rows.
func Last[T any](lines []T, rows int) []T { return lines[len(lines)-min(max(rows, 0), len(lines)):] }

// Fill cuts lines, or adds blank ones, to make exactly so many rows.
func Fill(lines []string, rows int) []string {
	return append(First(lines, rows), make([]string, max(rows-len(lines), 0))...)
}

// Page returns the rows-sized page of lines that holds the line at index.
// Turning pages redraws far less than scrolling would.
func Page(lines []string, index, rows int) []string {
	if rows < 1 || len(lines) == 0 {
		return nil
	}
	start := min(max(index, 0), len(lines)-1) / rows * rows
	return First(lines[start:], rows)
}

// Row draws one line of a list.
func (t *Theme) Row(text string, chosen bool) string {
	if chosen {
		return t.Accent.On(t.Pointer + " " + text)
	}
	return "  " + text
}

// A Cursor is the chosen row of a list.
type Cursor int

// Move follows the keys that go up and down a list of n rows, round and round.
func (c *Cursor) Move(key string, n int) {
	switch {
	case n == 0:
	case key == "up" || key == "k":
		*c = Cursor((int(*c) + n - 1) % n)
	case key == "down" || key == "j":
		*c = Cursor((int(*c) + 1) % n)
	}
}

// Turn follows the keys that go left and right through n pages, round and round.
func (c *Cursor) Turn(key string, n int) {
	switch key {
	case "left", "h", "shift+tab":
		c.Move("up", n)
	case "right", "l", "tab":
		c.Move("down", n)
	}
}
