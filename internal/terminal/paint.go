package terminal

import (
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

// A painter turns views into the bytes that update the screen. It keeps only
// the last view, and rewrites the lines that differ from it. Each line of a view
// must close the styles that it opens.
type painter struct {
	size    tea.WindowSizeMsg
	last    string
	cleared bool
}

func (p *painter) paint(view string) []byte {
	if p.cleared && view == p.last {
		return nil
	}
	frame := make([]byte, 0, 512)
	if !p.cleared {
		frame = append(frame, ansi.CursorHomePosition+ansi.EraseEntireScreen...)
	}
	before, after := p.last, view
	for row := 1; row <= p.size.Height && (before != "" || after != ""); row++ {
		var old, line string
		old, before, _ = strings.Cut(before, "\n")
		line, after, _ = strings.Cut(after, "\n")
		if line != old {
			frame = p.paintLine(frame, row, old, line)
		}
	}
	p.last, p.cleared = view, true
	return frame
}

func (p *painter) paintLine(frame []byte, row int, old, line string) []byte {
	if len(line) > p.size.Width {
		line = ansi.Truncate(line, p.size.Width, "")
	}
	skip := min(indent(old), indent(line), p.size.Width-1)
	frame = append(frame, "\x1b["...)
	frame = strconv.AppendInt(frame, int64(row), 10)
	frame = append(frame, ';')
	frame = strconv.AppendInt(frame, int64(skip+1), 10)
	frame = append(frame, 'H')
	// Erasing afterwards would take the last cell of a full line with it.
	if old != "" {
		frame = append(frame, ansi.EraseLineRight...)
	}
	return append(frame, line[min(skip, len(line)):]...)
}

// indent counts the blank columns at the start of a line. An empty line is blank
// all the way.
func indent(line string) int {
	if line == "" {
		return 1 << 30
	}
	return len(line) - len(strings.TrimLeft(line, " "))
}
