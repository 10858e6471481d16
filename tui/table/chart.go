package table

import (
	"strconv"

	"sshgames/tui/draw"
)

// A Run is one player's game, turn by turn.
type Run struct {
	Name   string
	Points []int
	Styles []draw.Style // for each turn, or one for all
	Notes  []Note       // under the points, as far as there is room
}

// A Note is a row of a chart, with at most three cells for each turn.
type Note struct {
	Label string
	Turns []string
}

// Chart draws the first runs that fit the room, as bars that are full at top points.
func (t *Table) Chart(runs []Run, top int, room draw.Size) (lines []string) {
	const tallest, mostStep, legible = 4, 5, 3
	if room.Height < 1 || len(runs) == 0 {
		return nil
	}
	margin := min(room.Width/5, 12)
	if len(runs) == 1 && room.Width < 60 {
		margin = 0
	}
	step, rows := min((room.Width-margin)/len(runs[0].Points), mostStep), max(room.Height/len(runs), 1)
	label := func(words string) string {
		if margin == 0 {
			return ""
		}
		return draw.PadRight(t.Clip(words, margin-1), margin)
	}
	for _, run := range runs[:min(len(runs), room.Height)] {
		notes := append([]Note{{}}, run.Notes...)
		for _, points := range run.Points {
			notes[0].Turns = append(notes[0].Turns, strconv.Itoa(points))
		}
		if notes = notes[:min(len(notes), rows/2)]; step < legible {
			notes = nil
		}
		bars := t.Columns(run.Points, top, min(rows-len(notes), tallest), step, run.Styles...)
		for i, bar := range bars {
			name := ""
			if i == len(bars)-1 {
				name = run.Name
			}
			lines = append(lines, label(name)+bar)
		}
		for i, note := range notes {
			line := label(note.Label)
			for _, cell := range note.Turns {
				line += draw.PadRight(draw.PadLeft(cell, step-1), step)
			}
			if i > 0 {
				line = t.Faint.On(line)
			}
			lines = append(lines, line)
		}
	}
	return lines
}
