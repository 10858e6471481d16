package tui

import (
	"fmt"
	"slices"
	"strconv"

	"sshgames/engine/dice"
	"sshgames/engine/table"
	"sshgames/internal/text"
)

func (t *atTable) view(room size) []string {
	// The bottom lines are for what needs the player's eye now.
	notice := t.notice
	if err := t.table.Ended(); err != nil {
		notice = text.Sentence(err)
	}
	var bottom []string
	if notice != "" {
		bottom = wrap(notice, room.width, t.bad)
	}
	if t.chat != nil {
		bottom = append(bottom, t.chat.view(t.theme, room.width, 2)...)
	}

	var lines []string
	switch v := &t.now; {
	case v.Phase == table.Waiting:
		lines = t.waiting(room)
	case v.Phase == table.Over && !t.showCard:
		lines = t.result(room)
	case v.Game == table.Quick:
		lines = t.quick(room)
	default:
		lines = t.scorecard(room)
	}
	rows := room.height - len(bottom)
	if len(lines) < rows-3 {
		lines = append(lines, "")
	}
	lines = t.log(lines, size{room.width, min(rows-len(lines), 6)})
	if len(bottom) == 0 {
		return lines
	}
	lines = append(lines, make([]string, max(rows-len(lines), 0))...)
	return append(lines[:max(rows, 0)], bottom...)
}

// log appends the latest news and chat. Chat that wraps is indented, so that no
// part of it can pass for news.
func (t *atTable) log(lines []string, room size) []string {
	start := len(lines)
	for _, l := range last(t.now.Log, room.height) {
		if l.From == "" {
			lines = append(lines, t.faint.on(t.clip(l.Text, room.width)))
			continue
		}
		for i, part := range wrap(l.String(), room.width-2, "") {
			lines = append(lines, spaces(2*min(i, 1))+part)
		}
	}
	return append(lines[:start], last(lines[start:], room.height)...)
}

func (t *atTable) waiting(room size) []string {
	v := &t.now
	privacy := "listed"
	if v.Private() {
		privacy = "private"
	}
	lines := slices.Concat(room.gap(),
		[]string{t.accent.on("Code: "+v.Code) + t.faint.on(fmt.Sprintf("  %v game, %s", v.Game, privacy))}, room.gap(),
		[]string{"Friends join with:"}, wrap(t.table.Invitation(), room.width, t.strong), room.gap())
	for i := range table.MaxSeats {
		seat := t.faint.on("free")
		if i < len(v.Seats) {
			seat = v.Seats[i].Name + t.faint.on(t.marks(&v.Seats[i]))
		}
		lines = append(lines, t.clip(strconv.Itoa(i+1)+"  "+seat, room.width))
	}
	if t.now.You != v.Host {
		lines = slices.Concat(lines, room.gap(), []string{"Waiting for " + v.HostName() + " to start."})
	}
	return lines
}

// marks is what there is to know about a seat beside its name.
func (t *atTable) marks(s *table.Seat) (marks string) {
	if s.Bot == 0 && s.ID == t.now.You {
		marks += " (you)"
	}
	switch {
	case s.Presence != table.Here:
		marks += " (away)"
	case s.Bot == 0 && s.ID == t.now.Host && t.now.Phase == table.Waiting:
		marks += " (host)"
	case s.Unranked:
		marks += " (unranked)"
	}
	return marks
}

func (t *atTable) standings(width int) (lines []string) {
	for _, s := range t.now.Standings() {
		mark := "  "
		if t.now.Phase == table.Over && s.Place == 1 {
			mark = t.accent.on(t.star) + " "
		} else if t.now.Phase == table.Playing && s.Seat == &t.now.Seats[t.now.Turn] {
			mark = t.accent.on(t.pointer) + " "
		}
		name := t.clip(s.Name+t.faint.on(t.marks(s.Seat)), width-10)
		score := strconv.Itoa(s.Score())
		lines = append(lines, mark+strconv.Itoa(s.Place)+". "+name+spaces(width-5-cells(name)-len(score))+t.strong.on(score))
	}
	return lines
}

// whoseTurn is the line that says who everybody is waiting for.
func (t *atTable) whoseTurn() string {
	switch v := &t.now; {
	case v.Phase != table.Playing:
		return dice.GameOver
	case v.Awaited() != "":
		return v.Awaited()
	case !v.MyTurn():
		return v.Seats[v.Turn].Name + " is playing"
	case v.TurnTime > 0:
		return t.accent.on("Your turn") + t.faint.on(" ("+v.TurnTime.String()+")")
	}
	return t.accent.on("Your turn")
}

func (t *atTable) round() string {
	round := "Round " + strconv.Itoa(t.now.Round) + " of " + strconv.Itoa(t.now.Game.Rounds())
	if n := t.now.Spectators; n > 0 {
		round += ", " + strconv.Itoa(n) + " watching"
	}
	return round
}

func (t *atTable) quick(room size) []string {
	const column = 38
	v := &t.now
	values, caption := make([]int, 3), ""
	switch {
	case t.tumble.rolling():
		values = t.tumble.showAll(t.rolled.Dice.Values())
	case v.Roller >= 0:
		s := &v.Seats[v.Roller]
		values, caption = t.tumble.showAll(s.Dice.Values()), s.Name+": "+s.Dice.Result().String()
		if points := s.Dice.Result().Points(); points > 0 {
			caption = t.good.on(caption) + t.strong.on(" +"+strconv.Itoa(points))
		}
	}
	lines := append(t.dice(room.lines(), values, column), centre(caption, column))
	if room.width < 2*column {
		return slices.Concat(lines, []string{t.clip(t.whoseTurn()+t.faint.on(", "+t.round()), room.width)}, t.standings(column))
	}
	lines = append(lines, "", centre(t.whoseTurn(), column))
	return beside(lines, room.width-column, slices.Concat(room.gap(), []string{t.faint.on(t.round())}, t.standings(column)))
}

func (t *atTable) result(room size) []string {
	lines := slices.Concat(room.gap(), wrap(dice.GameOver+" "+t.now.Verdict(), room.width, t.accent), room.gap())
	if len(t.now.Results) > 1 {
		lines = slices.Concat(lines, t.standings(min(room.width, 44)), room.gap())
	}
	for _, line := range t.now.Review(t.now.You) {
		lines = append(lines, wrap(line, room.width, "")...)
	}
	return lines
}
