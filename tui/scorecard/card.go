package scorecard

import (
	"cmp"
	"strconv"
	"strings"

	"sshgames/engine/scorecard"
	"sshgames/engine/scorecard/sheet"
	"sshgames/internal/live/round"
	"sshgames/tui/draw"
	"sshgames/tui/table"
)

const (
	labelWidth = 12
	entryWidth = 5
	trayWidth  = 5 * draw.NarrowDie
	cardRows   = int(sheet.Boxes) + 4
)

var boxLabels = func() (labels [sheet.Boxes]string) {
	for box := range sheet.Boxes {
		labels[box] = strings.NewReplacer("Small", "Sm", "Large", "Lg").Replace(box.String())
	}
	return labels
}()

// View draws everybody's card beside the dice, or in a small window one
// card under them.
func (t *board) View(room table.Pane) []string {
	seats := len(t.columns())
	// The columns take what the dice leave, and a wide window has wider dice.
	dice, gap := trayWidth, 1
	if room.Width > table.WidestSolo {
		dice, gap = t.WideDice.Span(len(sheet.Dice{})), draw.Gutter
	}
	column := min((room.Width-labelWidth-gap-dice)/seats, max(room.Width/10, 9))
	if column < entryWidth || room.Usual() < cardRows {
		return t.smallCard(room)
	}
	card := t.card(column, room.Usual())
	left := labelWidth + column*seats
	left += min(room.Width-left-dice, 4)
	side := room
	side.Width -= left
	right := t.besideCard(draw.Size{Width: side.Width, Height: side.Usual()}, column)
	if len(card) > cardRows {
		return draw.Beside(card, left, t.WithTalk(right, side))
	}

	// News needs the whole width, so it goes under the card, and chat beside it.
	right = draw.First(right, cardRows-2*t.ChatRows(room))
	if room.Chat {
		right = append(right, t.ChatPane(draw.Size{Width: side.Width, Height: cardRows - len(right)})...)
	}
	room.Chat = false
	return t.WithTalk(draw.Beside(card, left, right), room)
}

// besideCard is the round, the dice, whose turn it is, and any cheer or advice.
func (t *board) besideCard(room draw.Size, column int) []string {
	progress := t.Progress(t.game().Round(), scorecard.Rounds)
	if column == entryWidth && t.Now.Phase == round.Playing {
		progress += ", bonus " + t.bonus(t.inPlay())
	}
	lines := append(make([]string, 0, cardRows), t.Clip(t.Faint.On(progress), room.Width))
	lines = append(append(lines, t.tray().draw(t.Theme, room)...), "", t.status(room.Width))
	lines = append(lines, t.Faint.On(t.Clip(strings.Join(t.Series(), " "), room.Width)))
	switch {
	case t.advice != nil:
		lines = append(lines, t.coach(room.Width)...)
		for _, runnerUp := range t.advice.Lines[1:] {
			lines = append(lines, t.Faint.On(t.Clip(runnerUp, room.Width)))
		}
	case t.showsYahtzee():
		lines = append(lines, t.LargeCheer(&yahtzeeBanner)...)
	}
	return lines
}

// coach words the best move, and why it is.
func (t *board) coach(width int) []string {
	move := t.advice.Move.Describe(t.inPlay().Dice())
	return wrapDice("Best: "+move+". This "+t.advice.Reason+".", width, t.Good)
}

// card draws a column for each seat. In a tall window it rules off the sections, and in
// a taller one it spaces the boxes out.
func (t *board) card(column, height int) []string {
	lines, seats := make([]string, 0, height), t.columns()
	add := func(label string, entry func(i int, card *sheet.Card) string) {
		line := append(make([]byte, 0, 256), label...)
		for i := range seats {
			cell := entry(i, &seats[i].Card)
			line = append(append(line, draw.Spaces(column-draw.Cells(cell))...), cell...)
		}
		lines = append(lines, string(line))
	}
	const ruledFrom, spacedFrom = cardRows + 9, 2 * cardRows
	rule := func() {
		if height >= ruledFrom {
			lines = append(lines, t.Rule(labelWidth+column*len(seats)))
		}
	}
	add(draw.Spaces(labelWidth), func(i int, _ *sheet.Card) string {
		name := t.Clip(t.shortName(i), column-1)
		if t.Now.Phase == round.Playing && i == t.Now.Turn {
			return t.Accent.On(name)
		}
		return name
	})
	rule()
	for box := range sheet.Boxes {
		add(t.boxLabel(box, boxLabels[box], labelWidth), func(_ int, card *sheet.Card) string { return t.boxEntry(card, box) })
		if height >= spacedFrom {
			lines = append(lines, "")
		}
		if box == sheet.Sixes {
			add(t.bonusLabel(column), func(_ int, card *sheet.Card) string { return t.bonusEntry(card, column) })
			rule()
		}
	}
	add(t.Faint.On(" Yahtzee +  "), func(_ int, card *sheet.Card) string { return strconv.Itoa(card.Sum().YahtzeeBonus) })
	rule()
	add(t.Strong.On(" Total      "), func(_ int, card *sheet.Card) string { return t.Strong.On(strconv.Itoa(card.Sum().Total())) })
	return lines
}

// shortName is for a narrow column: a bot's strength, or the part of a guest's name that tells guests apart.
func (t *board) shortName(seat int) string {
	if rival := seat - len(t.Now.Players()); rival >= 0 {
		return t.Contest.Rivals[rival].Name
	}
	s := &t.Now.Players()[seat]
	switch {
	case s.Guest && seat == t.Now.Me():
		return "You"
	case s.Guest:
		return strings.TrimPrefix(s.Name, "guest-")
	}
	return cmp.Or(s.Bot.String(), s.Name)
}

// bonusLabel takes the goal from the entries where the columns would run together.
func (t *board) bonusLabel(column int) string {
	if column > entryWidth {
		return t.Faint.On(" Bonus      ")
	}
	return t.Faint.On(" Bonus at 63")
}

func (t *board) bonusEntry(card *sheet.Card, column int) string {
	if column > entryWidth || card.Sum().UpperBonus > 0 {
		return t.bonus(card)
	}
	return strconv.Itoa(card.State().Upper)
}

// bonus is the upper bonus, or how far the card has come towards it.
func (t *board) bonus(card *sheet.Card) string {
	if bonus := card.Sum().UpperBonus; bonus > 0 {
		return t.Good.On("+" + strconv.Itoa(bonus))
	}
	return t.Faint.On(strconv.Itoa(card.State().Upper) + "/" + strconv.Itoa(sheet.UpperGoal))
}

func (t *board) choosing(box sheet.Box) bool {
	return box == t.box && t.Now.MyTurn() && t.inPlay().Rolls() > 0
}

func (t *board) boxLabel(box sheet.Box, label string, width int) string {
	if t.choosing(box) {
		return t.Accent.On(t.Pointer + draw.PadRight(label, width-1))
	}
	return " " + label + draw.Spaces(width-1-len(label))
}

// boxEntry is a box's points, or in brackets what the dice would score there.
func (t *board) boxEntry(card *sheet.Card, box sheet.Box) string {
	if !card.State().Open(box) {
		return strconv.Itoa(card.Points(box))
	}
	entry, legal := card.Preview(box)
	if !legal || t.Tumble.Rolling() {
		return t.Blank
	}
	switch preview := "(" + strconv.Itoa(entry.Points) + ")"; {
	case t.choosing(box):
		return t.Accent.On(preview)
	case entry.Points > 0:
		return t.Good.On(preview)
	default:
		return t.Faint.On(preview)
	}
}
