package scorecard

import (
	"strconv"

	"sshgames/engine/scorecard"
	"sshgames/engine/scorecard/sheet"
	"sshgames/internal/live/round"
	"sshgames/tui/draw"
	"sshgames/tui/table"
)

// shortLabels stand in where the window is too narrow for boxLabels.
var shortLabels = map[sheet.Box]string{
	sheet.ThreeOfAKind: "3 of kind", sheet.FourOfAKind: "4 of kind", sheet.FullHouse: "Full hse",
	sheet.SmallStraight: "Sm strt", sheet.LargeStraight: "Lg strt", sheet.Yahtzee: "Yahtzee", sheet.Chance: "Chance",
}

// smallCard shows the card in play, or after the game the player's own, beside
// everybody's total. Where rows run short, the dice get lower, and the status always stays.
func (t *board) smallCard(room table.Pane) []string {
	shown := t.Now.Turn
	if t.Now.Phase == round.Over {
		shown = max(t.Now.Me(), 0)
	}
	const statusRows, leastCoach = 1, 2
	below := t.grid(shown, room.Width)
	diceRows := room.Height - statusRows - len(below)
	// What has been said gives way to advice, and to the dice.
	talks := t.Chatting() || t.advice == nil && diceRows > numeralRows
	if talks {
		diceRows -= t.ChatRows(room)
	}
	if t.advice != nil {
		coach := t.briefCoach(draw.Size{Width: room.Width, Height: max(diceRows-pippedRows, leastCoach)})
		below, diceRows = append(below, coach...), diceRows-len(coach)
	}
	lines := []string{t.smallStatus(shown, room.Width)}
	lines = append(append(lines, t.tray().drawLow(t.Theme, diceRows)...), below...)
	if !talks {
		return lines
	}
	return t.WithTalk(lines, room)
}

// briefCoach gives only the reason if rows are short, since the marks and the cursor show the move.
func (t *board) briefCoach(room draw.Size) []string {
	if lines := t.coach(room.Width); len(lines) <= room.Height {
		return lines
	}
	lines := wrapDice("This "+t.advice.Reason+".", room.Width, t.Good)
	if len(lines) > room.Height {
		lines = lines[:room.Height]
		lines[room.Height-1] = t.Clip(lines[room.Height-1]+t.Ellipsis, room.Width)
	}
	return lines
}

func (t *board) smallStatus(shown, width int) string {
	switch {
	case t.Now.Phase != round.Playing:
		return t.Clip(t.status(width)+" The card of "+t.Now.Players()[shown].Name, width)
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
func (t *board) grid(shown, width int) []string {
	const upperLabel, previewWidth, fullLabelsFrom = 7, 4, 44
	card := &t.game().Columns[shown].Card
	lowerLabel, gap := labelWidth+1, min(1+(width-fullLabelsFrom)/4, 4)
	if width < fullLabelsFrom {
		lowerLabel, gap = labelWidth-1, 1
	}
	var upper, lower []string
	for box := range sheet.Boxes {
		entry, label := t.boxEntry(card, box), boxLabels[box]
		if box.Upper() {
			upper = append(upper, t.boxLabel(box, label, upperLabel)+draw.PadLeft(entry, entryWidth))
			continue
		}
		if width < fullLabelsFrom {
			label = shortLabels[box]
		}
		lower = append(lower, t.boxLabel(box, label, lowerLabel)+draw.PadLeft(entry, previewWidth))
	}
	upper = append(upper, t.Faint.On(" Bonus ")+draw.PadLeft(t.bonus(card), entryWidth))
	left := upperLabel + entryWidth + gap
	lines := draw.Beside(upper, left, lower)
	left += lowerLabel + previewWidth + gap
	return draw.Beside(lines, left, t.totals(shown, min(width-left, 22)))
}

func (t *board) totals(shown, width int) []string {
	seats := t.columns()
	progress := "Round " + strconv.Itoa(t.game().Round()) + "/" + strconv.Itoa(scorecard.Rounds)
	lines := []string{t.Faint.On(draw.PadLeft(progress, width))}
	for i := range seats {
		name := t.shortName(i)
		if len(seats) == 1 {
			name = "Total"
		}
		line := draw.PadRight(t.Clip(name, width-5), width-4) + draw.PadLeft(strconv.Itoa(seats[i].Card.Sum().Total()), 3)
		if i == shown && len(seats) > 1 {
			lines = append(lines, t.Accent.On(t.Pointer+line))
		} else {
			lines = append(lines, " "+line)
		}
	}
	return lines
}
