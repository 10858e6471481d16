package table

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"sshgames/internal/text"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
)

// contestVerdict words who is first in a challenge, or nothing while there is nobody to
// compare with. It also reports whether the player has won outright.
func (t *Table) contestVerdict() (line string, won bool) {
	c := t.Contest
	if len(c.Results) == 0 || len(c.Results)+len(c.Missed) < 2 {
		return "", false
	}
	var first []string
	for _, r := range c.Results {
		if r.Place == 1 {
			first = append(first, r.Name)
		}
	}
	verb := " wins"
	switch {
	case len(first) > 1:
		verb = " tie"
	case len(c.Waiting) > 0 && !c.Closed:
		verb = " leads"
	}
	return text.Few(first) + verb + " with " + text.Count(c.Results[0].Value, c.Kind.Unit) + ".", verb == " wins" && first[0] == t.Visit.Player().Name
}

// contestResult is how a challenge stands, the board's ending, and as much of the comparison as fits.
func (t *Table) contestResult(room draw.Size) []string {
	verdict, won := t.contestVerdict()
	lines := t.cheer(won, room)
	if verdict != "" {
		lines = append(lines, t.Accent.Wrap(verdict, room.Width)...)
	}
	if verdict == "" || t.Now.Kind.Solvable {
		lines = append(lines, t.verdict(room.Width)...)
	}
	summary := indented(t.Contest.Summary, room.Width)
	if half := (len(summary) + 1) / 2; draw.Cells(slices.MaxFunc(append(summary, ""), byWidth)) < room.Width/2 {
		summary = draw.Beside(summary[:half:half], room.Width/2, summary[half:])
	}
	lines = slices.Concat(lines, draw.First(summary, max(room.Height/4, 4)), room.Gap())
	lines = append(lines, t.ending(room.Less(len(lines)))...)
	if rows := room.Height - len(lines) - 1; rows > 2 && len(t.Contest.Rivals) > 0 {
		lines = append(append(lines, ""), draw.First(indented(t.Contest.Recount(t.Now.Game), room.Width), rows)...)
	}
	return lines
}

func byWidth(a, b string) int { return draw.Cells(a) - draw.Cells(b) }

// indented wraps lines, each under its own beginning.
func indented(texts []string, width int) (lines []string) {
	for _, whole := range texts {
		words := strings.TrimLeft(whole, " ")
		margin := whole[:len(whole)-len(words)]
		for _, line := range draw.Style("").Wrap(words, width-len(margin)) {
			lines = append(lines, margin+line)
		}
	}
	return lines
}

// A comparison pages through the other games of a challenge, beside the player's own.
type comparison struct {
	*shell.Shell
	back  shell.Screen
	texts []string
	page  draw.Cursor
	pages int // in the window as it was last drawn
}

func (t *Table) compare(back shell.Screen) shell.Screen {
	return &comparison{Shell: t.Shell, back: back, texts: slices.Concat(t.Contest.Recount(t.Now.Game), []string{""}, t.Contest.Summary)}
}

func (c *comparison) Traits() shell.Traits { return shell.Traits{Title: "Side by side"} }

func (c *comparison) Keys() shell.Keys { return shell.Keys{{c.UpDown, "more"}, {"esc", "back"}} }

func (c *comparison) Update(msg tea.Msg) {
	if draw.KeyOf(msg) == "esc" {
		c.Return(c.back)
	}
	c.page.Move(draw.KeyOf(msg), c.pages)
}

func (c *comparison) View(room draw.Size) []string {
	lines := indented(c.texts, room.Width)
	c.pages = (len(lines) + room.Height - 1) / room.Height
	return draw.Page(lines, int(c.page)*room.Height, room.Height)
}
