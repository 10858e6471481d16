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
	ruledFrom  = cardRows + 9
)

var boxLabels = func() (labels [sheet.Boxes]string) {
	for box := range sheet.Boxes {
		labels[box] = strings.NewReplacer("Small", "Sm", "Large", "Lg").Replace(box.String())
	}
	return labels
}()

// View draws everybody's card beside the dice, or in a small window one
// card under them.
func (t *board) View(room table.Pane) {
	seats := len(t.columns)
	// The columns take what the dice leave, and a wide window has wider dice.
	dice, gap := trayWidth, 1
	if room.Width > table.WidestSolo {
		dice, gap = t.WideDice.Span(len(sheet.Dice{})), draw.Gutter
	}
	column := min((room.Width-labelWidth-gap-dice)/seats, max(room.Width/10, 9))
	if column < entryWidth || room.Usual() < cardRows {
		t.smallCard(room)
		return
	}
	left := labelWidth + column*seats
	t.card(room.Column(0, left), column, room.Usual())
	left += min(room.Width-left-dice, 4)
	side := room
	side.Pane = room.Column(left, room.Width-left)
	if room.Usual() >= ruledFrom {
		t.besideCard(side.Less(t.ChatRows(side)), column, room.Usual())
		t.Talk(side)
		return
	}
	// News needs the whole width, so it goes under the card, and chat beside it.
	t.besideCard(side.Take(cardRows-2*t.ChatRows(room)), column, room.Usual())
	if room.Chat {
		t.ChatPane(side.Take(cardRows - side.Row))
	}
	room.Chat = false
	t.Talk(room)
}

// besideCard is the round, the dice, whose turn it is, and any cheer or advice.
func (t *board) besideCard(room *draw.Pane, column, height int) {
	room.Put(t.Faint, t.Progress(t.game.Round(), scorecard.Rounds))
	if column == entryWidth && t.Now.Phase == round.Playing {
		room.Put(t.Faint, ", bonus ").Put(t.bonus(t.inPlay))
	}
	room.End()
	t.tray().draw(room, height)
	room.Lines(t.Plain, "", t.status(room.Width))
	room.Line(t.Faint, strings.Join(t.Series(), " "))
	switch {
	case t.advice != nil:
		room.Lines(t.Good, t.coach(room.Width)...)
		room.Lines(t.Faint, t.advice.Lines[1:]...)
	case t.showsYahtzee():
		room.Cheer(&yahtzeeBanner, true)
	}
}

// coach words the best move, and why it is.
func (t *board) coach(width int) []string {
	return wrapDice("Best: "+t.advice.Move.Describe(t.inPlay.Dice())+". This "+t.advice.Reason+".", width)
}

// card draws a column for each seat. In a tall window it rules off the sections, and in
// a taller one it spaces the boxes out.
func (t *board) card(room *draw.Pane, column, height int) {
	seats := t.columns
	entries := func(entry func(seat int, card *sheet.Card) (draw.Style, string)) {
		for i := range seats {
			style, text := entry(i, &seats[i].Card)
			room.Right(labelWidth+column*(i+1), style, text)
		}
		room.End()
	}
	rule := func() {
		if height >= ruledFrom {
			room.Rule()
		}
	}
	entries(func(seat int, _ *sheet.Card) (draw.Style, string) {
		if t.Now.Phase == round.Playing && seat == t.Now.Turn {
			return t.Accent, t.Clip(t.shortName(seat), column-1)
		}
		return t.Plain, t.Clip(t.shortName(seat), column-1)
	})
	rule()
	for box := range sheet.Boxes {
		t.boxLabel(room, box, boxLabels[box])
		entries(func(_ int, card *sheet.Card) (draw.Style, string) { return t.boxEntry(card, box) })
		if height >= 2*cardRows {
			room.Skip(1)
		}
		if box != sheet.Sixes {
			continue
		}
		// The label takes the goal from the entries where the columns would run together.
		room.Put(t.Faint, " Bonus")
		if column == entryWidth {
			room.Put(t.Faint, " at 63")
		}
		entries(func(_ int, card *sheet.Card) (draw.Style, string) {
			if column == entryWidth && card.Sum().UpperBonus == 0 {
				return t.Plain, strconv.Itoa(card.State().Upper)
			}
			return t.bonus(card)
		})
		rule()
	}
	room.Put(t.Faint, " Yahtzee +")
	entries(func(_ int, card *sheet.Card) (draw.Style, string) {
		return t.Plain, strconv.Itoa(card.Sum().YahtzeeBonus)
	})
	rule()
	room.Put(t.Strong, " Total")
	entries(func(_ int, card *sheet.Card) (draw.Style, string) { return t.Strong, strconv.Itoa(card.Sum().Total()) })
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

// bonus is the upper bonus, or how far the card has come towards it.
func (t *board) bonus(card *sheet.Card) (draw.Style, string) {
	if bonus := card.Sum().UpperBonus; bonus > 0 {
		return t.Good, "+" + strconv.Itoa(bonus)
	}
	return t.Faint, strconv.Itoa(card.State().Upper) + "/" + strconv.Itoa(sheet.UpperGoal)
}

func (t *board) choosing(box sheet.Box) bool {
	return box == t.box && t.Now.MyTurn() && t.inPlay.Rolls() > 0
}

func (t *board) boxLabel(room *draw.Pane, box sheet.Box, label string) {
	if t.choosing(box) {
		room.Put(t.Accent, t.Pointer, label)
	} else {
		room.Put(t.Plain, " ", label)
	}
}

// boxEntry is a box's points, or in brackets what the dice would score there.
func (t *board) boxEntry(card *sheet.Card, box sheet.Box) (draw.Style, string) {
	if !card.State().Open(box) {
		return t.Plain, strconv.Itoa(card.Points(box))
	}
	entry, legal := card.Preview(box)
	style := t.Faint
	switch {
	case !legal || t.Tumble.Rolling():
		return t.Faint, t.Dot
	case t.choosing(box):
		style = t.Accent
	case entry.Points > 0:
		style = t.Good
	}
	return style, "(" + strconv.Itoa(entry.Points) + ")"
}
