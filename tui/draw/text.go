package draw

import (
	"strings"

	"sshgames/internal/transport/terminal"
)

// Spaces returns n of them, or none if n is negative.
func Spaces(n int) string { return strings.Repeat(" ", max(n, 0)) }

// Cells returns how many columns s takes.
func Cells(s string) int { return terminal.Width(s) }

// Last returns the end of a list that has at most n items.
func Last[T any](list []T, n int) []T { return list[len(list)-min(max(n, 0), len(list)):] }

// Clip shortens s to width, with a mark where it was cut.
func (t *Theme) Clip(s string, width int) string { return terminal.Clip(s, width, t.Ellipsis) }

// Stroke is a line across width.
func (t *Theme) Stroke(width int) string {
	return t.strokes[:min(max(width, 0)*len(t.Across), len(t.strokes))]
}

// JoinPhrases joins phrases with spaces, and breaks lines only between two of them.
func JoinPhrases(phrases []string, width int) (lines []string) {
	for i, phrase := range phrases {
		if i == 0 || Cells(lines[len(lines)-1])+1+Cells(phrase) > width {
			lines = append(lines, phrase)
		} else {
			lines[len(lines)-1] += " " + phrase
		}
	}
	return lines
}

// Lines draws lines under one another. The first ends any that has been begun.
func (p *Pane) Lines(style Style, lines ...string) {
	indent := p.canvas.at
	for _, line := range lines {
		p.To(indent).Line(style, line)
	}
}

// Wrap is [Pane.Lines] for unstyled text, which it breaks between words.
func (p *Pane) Wrap(style Style, text string) {
	if width := p.Width - p.canvas.at; len(text) > width || strings.Contains(text, "\n") {
		p.Lines(style, terminal.Wrap(text, width)...)
	} else {
		p.Line(style, text)
	}
}

// Note is [Pane.Wrap] for text that takes no row if it is empty.
func (p *Pane) Note(style Style, text string) {
	if text != "" {
		p.Wrap(style, text)
	}
}

// Footnote draws a note on the last rows, and returns those above it.
func (p *Pane) Footnote(style Style, text string) *Pane {
	if text == "" {
		return p
	}
	above := p.Less(len(terminal.Wrap(text, p.Width)))
	p.Skip(above.Height)
	p.Wrap(style, text)
	return above
}

// Excerpt draws the first lines that fit, with a mark if there are more.
func (p *Pane) Excerpt(style Style, lines []string) {
	if rows := p.Free(); rows > 0 && rows < len(lines) {
		p.Lines(style, lines[:rows-1]...)
		p.Put(style, lines[rows-1]).Line(p.Plain, p.Ellipsis)
	} else {
		p.Lines(style, lines...)
	}
}

// Centre draws lines in the middle.
func (p *Pane) Centre(style Style, lines ...string) {
	for _, line := range lines {
		p.To((p.Width-Cells(line))/2).Line(style, line)
	}
}

// Rule ends the line with a faint stroke.
func (p *Pane) Rule() {
	cells := max(p.Width-p.canvas.at, 0)
	p.put(cells, p.Faint, p.Stroke(cells)).End()
}

// Heading names a part of a screen.
func (p *Pane) Heading(name string) { p.Put(p.Faint, name).To(Cells(name) + 1).Rule() }

// Item begins one line of a list.
func (p *Pane) Item(chosen bool, text string) *Pane {
	if chosen {
		return p.Put(p.Accent, p.Pointer, " ", text)
	}
	return p.Put(p.Plain, "  ", text)
}

// A Banner is a few words for a great moment, and the same in letters three lines high.
type Banner struct {
	Words string
	Large [3]string
}

// Cheer draws a banner between stars. It is large only if the terminal has the strokes.
func (p *Pane) Cheer(b *Banner, large bool) {
	if !large || !p.Rich {
		stars := strings.Repeat(" "+p.Star, 3)
		p.Put(p.Good, stars[1:]).Put(p.Accent, " ", b.Words).Line(p.Good, stars)
		return
	}
	for i, line := range b.Large {
		inset := i % 2 * 2
		p.To(inset).Put(p.Good, p.Star).To(4).Put(p.Accent, line).Line(p.Good, Spaces(3-inset), p.Star)
	}
}
