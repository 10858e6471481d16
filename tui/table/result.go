package table

import (
	"fmt"
	"slices"
	"strings"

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
	const standingsWidth = 36
	standings := t.Now.Standings()
	first := func(s round.Standing) bool { return s.Place == 1 && s.Index == t.Now.Me() }
	lines := t.cheer(standings[len(standings)-1].Place > 1 && slices.ContainsFunc(standings, first), room.Size)
	lines = append(lines, t.verdict(room.Width)...)
	if change, rated := t.Now.Ratings[t.Now.You]; rated {
		lines = append(lines, t.Strong.On(fmt.Sprintf("Your rating: %.0f (%+.0f).", change.To, change.By)))
	}
	if len(standings) > 1 && !t.Now.Kind.Solvable {
		list := t.Standings(min(room.Width, standingsWidth))
		if half := (len(list) + 1) / 2; half > 1 && room.Width >= 2*standingsWidth+draw.Gutter {
			list = draw.Beside(list[:half:half], standingsWidth+draw.Gutter, list[half:])
		}
		lines = append(lines, list...)
	}
	if series := t.Series(); series != nil {
		lines = append(lines, t.Strong.WrapPhrases(series, room.Width)...)
	}
	lines = append(lines, room.Gap()...)
	talk := t.ChatRows(room)
	if !t.Now.Solo() || room.Gap() != nil {
		talk++ // for the latest news, such as a record
	}
	return append(lines, t.ending(room.Less(len(lines)+talk))...)
}

// cheer begins an ending, with a banner for the winner.
func (t *Table) cheer(won bool, room draw.Size) []string {
	switch {
	case !won:
		return room.Gap()
	case room.Gap() == nil:
		return []string{t.Cheer(&winBanner)}
	}
	return t.LargeCheer(&winBanner)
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
	next := t.Faint.Wrap(t.daily.Next, above.Width)
	spare := above.Height - len(lines) - len(next) - min(len(t.ending(above)), leastEnding)
	if bars := len(t.daily.Histogram) - 1; spare >= bars {
		for _, line := range draw.Last(t.daily.Histogram, spare) {
			lines = append(lines, strings.NewReplacer("#", t.Good.On(t.Square), "|", t.Faint.On(t.Down)).Replace(line))
		}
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
