package tui

import (
	"fmt"
	"slices"
	"time"

	"sshgames/internal/visit/records"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
)

// summaryTab is a record's figures and its pictures.
type summaryTab struct {
	*profile
	page  draw.Cursor
	pages int // in the window as it was last drawn
}

func (*summaryTab) name() string { return "Record" }

func (s *summaryTab) Keys() shell.Keys {
	if s.Window.Width < shell.UsualWidth || s.Window.Height < 24 {
		return shell.Keys{{s.UpDown, "more"}, {"f", "find a player"}}
	}
	return shell.Keys{{"f", "find a player"}}
}

func (s *summaryTab) press(key string) { s.page.Move(key, s.pages) }

func (s *summaryTab) View(room draw.Size) (lines []string) {
	tiles := []func(draw.Size) []string{s.figures, s.calendar, s.accuracy, s.riddles}
	lines, s.pages = draw.Tiles(len(tiles), draw.Size{Width: 38, Height: 8}, room, s.page, func(i int, room draw.Size) []string { return tiles[i](room) })
	return lines
}

func (s *summaryTab) figures(room draw.Size) (lines []string) {
	for _, f := range s.record.Figures() {
		label := draw.PadRight(f.Label+" ", 14)
		lines = append(lines, s.Clip(s.Faint.On(label)+f.Value, room.Width))
	}
	return lines
}

// calendar has a column for each week, and ends with today.
func (s *summaryTab) calendar(room draw.Size) []string {
	const label = len("Mon")
	marks := []string{s.Faint.On(s.Dot), s.Good.On(s.HalfSquare), s.Good.On(s.Square)}
	lines := []string{s.Heading("Dailies: "+s.HalfSquare+" one, "+s.Square+" both", room.Width)}
	for day := range 7 {
		lines = append(lines, s.Faint.On(time.Weekday((day + 1) % 7).String()[:label]))
	}
	older := max(records.CalendarWeeks-(room.Width-label)/2, 0)
	for i, games := range s.record.Calendar[7*older:] {
		lines[1+i%7] += " " + marks[min(games, len(marks)-1)]
	}
	return lines
}

// accuracy has a bar for each game, with the newest on the right.
func (s *summaryTab) accuracy(room draw.Size) []string {
	const axis, tallest = len("100% "), 7
	lines := []string{s.Heading("Accuracy, game by game", room.Width)}
	if len(s.record.AccuracyHistory) == 0 {
		return append(lines, s.Faint.On("No ranked game of Yahtzee yet."))
	}
	low, high := s.record.AccuracyRange()
	var tenths []int
	for _, accuracy := range draw.Last(s.record.AccuracyHistory, (room.Width-axis)/2) {
		tenths = append(tenths, max(int(10*(accuracy-low)), 1))
	}
	labels := make([]string, min(room.Height-1, tallest))
	labels[0], labels[len(labels)-1] = s.Faint.On(fmt.Sprintf("%3.0f%%", high)), s.Faint.On(fmt.Sprintf("%3.0f%%", low))
	step := min((room.Width-axis)/len(tenths), 4)
	return append(lines, draw.Beside(labels, axis, s.Columns(tenths, int(10*(high-low)), len(labels), step, s.Accent))...)
}

func (s *summaryTab) riddles(room draw.Size) []string {
	lines := []string{s.Heading("Riddles, by questions used", room.Width)}
	most := slices.MaxFunc(s.record.Riddles, func(a, b records.Bar) int { return a.Count - b.Count }).Count
	for _, bar := range s.record.Riddles {
		lines = append(lines, fmt.Sprintf("%6s %s %d", bar.Label, s.Meter(bar.Count, most, room.Width-12), bar.Count))
	}
	return append(lines, s.collection(room.Width)...)
}

func (p *profile) collection(width int) []string {
	if p.record.RiddleAnimals == 0 {
		return nil
	}
	return []string{p.Heading("Collected: "+p.record.Collection(), width), p.Meter(p.record.RiddleAnimalsCollected, p.record.RiddleAnimals, width)}
}
