package tui

import (
	"fmt"
	"slices"
	"strconv"

	"sshgames/engine/dice"
	"sshgames/engine/table"
	"sshgames/internal/visit"
)

// An ending is what the player has called up since a game ended.
type ending struct {
	showCard bool    // in place of the result
	review   *review // while it is shown
	daily    *visit.DailyEnding
	share    []string
}

// endDaily reads how a daily game came out, if one has just ended.
func (t *atTable) endDaily() {
	if t.now.Phase != table.Over || t.now.Day == "" {
		return
	}
	if daily, ok := t.table.Ending(); ok {
		t.daily, t.share = &daily, daily.Share(t.rich)
		t.parting = t.share
	}
}

// showsShare reports whether lines to paste are on the screen.
func (t *atTable) showsShare() bool { return t.daily != nil && !t.showCard && t.review == nil }

func (t *atTable) beginReview() {
	if full, ok := t.now.FullReview(t.now.You); ok {
		t.review = &review{Review: full}
	}
}

// dailyResult leaves the lines to paste bare. They come last, and everything else gives way to them.
func (t *atTable) dailyResult(room size) []string {
	width := min(room.width, largest.width)
	var share []string
	for _, line := range t.share {
		share = append(share, t.wrap(line, room.width, t.plain)...)
	}
	share = t.stack([]string{"", t.faint.on("To paste to friends:")}, room.gap(), share)
	lines := t.stack(room.gap(),
		t.wrap(fmt.Sprintf("You scored %d, with %.1f%% accuracy.", t.daily.Score, t.daily.Accuracy), width, t.accent),
		t.wrap(t.daily.Standing(), width, t.strong))
	next := t.wrap(t.daily.Next(), width, t.plain)
	lines = t.stack(lines, t.histogram(&t.daily.DailyPlace, room.height-len(lines)-len(next)-len(share)), next,
		t.wrap(fmt.Sprintf("Decisions lost %.1f; luck %+.1f.", t.daily.Lost, t.daily.Luck), width, t.plain))
	return append(lines[:max(min(len(lines), room.height-len(share)), 0)], share...)
}

// histogram draws the day's results, unless their bars need more than so many rows.
func (t *theme) histogram(place *visit.DailyPlace, rows int) []string {
	if len(place.Histogram)-1 > rows || rows < 1 {
		return nil
	}
	lines := t.stack()
	for _, line := range last(place.Histogram, rows) {
		lines = append(lines, t.plain.on(line))
	}
	return lines
}

func (t *atTable) result(room size) []string {
	lines := t.begin(room)
	switch {
	case !t.hasWon():
	case room.gap() == nil:
		lines = append(lines, t.cheer(&winBanner))
	default:
		lines = append(lines, t.largeCheer(&winBanner)...)
	}
	lines = append(lines, t.wrap(t.cat(dice.GameOver, " ", t.now.Verdict()), room.width, t.accent)...)
	if len(t.now.Results) > 1 {
		lines = t.stack(lines, room.gap(), t.standings(min(room.width, 44)))
	}
	if series := t.series(); series != nil {
		lines = append(lines, t.wrapPhrases(series, room.width, t.strong)...)
	}
	if accuracy := t.now.Accuracy(t.now.You); accuracy > 0 {
		lines = append(append(lines, room.gap()...), t.strong.on(fmt.Sprintf("Accuracy %.1f%%", accuracy)))
	}
	// A line that would be cut short is left to the review.
	for _, line := range t.now.Review(t.now.You) {
		wrapped := t.wrapDice(line, room.width, t.plain)
		if len(lines)+len(wrapped) > room.height {
			break
		}
		lines = append(lines, wrapped...)
	}
	return lines
}

// series is the games won at this table, in phrases, once anybody has won one. Among more
// than two seats it names only winners. Brackets keep a count apart from a bot's number.
func (t *atTable) series() []string {
	seats := t.now.Seats
	if !slices.ContainsFunc(seats, func(s table.Seat) bool { return s.Wins > 0 }) {
		return nil
	}
	phrases := t.linesOf("Series:")
	for i := range seats {
		if s := &seats[i]; s.Wins > 0 || len(seats) <= 2 {
			phrases = append(phrases, t.cat(s.Name, " (", strconv.Itoa(s.Wins), ")"))
		}
	}
	return phrases
}

// hasWon reports whether the player came first, ahead of somebody.
func (t *atTable) hasWon() bool {
	standings := t.now.Standings()
	first := func(s table.Standing) bool { return s.Place == 1 && t.isMine(s.Seat) }
	return standings[len(standings)-1].Place > 1 && slices.ContainsFunc(standings, first)
}
