package table

import (
	"fmt"
	"slices"

	"sshgames/internal/live/round"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
)

var winBanner = draw.Banner{Words: "YOU WIN!", Large: [3]string{
	"╷ ╷╭─╮╷ ╷  ╷ ╷╶┬╴╭╮╷ ╷",
	"╰┬╯│ ││ │  │╷│ │ │││ ╵",
	" ╵ ╰─╯╰─╯  ╰┴╯╶┴╴╵╰╯ ·",
}}

func (t *Table) result(room Pane) []string {
	lines, standings := room.Gap(), t.Now.Standings()
	first := func(s round.Standing) bool { return s.Place == 1 && s.Index == t.Now.Me() }
	switch won := standings[len(standings)-1].Place > 1 && slices.ContainsFunc(standings, first); {
	case won && room.Gap() == nil:
		lines = append(lines, t.Cheer(&winBanner))
	case won:
		lines = append(lines, t.LargeCheer(&winBanner)...)
	}
	lines = append(lines, t.verdict(room.Width)...)
	if len(standings) > 1 && !t.Now.Kind.Solvable {
		lines = slices.Concat(lines, room.Gap(), t.Standings(min(room.Width, 44)))
	}
	if series := t.Series(); series != nil {
		lines = append(lines, t.Strong.WrapPhrases(series, room.Width)...)
	}
	lines = append(lines, room.Gap()...)
	talk := t.ChatRows(room)
	if !t.Now.Solo() {
		talk++ // for the news that somebody wants a rematch
	}
	return append(lines, t.ending(room.Less(len(lines)+talk))...)
}

func (t *Table) ending(room draw.Size) []string { return draw.First(t.board.Ending(room), room.Height) }

func (t *Table) verdict(width int) []string {
	line := t.Now.Verdict().Line
	switch best := t.Now.Standings()[0]; {
	case best.Solved:
		line = t.Star + " " + line
	case t.daily != nil && best.Accuracy > 0:
		line = fmt.Sprintf("You scored %d, with %.1f%% accuracy.", best.Points, best.Accuracy)
	}
	return t.Accent.Wrap(line, width)
}

// dailyResult leaves the lines to paste bare. They come last, and everything else gives way to them.
func (t *Table) dailyResult(room draw.Size) []string {
	const leastEnding = 5 // rows that the board's ending may claim ahead of the histogram
	share := append(room.Gap(), t.Faint.On("To paste to friends:"))
	for _, line := range t.daily.Share {
		share = append(share, t.Plain.Wrap(line, room.Width)...)
	}
	above := draw.Size{Width: min(room.Width, shell.UsualWidth), Height: room.Height - len(share)}
	lines := slices.Concat(room.Gap(), t.verdict(above.Width), t.Strong.Wrap(t.daily.Standing, above.Width))
	next := t.Plain.Wrap(t.daily.Next, above.Width)
	spare := above.Height - len(lines) - len(next) - min(len(t.ending(above)), leastEnding)
	if bars := len(t.daily.Histogram) - 1; spare >= bars {
		lines = append(lines, draw.Last(t.daily.Histogram, spare)...)
	}
	if spare >= 0 {
		lines = append(lines, next...)
	}
	lines = append(lines, t.ending(above.Less(len(lines)))...)
	return append(draw.First(lines, above.Height), share...)
}

// Series is the games won at this table, in phrases, once anybody has won one. Among more
// than two seats it names only winners.
func (t *Table) Series() (phrases []string) {
	for i, wins := range t.Now.Series() {
		if i == 0 {
			phrases = []string{"Series:"}
		}
		if t.Now.Seats[i].Wins > 0 || len(t.Now.Seats) <= 2 {
			phrases = append(phrases, wins)
		}
	}
	return phrases
}
