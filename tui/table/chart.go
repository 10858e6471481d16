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
func Chart(room *draw.Pane, runs []Run, top int) {
	const tallest, mostStep, legible = 4, 5, 3
	if room.Height < 1 || len(runs) == 0 {
		return
	}
	margin := min(room.Width/5, 12)
	if len(runs) == 1 && room.Width < 60 {
		margin = 0
	}
	step, rows := min((room.Width-margin)/len(runs[0].Points), mostStep), max(room.Height/len(runs), 1)
	for _, run := range runs {
		notes := min(1+len(run.Notes), rows/2) // the points are the first
		if step < legible {
			notes = 0
		}
		band := room.Take(min(rows-notes, tallest))
		name := band.Column(0, margin-1)
		name.Skip(band.Height - 1)
		name.Line(room.Plain, run.Name)
		band.Column(margin, room.Width-margin).Bars(run.Points, top, step, run.Styles...)
		if notes == 0 {
			continue
		}
		for i, points := range run.Points {
			room.Right(margin+(i+1)*step-1, room.Plain, strconv.Itoa(points))
		}
		room.End()
		for _, note := range run.Notes[:notes-1] {
			room.Put(room.Faint, room.Clip(note.Label, margin-1))
			for i, cell := range note.Turns {
				room.Right(margin+(i+1)*step-1, room.Faint, cell)
			}
			room.End()
		}
	}
}
