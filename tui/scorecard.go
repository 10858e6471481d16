package tui

import (
	"cmp"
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
func (t *atTable) scorecard(room pane) []string {
	seats, playing := t.now.Results, -1
	if t.now.Phase == table.Playing {
		seats, playing = t.now.Seats, t.now.Turn
	}
	// The columns take what the dice leave, and a wide window has wider dice.
	dice, gap := trayWidth, 1
	if room.width > widestSolo {
		dice, gap = t.wideDice.span(len(scorecard.Dice{})), gutter
	}
	column := min((room.width-labelWidth-gap-dice)/len(seats), max(room.width/10, 9))
	if column < entryWidth || room.usual() < cardRows {
		return t.smallCard(seats, playing, room)
	}
	card := t.card(seats, playing, column, room.usual())
	left := labelWidth + column*len(seats)
	left += min(room.width-left-dice, 4)
	side := room
	side.width -= left
	right := t.besideCard(size{side.width, side.usual()}, column)
	if len(card) > cardRows {
		return t.beside(card, left, t.withTalk(right, side))
	}

	// News needs the whole width, so it goes under the card, and chat beside it.
	right = right[:min(len(right), cardRows-2*t.chatRows(room))]
	if room.chat {
		right = append(right, t.chat.pane(t.theme, size{side.width, cardRows - len(right)})...)
	}
	lines := t.beside(card, left, right)
	return t.withTalk(lines, pane{size: room.size, lent: room.lent})
}

// besideCard is the round, the dice, whose turn it is, and any cheer or advice.
func (t *atTable) besideCard(room size, column int) []string {
	round := t.round()
	if column == entryWidth && t.now.Phase == table.Playing {
		round += ", bonus " + t.bonus(t.now.CardInPlay())
	}
	lines := t.linesOf(t.clip(t.faint.on(round), room.width))
	lines = append(t.drawTray(lines, t.tray(), room), "", t.status(room.width))
	lines = append(lines, t.faint.on(t.clip(strings.Join(t.series(), " "), room.width)))
	switch {
	case t.advice != nil:
		lines = append(lines, t.coach(room.width)...)
		for _, runnerUp := range t.advice.Lines[1:] {
			lines = append(lines, t.faint.on(t.clip(runnerUp, room.width)))
		}
	case t.showsYahtzee():
		lines = append(lines, t.largeCheer(&yahtzeeBanner)...)
	}
	return lines
}

// coach words the best move, and why it is.
func (t *atTable) coach(width int) []string {
	move := t.advice.Move.Describe(t.now.CardInPlay().Dice())
	return t.wrapDice("Best: "+move+". This "+t.advice.Reason+".", width, t.good)
}

// card draws a column for each seat. In a tall window it rules off the sections, and in
// a taller one it spaces the boxes out.
func (t *atTable) card(seats []table.Seat, playing, column, height int) []string {
	lines := t.stack()
	add := func(label string, entry func(i int, card *scorecard.Game) string) {
		line := label
		for i := range seats {
			line = t.cat(line, t.padLeft(entry(i, &seats[i].Card), column))
		}
		lines = append(lines, line)
	}
	const ruledFrom, spacedFrom = cardRows + 9, 2 * cardRows
	rule := func() {
		if height >= ruledFrom {
			lines = append(lines, t.rule(labelWidth+column*len(seats)))
		}
	}
	add(spaces(labelWidth), func(i int, _ *scorecard.Game) string {
		name := t.clip(t.shortName(&seats[i]), column-1)
		if i == playing {
			return t.accent.on(name)
		}
		return name
	})
	rule()
	for box := range scorecard.Boxes {
		add(t.boxLabel(box, boxLabels[box], labelWidth), func(i int, card *scorecard.Game) string { return t.boxEntry(card, box, i == playing) })
		if height >= spacedFrom {
			lines = append(lines, "")
		}
		if box == scorecard.Sixes {
			add(t.bonusLabel(column), func(_ int, card *scorecard.Game) string { return t.bonusEntry(card, column) })
			rule()
		}
	}
	add(t.faint.on(" Yahtzee +  "), func(_ int, card *scorecard.Game) string { return t.faint.on(strconv.Itoa(card.Sum().YahtzeeBonus)) })
	rule()
	add(t.strong.on(" Total      "), func(_ int, card *scorecard.Game) string { return t.strong.on(strconv.Itoa(card.Sum().Total())) })
	return lines
}

// shortName is for a narrow column: a bot's strength, or the part of a guest's name that tells guests apart.
func (t *atTable) shortName(s *table.Seat) string {
	switch {
	case s.Guest && t.isMine(s):
		return "You"
	case s.Guest:
		return strings.TrimPrefix(s.Name, "guest-")
	}
	return cmp.Or(s.Bot.String(), s.Name)
}

// bonusLabel takes the goal from the entries where the columns would run together.
func (t *theme) bonusLabel(column int) string {
	if column > entryWidth {
		return t.faint.on(" Bonus      ")
	}
	return t.faint.on(" Bonus at 63")
}

func (t *theme) bonusEntry(card *scorecard.Game, column int) string {
	if column > entryWidth || card.Sum().UpperBonus > 0 {
		return t.bonus(card)
	}
	return t.faint.on(strconv.Itoa(card.State().Upper))
}

// bonus is the upper bonus, or how far the card has come towards it.
func (t *theme) bonus(card *scorecard.Game) string {
	if bonus := card.Sum().UpperBonus; bonus > 0 {
		return t.good.on("+", strconv.Itoa(bonus))
	}
	return t.faint.on(strconv.Itoa(card.State().Upper), "/", strconv.Itoa(scorecard.UpperGoal))
}

func (t *atTable) choosing(box scorecard.Box) bool {
	return box == t.box && t.now.MyTurn() && t.now.CardInPlay().Rolls() > 0
}

func (t *atTable) boxLabel(box scorecard.Box, label string, width int) string {
	label = t.padRight(label, width-1)
	if t.choosing(box) {
		return t.accent.on(t.pointer, label)
	}
	return t.cat(" ", label)
}

// boxEntry is a box's points, or in brackets what the dice would score there.
func (t *atTable) boxEntry(card *scorecard.Game, box scorecard.Box, playing bool) string {
	if !card.State().Open(box) {
		return strconv.Itoa(card.Points(box))
	}
	entry, legal := card.Preview(box)
	if !playing || !legal || t.tumble.rolling() {
		return t.faint.on(t.dot)
	}
	switch preview := t.cat("(", strconv.Itoa(entry.Points), ")"); {
	case t.choosing(box):
		return t.accent.on(preview)
	case entry.Points > 0:
		return t.good.on(preview)
	default:
		return t.faint.on(preview)
	}
}
