package tui

import (
	"fmt"
	"math"
	"strings"

	tea "charm.land/bubbletea/v2"

	"sshgames/internal/text"
)

type summaryTab struct{ *profile }

func (summaryTab) name() string { return "Record" }

func (summaryTab) keys() []binding { return []binding{{"f", "find a player"}} }

func (summaryTab) press(string) tea.Cmd { return nil }

func (s summaryTab) view(room size) []string {
	var lines []string
	for _, f := range s.record.Figures() {
		lines = append(lines, s.faint.on(s.padRight(f.Label, 14))+s.clip(f.Value, room.width-14))
	}
	if room.height > 12 {
		lines = append(lines, "")
	}
	if s.record.Games == 0 && s.record.Own {
		return append(lines, s.wrap("Finish a game, and it will show here.", room.width, s.faint)...)
	}
	rows := min(room.height-len(lines)-1, 6)
	if len(s.record.AccuracyHistory) < 2 || rows < 2 {
		return lines
	}
	lines = append(lines, s.heading("Accuracy, game by game", room.width))
	return append(lines, s.chart(size{room.width, rows})...)
}

// chart draws a pip for each game, as high as its accuracy, with the newest on the right.
func (s summaryTab) chart(room size) []string {
	const axis = len("100% |")
	low, high := s.record.AccuracyRange()
	values := last(s.record.AccuracyHistory, (room.width-axis)/2)
	lines := make([]string, room.height)
	for row := range lines {
		var line strings.Builder
		for _, value := range values {
			mark := " "
			if row == int(math.Round((high-value)/(high-low)*float64(room.height-1))) {
				mark = s.pip
			}
			line.WriteString(" " + mark)
		}
		label := spaces(4)
		switch row {
		case 0:
			label = fmt.Sprintf("%3.0f%%", high)
		case room.height - 1:
			label = fmt.Sprintf("%3.0f%%", low)
		}
		lines[row] = s.faint.on(label, " ", s.down) + s.accent.on(strings.TrimRight(line.String(), " "))
	}
	return lines
}

type gamesTab struct {
	*profile
	row cursor
}

func (*gamesTab) name() string { return "Games" }

func (g *gamesTab) keys() []binding {
	switch {
	case len(g.record.Recent) == 0:
		return nil
	case g.record.Recent[g.row].HasReview():
		return []binding{{g.upDown, "choose"}, {"enter", "review"}}
	}
	return []binding{{g.upDown, "choose"}}
}

func (g *gamesTab) press(key string) tea.Cmd {
	g.row.move(key, len(g.record.Recent))
	if key != "enter" || len(g.record.Recent) == 0 {
		return nil
	}
	review, err := g.record.Recent[g.row].Review()
	if err != nil {
		g.note = text.Sentence(err)
		return nil
	}
	return g.openReview(review, g.profile)
}

func (g *gamesTab) view(room size) []string {
	if len(g.record.Recent) == 0 {
		return []string{g.faint.on("No games yet.")}
	}
	var lines []string
	if room.height >= 14 {
		for _, t := range g.record.Totals {
			lines = append(lines, "  "+g.faint.on(g.padRight(t.Name(), 19))+g.clip(t.String(), room.width-21))
		}
		lines = append(lines, g.heading("Recent games", room.width))
	}
	rows := make([]string, len(g.record.Recent))
	for i, game := range g.record.Recent {
		row := g.padRight(game.Name(), 19)
		if room.width >= 60 {
			row += game.Day + "  "
		}
		rows[i] = g.profile.row(g.clip(row+game.Outcome(), room.width-2), i == int(g.row))
	}
	return append(lines, page(rows, int(g.row), room.height-len(lines))...)
}

type animalsTab struct {
	*profile
	sheet  cursor
	sheets int // in the window as it was last drawn
}

func (*animalsTab) name() string { return "Animals" }

func (t *animalsTab) keys() []binding {
	if len(t.record.Animals) == 0 {
		return nil
	}
	return []binding{{t.upDown, "more"}}
}

func (t *animalsTab) press(key string) tea.Cmd {
	t.sheet.move(key, t.sheets)
	return nil
}

func (t *animalsTab) view(room size) []string {
	if len(t.record.Animals) == 0 {
		return t.wrap("You collect each animal that I guess for you, that you tell me of, or that you find in a riddle.", room.width, t.faint)
	}
	names := t.wrap(strings.Join(t.record.Animals, ", "), room.width, t.plain)
	rows := max(room.height-1, 1)
	t.sheets = (len(names) + rows - 1) / rows
	heading := t.faint.on(text.Count(len(t.record.Animals), "animal"), ", the newest first")
	return append([]string{heading}, page(names, int(t.sheet)*rows, rows)...)
}
