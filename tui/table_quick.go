package tui

import (
	"strconv"
)

// quick draws a table's three-dice game: the last roll beside the standings.
func (t *atTable) quick(room size) []string {
	const column = 38
	values, caption := t.lastRoll()
	if room.width < 2*column {
		left := len(values) * narrowDie
		lines := t.beside(t.dice(t.begin(room), values[:], size{left, room.height}), left, t.stack(room.gap(), t.standings(min(room.width-left, column))))
		round := ", Round " + strconv.Itoa(t.now.Round) + " of " + strconv.Itoa(t.now.Game.Rounds())
		return append(lines, t.clip(caption, room.width), t.whoseTurn(t.faint.on(round), room.width))
	}
	left := min(room.width-column, 2*column)
	lines := t.dice(t.begin(room), values[:], size{left, room.height})
	lines = append(lines, t.centre(t.clip(caption, left-1), left), "", t.centre(t.whoseTurn("", left-1), left))
	return t.beside(lines, left, t.stack(room.gap(), []string{t.faint.on(t.round())}, t.standings(column)))
}

func (t *atTable) lastRoll() (values [3]int, caption string) {
	switch {
	case t.tumble.rolling():
		return t.tumble.showAll(t.rolled.Dice.Values()), ""
	case t.now.Roller < 0:
		return [3]int{}, ""
	}
	s := &t.now.Seats[t.now.Roller]
	caption = t.cat(s.Name, ": ", s.Dice.Result().String())
	if points := s.Dice.Result().Points(); points > 0 {
		caption = t.cat(t.good.on(caption), t.strong.on(" +", strconv.Itoa(points)))
	}
	return t.tumble.showAll(s.Dice.Values()), caption
}
