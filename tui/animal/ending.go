package animal

import (
	"slices"
	"strings"

	"sshgames/tui/draw"
)

// ending has the verdict in the bubble, and beneath it as much of the other notes as fits.
func (g *animalGame) ending(room draw.Size) []string {
	notes := g.game.Notes()
	verdict := g.bubble(g.voice(notes[0]), room.Width)
	offer := slices.Concat([]string{""}, g.Strong.Wrap(g.game.Prompt(), room.Width))
	if g.notice != "" {
		offer = append(offer, g.Bad.Wrap(g.notice, room.Width)...)
	}

	notes = notes[1:]
	recap := g.recap(notes, room.Width)
	for len(notes) > 0 && len(verdict)+len(recap)+len(offer) > room.Height {
		notes = shorten(notes)
		recap = g.recap(notes, room.Width)
	}
	return draw.Last(slices.Concat(verdict, recap, offer), room.Height)
}

func (g *animalGame) recap(notes []string, width int) []string {
	var lines []string
	for _, note := range notes {
		lead, indent := g.Accent.On(g.Star)+" ", 2
		if isDetail(note) {
			lead, indent = "  "+g.Faint.On(g.Dot)+" ", 4
		}
		for _, line := range g.Plain.Wrap(strings.TrimSpace(note), width-indent) {
			lines = append(lines, lead+line)
			lead = draw.Spaces(indent)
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
