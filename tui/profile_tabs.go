package tui

import (
	"strings"

	"sshgames/internal/text"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
)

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

// name cuts a long subject short where the other tabs need the room.
func (t *animalsTab) name() string {
	return t.Clip(t.Visit.Subject().Say("Animals"), t.Window.Width-len(" Record   Games      Keys "))
}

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
		return t.Faint.Wrap(t.Visit.Subject().Say("You collect each animal that I guess for you, that you tell me of, or that you find in a riddle."), room.Width)
	}
	names := t.Plain.Wrap(strings.Join(t.record.Animals, ", "), room.Width)
	lines := append(t.collection(room.Width), t.Faint.On(t.Visit.Subject().Count(len(t.record.Animals))+", the newest first"))
	rows := max(room.Height-len(lines), 1)
	t.sheets = (len(names) + rows - 1) / rows
	return append(lines, draw.Page(names, int(t.sheet)*rows, rows)...)
}
