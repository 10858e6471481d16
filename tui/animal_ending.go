package tui

import (
	"slices"
	"strings"
)

// ending has the verdict in the bubble, and beneath it as much of the other notes as fits.
func (g *animalGame) ending(room size) []string {
	notes := g.game.Notes()
	verdict := g.bubble(notes[0], room.width)
	offer := g.stack([]string{""}, g.wrap(g.game.Prompt(), room.width, g.strong))
	if g.notice != "" {
		offer = append(offer, g.wrap(g.notice, room.width, g.bad)...)
	}

	notes = notes[1:]
	recap := g.recap(notes, room.width)
	for len(notes) > 0 && len(verdict)+len(recap)+len(offer) > room.height {
		notes = shorten(notes)
		recap = g.recap(notes, room.width)
	}
	return last(g.stack(verdict, recap, offer), room.height)
}

func (t *theme) recap(notes []string, width int) []string {
	lines := t.stack()
	for _, note := range notes {
		lead, indent := t.cat(t.accent.on(t.star), " "), 2
		if isDetail(note) {
			lead, indent = t.cat("  ", t.faint.on(t.dot), " "), 4
		}
		for _, line := range t.wrap(strings.TrimSpace(note), width-indent, t.plain) {
			lines = append(lines, t.cat(lead, line))
			lead = spaces(indent)
		}
	}
	return lines
}

func isDetail(note string) bool { return strings.HasPrefix(note, " ") }

// shorten drops the note that matters least: the last of several details, or else
// the last note, with its only detail.
func shorten(notes []string) []string {
	for i := len(notes) - 1; i > 0; i-- {
		if isDetail(notes[i]) && isDetail(notes[i-1]) {
			return slices.Concat(notes[:i], notes[i+1:])
		}
	}
	end := len(notes) - 1
	if end > 0 && isDetail(notes[end]) {
		end--
	}
	return notes[:end]
}
