package tui

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// A size is the room that a screen has, in cells.
type size struct{ width, height int }

var blanks = strings.Repeat(" ", 256)

func spaces(n int) string { return blanks[:min(max(n, 0), len(blanks))] }

// cells returns the width of s on screen. Text that is ASCII but for its styles
// is counted directly, which is most text, and several times faster.
func cells(s string) int {
	n := 0
	for i := 0; i < len(s); i++ {
		switch {
		case s[i] >= 0x80:
			return ansi.StringWidth(s)
		case s[i] == ansi.ESC:
			i += max(strings.IndexByte(s[i:], 'm'), 0)
		default:
			n++
		}
	}
	return n
}

func padRight(s string, width int) string { return s + spaces(width-cells(s)) }

func padLeft(s string, width int) string { return spaces(width-cells(s)) + s }

func centre(s string, width int) string {
	if s == "" {
		return ""
	}
	return spaces((width-cells(s))/2) + s
}

// clip shortens s to width, with a mark where it was cut.
func (t *theme) clip(s string, width int) string {
	if len(s) <= width || cells(s) <= width {
		return s
	}
	return ansi.Truncate(s, width, t.ellipsis)
}

// wrap breaks unstyled text into lines, and styles each.
func wrap(text string, width int, s style) []string {
	if len(text) > width {
		text = ansi.Wrap(text, width, "")
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = s.on(line)
	}
	return lines
}

// beside joins two columns, of which the left one has the given width.
func beside(left []string, width int, right []string) []string {
	lines := make([]string, max(len(left), len(right)))
	copy(lines, left)
	for i, line := range right {
		if line != "" {
			lines[i] = padRight(lines[i], width) + line
		}
	}
	return lines
}

// last returns the end of lines that fits in so many rows.
func last(lines []string, rows int) []string { return lines[len(lines)-min(max(rows, 0), len(lines)):] }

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

// A cursor is the chosen row of a list.
type cursor int

// move follows the keys that go up and down a list of n rows, and reports
// whether key was one of them.
func (c *cursor) move(key string, n int) bool {
	switch key {
	case "up", "k":
		*c = cursor((int(*c) + n - 1) % max(n, 1))
	case "down", "j":
		*c = cursor((int(*c) + 1) % max(n, 1))
	default:
		return false
	}
	*c = max(*c, 0)
	return true
}

// row draws one line of a list.
func (t *theme) row(text string, chosen bool) string {
	if chosen {
		return t.accent.on(t.pointer + " " + text)
	}
	return "  " + text
}
