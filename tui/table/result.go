package table

import (
	"fmt"
	"slices"
	"strings"

	"sshgames/internal/live/round"
	"sshgames/internal/text"
	"sshgames/internal/transport/terminal"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
)

var winBanner = draw.Banner{Words: "YOU WIN!", Large: [3]string{
	"╷ ╷╭─╮╷ ╷  ╷ ╷╶┬╴╭╮╷ ╷",
	"╰┬╯│ ││ │  │╷│ │ │││ ╵",
	" ╵ ╰─╯╰─╯  ╰┴╯╶┴╴╵╰╯ ·",
}}

// conclude works out what every frame of an ending needs.
func (t *Table) conclude() {
	t.verdict, t.daily = t.Now.Verdict().Line, t.At.DailyEnding(t.Rich)
	if t.daily == nil {
		return
	}
	t.PartWith(t.daily.Share)
	signs := strings.NewReplacer("#", t.Good.On(t.Square), "|", t.Faint.On(t.Down))
	for i, line := range t.daily.Histogram {
		t.daily.Histogram[i] = signs.Replace(line)
	}
}

func (t *Table) result(room *draw.Pane, gap int) {
	const column = 36
	standings := t.Standings
	first := func(s round.Standing) bool { return s.Place == 1 && s.Index == t.Now.Me() }
	cheer(room, standings[len(standings)-1].Place > 1 && slices.ContainsFunc(standings, first), gap)
	t.drawVerdict(room)
	if change, rated := t.Now.Ratings[t.Now.You]; rated {
		room.Line(t.Strong, fmt.Sprintf("Your rating: %.0f (%+.0f).", change.To, change.By))
	}
	if list, left := room.Less(0), len(standings); left > 1 && !t.Now.Kind.Solvable {
		if left > 2 && room.Width >= 2*column+draw.Gutter {
			left = (left + 1) / 2
		}
		t.List(list.Column(0, column), standings[:left])
		t.List(list.Column(column+draw.Gutter, column), standings[left:])
	}
	room.Lines(t.Strong, draw.JoinPhrases(t.Series(), room.Width)...)
	room.Skip(gap)
	if t.Now.Solo() {
		t.board.Ending(room.Less(gap))
	} else {
		t.board.Ending(room.Less(1)) // for the latest news, such as a record
	}
}

// cheer begins an ending, with a banner for the winner.
func cheer(room *draw.Pane, won bool, gap int) {
	if won {
		room.Cheer(&winBanner, gap > 0)
	} else {
		room.Skip(gap)
	}
}

func (t *Table) drawVerdict(room *draw.Pane) {
	line := t.verdict
	switch best := t.Standings[0]; {
	case best.Solved:
		line = t.Star + " " + line
	case t.daily != nil && best.Accuracy > 0:
		line = fmt.Sprintf("You scored %d, with %.1f%% accuracy.", best.Points, best.Accuracy)
	}
	room.Wrap(t.Accent, line)
}

// dailyResult leaves the lines to paste bare. They come last, and everything else gives way to them.
func (t *Table) dailyResult(room *draw.Pane) {
	const leastEnding = 5 // rows that the board's ending may claim ahead of the histogram
	share := func(part *draw.Pane) {
		part.Skip(room.Gap())
		part.Line(t.Faint, "To paste to friends:")
		part.Wrap(t.Plain, strings.Join(t.daily.Share, "\n"))
	}
	above := room.Less(room.Measure(share)).Column(0, min(room.Width, shell.UsualWidth))
	claimed := min(above.Measure(t.board.Ending), above.Height, leastEnding)
	above.Skip(room.Gap())
	t.drawVerdict(above)
	above.Wrap(t.Strong, t.daily.Standing)
	next := terminal.Wrap(t.daily.Next, above.Width)
	spare := above.Free() - len(next) - claimed
	if spare >= len(t.daily.Histogram)-1 {
		above.Lines(t.Plain, draw.Last(t.daily.Histogram, spare)...)
	}
	if spare >= 0 {
		above.Lines(t.Faint, next...)
	}
	t.board.Ending(above.Less(0))
	share(room)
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

// contestVerdict words who is first in a challenge, or nothing while there is nobody to
// compare with. It also reports whether the player has won outright.
func (t *Table) contestVerdict() (line string, won bool) {
	c := t.Contest
	if len(c.Results) == 0 || len(c.Results)+len(c.Missed) < 2 {
		return "", false
	}
	var first []string
	for _, r := range c.Results {
		if r.Place == 1 {
			first = append(first, r.Name)
		}
	}
	verb := " wins"
	switch {
	case len(first) > 1:
		verb = " tie"
	case len(c.Waiting) > 0 && !c.Closed:
		verb = " leads"
	}
	return text.Few(first) + verb + " with " + text.Count(c.Results[0].Value, c.Kind.Unit) + ".", verb == " wins" && first[0] == t.Visit.Player().Name
}

// contestResult is how a challenge stands, the board's ending, and as much of the comparison as fits.
func (t *Table) contestResult(room *draw.Pane) {
	verdict, won := t.contestVerdict()
	cheer(room, won, room.Gap())
	room.Note(t.Accent, verdict)
	if verdict == "" || t.Now.Kind.Solvable {
		t.drawVerdict(room)
	}
	summary, part := indented(t.Contest.Summary, room.Width), room.Take(max(room.Height/4, 4))
	if half := room.Width / 2; slices.ContainsFunc(summary, func(line string) bool { return draw.Cells(line) >= half }) {
		part.Lines(t.Plain, summary...)
	} else {
		part.Lines(t.Plain, summary[:(len(summary)+1)/2]...)
		part.Column(half, half).Lines(t.Plain, summary[(len(summary)+1)/2:]...)
	}
	room.Space()
	t.board.Ending(room.Less(0))
	if room.Free() > 3 && len(t.Contest.Rivals) > 0 {
		room.Skip(1)
		room.Lines(t.Plain, indented(t.Contest.Recount(t.Now.Game), room.Width)...)
	}
}

// indented wraps lines, each under its own beginning.
func indented(texts []string, width int) (lines []string) {
	for _, whole := range texts {
		words := strings.TrimLeft(whole, " ")
		margin := whole[:len(whole)-len(words)]
		for _, line := range terminal.Wrap(words, width-len(margin)) {
			lines = append(lines, margin+line)
		}
	}
	return lines
}

// compare pages through the other games of a challenge, beside the player's own.
func (t *Table) compare(leave func()) shell.Screen {
	texts := slices.Concat(t.Contest.Recount(t.Now.Game), []string{""}, t.Contest.Summary)
	f := &shell.Form{Shell: t.Shell, Title: "Side by side", Help: shell.Keys{{t.UpDown, "more"}, {"esc", "back"}}, Leave: leave}
	f.Draw = func(room *draw.Pane) { f.Rows = room.Pages(f.Chosen, indented(texts, room.Width)) }
	return f
}
