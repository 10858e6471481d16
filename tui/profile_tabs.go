package tui

import (
	"fmt"
	"math"
	"strings"

	"sshgames/internal/text"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
)

type summaryTab struct{ *profile }

func (summaryTab) name() string { return "Record" }

func (summaryTab) Keys() shell.Keys { return shell.Keys{{"f", "find a player"}} }

func (summaryTab) press(string) {}

func (s summaryTab) View(room draw.Size) []string {
	var lines []string
	for _, f := range s.record.Figures() {
		lines = append(lines, s.Faint.On(draw.PadRight(f.Label, 14))+s.Clip(f.Value, room.Width-14))
	}
	if room.Height > 12 {
		lines = append(lines, "")
	}
	if s.record.Games == 0 && s.record.Own {
		return append(lines, s.Faint.Wrap("Finish a game, and it will show here.", room.Width)...)
	}
	rows := min(room.Height-len(lines)-1, 6)
	if len(s.record.AccuracyHistory) < 2 || rows < 2 {
		return lines
	}
	lines = append(lines, s.Heading("Accuracy, game by game", room.Width))
	return append(lines, s.chart(draw.Size{Width: room.Width, Height: rows})...)
}

// chart draws a pip for each game, as high as its accuracy, with the newest on the right.
func (s summaryTab) chart(room draw.Size) []string {
	const axis = len("100% |")
	low, high := s.record.AccuracyRange()
	values := draw.Last(s.record.AccuracyHistory, (room.Width-axis)/2)
	lines := make([]string, room.Height)
	for row := range lines {
		var line strings.Builder
		for _, value := range values {
			mark := " "
			if row == int(math.Round((high-value)/(high-low)*float64(room.Height-1))) {
				mark = s.Pip
			}
			line.WriteString(" " + mark)
		}
		label := draw.Spaces(4)
		switch row {
		case 0:
			label = fmt.Sprintf("%3.0f%%", high)
		case room.Height - 1:
			label = fmt.Sprintf("%3.0f%%", low)
		}
		lines[row] = s.Faint.On(label+" "+s.Down) + s.Accent.On(strings.TrimRight(line.String(), " "))
	}
	return lines
}

type gamesTab struct {
	*profile
	row draw.Cursor
}

func (*gamesTab) name() string { return "Games" }

func (g *gamesTab) Keys() shell.Keys {
	switch {
	case len(g.record.Recent) == 0:
		return nil
	case g.record.Recent[g.row].HasReview():
		return shell.Keys{{g.UpDown, "choose"}, {"enter", "review"}}
	}
	return shell.Keys{{g.UpDown, "choose"}}
}

func (g *gamesTab) press(key string) {
	g.row.Move(key, len(g.record.Recent))
	if key != "enter" || len(g.record.Recent) == 0 {
		return
	}
	game := g.record.Recent[g.row]
	open := g.screens.games[game.Kind()].Review
	if open == nil {
		g.note = game.Name() + " has no review."
	} else if review, err := open(g.Shell, game, g.profile); err != nil {
		g.note = text.Sentence(err)
	} else {
		g.Show(review)
	}
}

func (g *gamesTab) View(room draw.Size) []string {
	if len(g.record.Recent) == 0 {
		return []string{g.Faint.On("No games yet.")}
	}
	var lines []string
	if room.Height >= 14 {
		for _, t := range g.record.Totals {
			lines = append(lines, "  "+g.Faint.On(draw.PadRight(t.Name(), 19))+g.Clip(t.String(), room.Width-21))
		}
		lines = append(lines, g.Heading("Recent games", room.Width))
	}
	rows := make([]string, len(g.record.Recent))
	for i, game := range g.record.Recent {
		row := draw.PadRight(game.Name(), 19)
		if room.Width >= 60 {
			row += game.Day + "  "
		}
		rows[i] = g.Row(g.Clip(row+game.Outcome(), room.Width-2), i == int(g.row))
	}
	return append(lines, draw.Page(rows, int(g.row), room.Height-len(lines))...)
}

type animalsTab struct {
	*profile
	sheet  draw.Cursor
	sheets int // in the window as it was last drawn
}

func (*animalsTab) name() string { return "Animals" }

func (t *animalsTab) Keys() shell.Keys {
	if len(t.record.Animals) == 0 {
		return nil
	}
	return shell.Keys{{t.UpDown, "more"}}
}

func (t *animalsTab) press(key string) {
	t.sheet.Move(key, t.sheets)
}

func (t *animalsTab) View(room draw.Size) []string {
	if len(t.record.Animals) == 0 {
		return t.Faint.Wrap("You collect each animal that I guess for you, that you tell me of, or that you find in a riddle.", room.Width)
	}
	names := t.Plain.Wrap(strings.Join(t.record.Animals, ", "), room.Width)
	rows := max(room.Height-1, 1)
	t.sheets = (len(names) + rows - 1) / rows
	heading := t.Faint.On(text.Count(len(t.record.Animals), "animal") + ", the newest first")
	return append([]string{heading}, draw.Page(names, int(t.sheet)*rows, rows)...)
}
