package tui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"sshgames/internal/text"
	"sshgames/internal/transport/terminal"
	"sshgames/internal/visit/records"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
)

// recordTab is a record's figures and its pictures.
func (p *profile) recordTab() *tab {
	t, tiles := &tab{name: "Record"}, []func(*draw.Pane){p.figures, p.calendar, p.accuracy, p.riddles}
	t.keys = func() shell.Keys {
		if p.Small() {
			return shell.Keys{{p.UpDown, "more"}, {"f", "find a player"}}
		}
		return shell.Keys{{"f", "find a player"}}
	}
	t.draw = func(room *draw.Pane) {
		t.rows = room.Tiles(t.row, len(tiles), draw.Size{Width: 38, Height: 8}, func(i int, tile *draw.Pane) { tiles[i](tile) })
	}
	return t
}

func (p *profile) figures(room *draw.Pane) {
	for _, f := range p.record.Figures() {
		room.Put(p.Faint, f.Label, " ").To(14).Line(p.Plain, f.Value)
	}
}

// calendar has a column for each week, and ends with today.
func (p *profile) calendar(room *draw.Pane) {
	const label = len("Mon")
	marks := []string{p.Faint.On(p.Dot), p.Good.On(p.HalfSquare), p.Good.On(p.Square)}
	room.Heading("Dailies: " + p.HalfSquare + " one, " + p.Square + " both")
	older := max(records.CalendarWeeks-(room.Width-label)/2, 0)
	for day := range 7 {
		room.Put(p.Faint, time.Weekday((day + 1) % 7).String()[:label])
		for i := 7*older + day; i < len(p.record.Calendar); i += 7 {
			room.Put(p.Plain, " ", marks[min(p.record.Calendar[i], len(marks)-1)])
		}
		room.End()
	}
}

// accuracy has a bar for each game, with the newest on the right.
func (p *profile) accuracy(room *draw.Pane) {
	const axis, tallest = len("100% "), 7
	room.Heading("Accuracy, game by game")
	if len(p.record.AccuracyHistory) == 0 {
		room.Line(p.Faint, "No ranked game of Yahtzee yet.")
		return
	}
	low, high := p.record.AccuracyRange()
	var tenths []int
	for _, accuracy := range draw.Last(p.record.AccuracyHistory, (room.Width-axis)/2) {
		tenths = append(tenths, max(int(10*(accuracy-low)), 1))
	}
	chart := room.Take(min(room.Free(), tallest))
	chart.Line(p.Faint, fmt.Sprintf("%3.0f%%", high))
	chart.Skip(chart.Free() - 1)
	chart.Line(p.Faint, fmt.Sprintf("%3.0f%%", low))
	chart.Column(axis, room.Width-axis).Bars(tenths, int(10*(high-low)), min((room.Width-axis)/len(tenths), 4), p.Accent)
}

func (p *profile) riddles(room *draw.Pane) {
	room.Heading("Riddles, by questions used")
	most := slices.MaxFunc(p.record.Riddles, func(a, b records.Bar) int { return a.Count - b.Count }).Count
	for _, bar := range p.record.Riddles {
		room.Right(7, p.Plain, bar.Label+" ").Meter(bar.Count, most, room.Width-12).Line(p.Plain, " ", strconv.Itoa(bar.Count))
	}
	p.collection(room)
}

func (p *profile) collection(room *draw.Pane) {
	if p.record.RiddleAnimals > 0 {
		room.Heading("Collected: " + p.record.Collection())
		room.Meter(p.record.RiddleAnimalsCollected, p.record.RiddleAnimals, room.Width).End()
	}
}

func (p *profile) gamesTab() *tab {
	games := p.record.Recent
	t := &tab{name: "Games", rows: len(games)}
	if len(games) == 0 {
		return t.empty("No games yet.")
	}
	t.keys = func() shell.Keys {
		if games[t.row].HasReview() {
			return shell.Keys{{p.UpDown, "choose"}, {"enter", "review"}}
		}
		return shell.Keys{{p.UpDown, "choose"}}
	}
	t.press = func(key string) {
		if key == "enter" {
			p.review(games[t.row])
		}
	}
	t.draw = func(room *draw.Pane) {
		if room.Height >= 14 {
			for _, total := range p.record.Totals {
				room.To(2).Put(p.Faint, total.Name()).To(21).Line(p.Plain, total.String())
			}
			room.Heading("Recent games")
		}
		for i := range room.Page(t.rows, t.row) {
			row := games[i].Name() + draw.Spaces(19-draw.Cells(games[i].Name()))
			if room.Width >= 60 {
				row += games[i].Day + "  "
			}
			room.Item(i == int(t.row), row+games[i].Outcome()).End()
		}
	}
	return t
}

func (p *profile) review(game records.PastGame) {
	if open := p.screens.games[game.Kind()].Review; open == nil {
		p.note = game.Name() + " has no review."
	} else if review, err := open(p.Shell, game, p.Resume(p)); err != nil {
		p.note = text.Sentence(err)
	} else {
		p.Show(review)
	}
}

func (p *profile) animalsTab() *tab {
	subject, animals := p.Visit.Subject(), p.record.Animals
	t := &tab{name: subject.Say("Animals"), keys: func() shell.Keys { return shell.Keys{{p.UpDown, "more"}} }}
	if len(animals) == 0 {
		return t.empty(subject.Say("You collect each animal that I guess for you, that you tell me of, or that you find in a riddle."))
	}
	t.draw = func(room *draw.Pane) {
		p.collection(room)
		room.Line(p.Faint, subject.Count(len(animals)), ", the newest first")
		t.rows = room.Pages(t.row, terminal.Wrap(strings.Join(animals, ", "), room.Width))
	}
	return t
}

// empty has a tab say why it has nothing to show.
func (t *tab) empty(why string) *tab {
	t.keys, t.draw = func() shell.Keys { return nil }, func(room *draw.Pane) { room.Wrap(room.Faint, why) }
	return t
}
