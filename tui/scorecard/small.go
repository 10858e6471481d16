package scorecard

import (
	"cmp"
	"strconv"

	"sshgames/engine/scorecard"
	"sshgames/engine/scorecard/sheet"
	"sshgames/internal/live/round"
	"sshgames/tui/draw"
	"sshgames/tui/table"
)

// shortLabels stand in where the window is too narrow for boxLabels.
var shortLabels = [sheet.Boxes]string{
	sheet.ThreeOfAKind: "3 of kind", sheet.FourOfAKind: "4 of kind", sheet.FullHouse: "Full hse",
	sheet.SmallStraight: "Sm strt", sheet.LargeStraight: "Lg strt", sheet.Yahtzee: "Yahtzee", sheet.Chance: "Chance",
}

// smallCard shows the card in play, or after the game the player's own, beside
// everybody's total. Where rows run short, the dice get lower, and the status always stays.
func (t *board) smallCard(room table.Pane) {
	const statusRows, gridRows, leastCoach = 1, 7, 2
	shown := t.Now.Turn
	if t.Now.Phase == round.Over {
		shown = max(t.Now.Me(), 0)
	}
	// What has been said gives way to advice, and to the dice.
	top, talks := room.Pane, t.Chatting() || t.advice == nil && room.Height-statusRows-gridRows > numeralRows
	if talks {
		top = room.Less(t.ChatRows(room))
	}
	diceRows := top.Height - statusRows - gridRows
	var coach []string
	coachRows := max(diceRows-pippedRows, leastCoach)
	if t.advice != nil {
		// If rows are short the reason will do, since the marks and the cursor show the move.
		if coach = t.coach(room.Width); len(coach) > coachRows {
			coach = wrapDice("This "+t.advice.Reason+".", room.Width)
		}
	}
	top.Line(t.Plain, t.smallStatus(shown, room.Width))
	t.tray().drawLow(top, diceRows-min(len(coach), coachRows))
	t.grid(top.Take(gridRows), shown)
	top.Take(coachRows).Excerpt(t.Good, coach)
	if talks {
		t.Talk(room)
	}
}

func (t *board) smallStatus(shown, width int) string {
	switch {
	case t.Now.Phase != round.Playing:
		return t.status(width) + " The card of " + t.Now.Players()[shown].Name
	case t.lastScorer() >= 0:
		return t.WhoseTurn(t.Faint.On(", after "+t.Clip(t.Now.Seats[t.lastScorer()].Name, 8)+"'s:"), width)
	case t.showsYahtzee():
		cheer := " " + t.Accent.On(t.Star+yahtzeeBanner.Words+t.Star)
		return t.WhoseTurn("", width-draw.Cells(cheer)) + cheer
	}
	return t.status(width)
}

// grid is three columns: a card's upper section, its lower one, and the totals,
// among which that card's is marked.
func (t *board) grid(room *draw.Pane, shown int) {
	const upperWidth, fullLabelsFrom = 12, 44
	card, labels := &t.game.Columns[shown].Card, &boxLabels
	lowerWidth, gap := labelWidth+entryWidth, min(1+(room.Width-fullLabelsFrom)/4, 4)
	if room.Width < fullLabelsFrom {
		labels, lowerWidth, gap = &shortLabels, lowerWidth-2, 1
	}
	entry := func(section *draw.Pane, style draw.Style, text string) {
		section.Right(section.Width, style, text).End()
	}
	section := room.Column(0, upperWidth)
	for box := range sheet.Boxes {
		t.boxLabel(section, box, cmp.Or(labels[box], boxLabels[box]))
		style, text := t.boxEntry(card, box)
		entry(section, style, text)
		if box == sheet.Sixes {
			style, text = t.bonus(card)
			entry(section.Put(t.Faint, " Bonus"), style, text)
			section = room.Column(upperWidth+gap, lowerWidth)
		}
	}
	left := upperWidth + lowerWidth + 2*gap
	t.totals(room.Column(left, min(room.Width-left, 22)), shown)
}

func (t *board) totals(room *draw.Pane, shown int) {
	seats := t.columns
	room.Right(room.Width, t.Faint, "Round "+strconv.Itoa(t.game.Round())+"/"+strconv.Itoa(scorecard.Rounds)).End()
	for i := range seats {
		style, mark, name := t.Plain, " ", t.shortName(i)
		if len(seats) == 1 {
			name = "Total"
		} else if i == shown {
			style, mark = t.Accent, t.Pointer
		}
		room.Put(style, mark, t.Clip(name, room.Width-5)).Right(room.Width, style, strconv.Itoa(seats[i].Card.Sum().Total())).End()
	}
}
