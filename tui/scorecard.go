package tui

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"sshgames/engine/scorecard"
	"sshgames/engine/table"
)

const (
	labelWidth = 12
	entryWidth = 5
	trayWidth  = 5 * narrowDie
	cardRows   = int(scorecard.Boxes) + 4
)

var boxLabels = func() (labels [scorecard.Boxes]string) {
	for box := range scorecard.Boxes {
		labels[box] = strings.NewReplacer("Small", "Sm", "Large", "Lg").Replace(box.String())
	}
	return labels
}()

// scorecard draws everybody's card beside the dice, or in a small window one
// card under them.
func (t *atTable) scorecard(room size) []string {
	seats, playing := t.now.Results, -1
	if t.now.Phase == table.Playing {
		seats, playing = t.now.Seats, t.now.Turn
	}
	column := min((room.width-labelWidth-1-trayWidth)/len(seats), 9)
	if column < entryWidth || room.height < cardRows {
		return t.smallCard(seats, playing, room)
	}
	left := labelWidth + column*len(seats)
	left += min(room.width-left-trayWidth, 4)
	width := room.width - left
	right := append([]string{t.faint.on(t.clip(t.round(), width))}, t.tray(width)...)
	right = append(right, "", t.clip(t.status(), width), "")
	for _, line := range t.hint {
		right = append(right, t.clip(line, width))
	}
	return beside(t.card(seats, playing, column), left, right)
}

// status says whose turn it is, and how far it has got.
func (t *atTable) status() string {
	if rolls := t.now.CardInPlay().Rolls(); rolls > 0 {
		return t.whoseTurn() + ", roll " + strconv.Itoa(rolls) + "/" + strconv.Itoa(scorecard.MaxRolls)
	}
	return t.whoseTurn()
}

// tray draws the dice, and under each its key, or that it is held.
func (t *atTable) tray(width int) []string {
	var values scorecard.Dice
	switch {
	case t.tumble.rolling():
		for i, value := range t.rolled.Card.Dice() {
			if values[i] = value; !t.hold.Has(i) {
				values[i] = t.tumble.show(i, value)
			}
		}
	case t.now.CardInPlay().Rolls() > 0:
		values = t.now.CardInPlay().Dice()
	}
	each := dieWidth(len(values), width)
	var labels strings.Builder
	for i := range values {
		label := ""
		if t.hold.Has(i) {
			label = t.accent.on("held")
		} else if t.now.CheckHold(t.now.You) == nil {
			label = t.faint.on(strconv.Itoa(i + 1))
		}
		labels.WriteString(padRight(centre(label, min(each, wideDie)), each))
	}
	return append(t.dice(make([]string, 0, len(face{})+1), values[:], each*len(values)), labels.String())
}

func (t *atTable) card(seats []table.Seat, playing, column int) []string {
	lines := make([]string, 0, cardRows+4)
	add := func(label string, entry func(i int, card *scorecard.Game) string) {
		var line strings.Builder
		line.Grow(len(label) + column*len(seats) + 16)
		line.WriteString(label)
		for i := range seats {
			text := entry(i, &seats[i].Card)
			line.WriteString(spaces(column - cells(text)))
			line.WriteString(text)
		}
		lines = append(lines, line.String())
	}
	add(spaces(labelWidth), func(i int, _ *scorecard.Game) string {
		name := t.clip(cmp.Or(seats[i].Bot.String(), seats[i].Name), column-1)
		if i == playing {
			return t.accent.on(name)
		}
		return name
	})
	for box := range scorecard.Boxes {
		add(t.boxLabel(box), func(i int, card *scorecard.Game) string { return t.boxEntry(card, box, i == playing) })
		if box == scorecard.Sixes {
			add(t.faint.on(" Bonus (63) "), func(_ int, card *scorecard.Game) string { return t.upperCell(card) })
		}
	}
	add(t.faint.on(" Yahtzee +  "), func(_ int, card *scorecard.Game) string { return t.faint.on(strconv.Itoa(card.Sum().YahtzeeBonus)) })
	add(t.strong.on(" Total      "), func(_ int, card *scorecard.Game) string { return t.strong.on(strconv.Itoa(card.Sum().Total())) })
	return lines
}

func (t *atTable) choosing(box scorecard.Box) bool {
	return box == t.box && t.now.MyTurn() && t.now.CardInPlay().Rolls() > 0
}

func (t *atTable) boxLabel(box scorecard.Box) string {
	label := padRight(boxLabels[box], labelWidth-1)
	if t.choosing(box) {
		return t.accent.on(t.pointer + label)
	}
	return " " + label
}

// boxEntry is a box's points, or in brackets what the dice would score there.
func (t *atTable) boxEntry(card *scorecard.Game, box scorecard.Box, playing bool) string {
	if !card.State().Open(box) {
		return strconv.Itoa(card.Points(box))
	}
	if !playing || t.tumble.rolling() {
		return ""
	}
	entry, legal := card.Preview(box)
	switch preview := "(" + strconv.Itoa(entry.Points) + ")"; {
	case !legal:
		return ""
	case t.choosing(box):
		return t.accent.on(preview)
	case entry.Points > 0:
		return t.good.on(preview)
	default:
		return t.faint.on(preview)
	}
}

// upperCell is the upper bonus, or how far away it is.
func (t *atTable) upperCell(card *scorecard.Game) string {
	if bonus := card.Sum().UpperBonus; bonus > 0 {
		return strconv.Itoa(bonus)
	}
	return t.faint.on(strconv.Itoa(card.State().Upper - scorecard.UpperGoal))
}

// smallCard shows the card in play, or after the game the player's own.
func (t *atTable) smallCard(seats []table.Seat, playing int, room size) []string {
	shown := playing
	if shown < 0 {
		shown = max(slices.IndexFunc(seats, func(s table.Seat) bool { return s.ID == t.now.You }), 0)
	}
	card := &seats[shown].Card
	var boxes []string
	for box := range scorecard.Boxes {
		boxes = append(boxes, t.boxLabel(box)+padLeft(t.boxEntry(card, box, playing >= 0), entryWidth))
	}
	upper := append(slices.Clone(boxes[:scorecard.ThreeOfAKind]), t.strong.on(" Total      "+padLeft(strconv.Itoa(card.Sum().Total()), entryWidth)))
	grid := beside(upper, labelWidth+entryWidth+2, boxes[scorecard.ThreeOfAKind:])

	tray, status := t.tray(trayWidth), t.status()
	if len(t.hint) > 0 {
		status = t.hint[0]
	}
	if room.height < len(tray)+len(grid)+2 { // with the status, and a line of chat
		tray = slices.Delete(tray, 4, 5) // the dice's lower edge gives way to their labels
	}
	return slices.Concat([]string{t.clip(status, room.width)}, tray, grid)
}
