package tui

import (
	"slices"
	"strconv"

	"sshgames/engine/scorecard"
	"sshgames/engine/table"
)

// shortLabels stand in where the window is too narrow for boxLabels.
var shortLabels = map[scorecard.Box]string{
	scorecard.ThreeOfAKind: "3 of kind", scorecard.FourOfAKind: "4 of kind", scorecard.FullHouse: "Full hse",
	scorecard.SmallStraight: "Sm strt", scorecard.LargeStraight: "Lg strt", scorecard.Yahtzee: "Yahtzee", scorecard.Chance: "Chance",
}

// smallCard shows the card in play, or after the game the player's own, beside
// everybody's total. Where rows run short, the dice get lower, and the status always stays.
func (t *atTable) smallCard(seats []table.Seat, playing int, room pane) []string {
	shown := playing
	if shown < 0 {
		shown = max(slices.IndexFunc(seats, func(s table.Seat) bool { return t.isMine(&s) }), 0)
	}
	const statusRows, leastCoach = 1, 2
	below := t.grid(seats, shown, playing >= 0, room.width)
	diceRows := room.height - statusRows - len(below)
	// What has been said gives way to advice, and to the dice.
	talks := t.chat.typing() || t.advice == nil && diceRows > numeralRows
	if talks {
		diceRows -= t.chatRows(room)
	}
	if t.advice != nil {
		coach := t.briefCoach(size{room.width, max(diceRows-pippedRows, leastCoach)})
		below, diceRows = append(below, coach...), diceRows-len(coach)
	}
	lines := t.linesOf(t.smallStatus(&seats[shown], room.width))
	lines = append(t.drawLowTray(lines, t.tray(), diceRows), below...)
	if !talks {
		return lines
	}
	return t.withTalk(lines, room)
}

// briefCoach gives only the reason if rows are short, since the marks and the cursor show the move.
func (t *atTable) briefCoach(room size) []string {
	if lines := t.coach(room.width); len(lines) <= room.height {
		return lines
	}
	lines := t.wrapDice("This "+t.advice.Reason+".", room.width, t.good)
	if len(lines) > room.height {
		lines = lines[:room.height]
		lines[room.height-1] = t.clip(lines[room.height-1]+t.ellipsis, room.width)
	}
	return lines
}

func (t *atTable) smallStatus(shown *table.Seat, width int) string {
	switch {
	case t.now.Phase != table.Playing:
		return t.clip(t.status(width)+" The card of "+shown.Name, width)
	case t.showsYahtzee():
		cheer := " " + t.accent.on(t.star, yahtzeeBanner.words, t.star)
		return t.whoseTurn("", width-cells(cheer)) + cheer
	}
	return t.status(width)
}

// grid is three columns: a card's upper section, its lower one, and the totals,
// among which that card's is marked.
func (t *atTable) grid(seats []table.Seat, shown int, playing bool, width int) []string {
	const upperLabel, previewWidth, fullLabelsFrom = 7, 4, 44
	card := &seats[shown].Card
	lowerLabel, gap := labelWidth+1, min(1+(width-fullLabelsFrom)/4, 4)
	if width < fullLabelsFrom {
		lowerLabel, gap = labelWidth-1, 1
	}
	var upper, lower []string
	for box := range scorecard.Boxes {
		entry, label := t.boxEntry(card, box, playing), boxLabels[box]
		if box.Upper() {
			upper = append(upper, t.boxLabel(box, label, upperLabel)+t.padLeft(entry, entryWidth))
			continue
		}
		if width < fullLabelsFrom {
			label = shortLabels[box]
		}
		lower = append(lower, t.boxLabel(box, label, lowerLabel)+t.padLeft(entry, previewWidth))
	}
	upper = append(upper, t.faint.on(" Bonus ")+t.padLeft(t.bonus(card), entryWidth))
	left := upperLabel + entryWidth + gap
	lines := t.beside(upper, left, lower)
	left += lowerLabel + previewWidth + gap
	return t.beside(lines, left, t.totals(seats, shown, min(width-left, 22)))
}

func (t *atTable) totals(seats []table.Seat, shown, width int) []string {
	round := "Round " + strconv.Itoa(t.now.Round) + "/" + strconv.Itoa(t.now.Game.Rounds())
	lines := []string{t.faint.on(t.padLeft(round, width))}
	for i := range seats {
		name := t.shortName(&seats[i])
		if len(seats) == 1 {
			name = "Total"
		}
		line := t.padRight(t.clip(name, width-5), width-4) + t.padLeft(strconv.Itoa(seats[i].Score()), 3)
		if i == shown && len(seats) > 1 {
			lines = append(lines, t.accent.on(t.pointer, line))
		} else {
			lines = append(lines, " "+line)
		}
	}
	return lines
}
