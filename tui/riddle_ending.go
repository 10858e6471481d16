package tui

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"sshgames/engine/table"
	"sshgames/internal/rules/riddle"
)

// widest leaves no margin beside lines to paste, since it would be copied with them.
func (r *atRiddle) widest() int {
	if r.now.Phase == table.Over && r.ending.Share != nil {
		return math.MaxInt
	}
	return largest.width
}

// over draws the verdict, how the animals dwindled, and any lines to paste.
func (r *atRiddle) over(room size) []string {
	v, e := &r.now, &r.ending
	room.width = min(room.width, largest.width)
	verdict := v.Verdict()
	if v.Winner != "" {
		verdict = r.star + " " + verdict
	}
	top := r.wrap(verdict, room.width, r.accent)
	var bottom []string
	switch {
	case e.Share != nil:
		top = append(top, r.wrap(e.Daily.Standing(), room.width, r.plain)...)
		bottom = []string{r.heading("To paste to friends", room.width)}
		for _, line := range e.Share {
			bottom = append(bottom, r.wrap(line, room.width, r.strong)...)
		}
		const forTurns = 5 // rows that the list of questions needs
		if spare := room.height - len(top) - len(bottom) - forTurns; spare > 0 {
			top = append(top, r.histogram(&e.Daily, spare-1)...)
			top = append(top, r.plain.on(e.Daily.Next()))
		}
	case !v.Alone:
		bottom = append(room.gap(), r.tableNews(room.width)...)
	}
	top = append(top, room.gap()...)
	lines := r.dwindling(room.width)
	if room.width < twoColumns && len(lines) > 0 {
		// The list cuts questions short here, and the one to dispute must be read whole.
		whole := append(r.spoken(v.Turns[r.chosen], room.width), "")
		bottom = append(whole[:max(len(whole)-1, 2)], bottom...)
	}
	rows := room.height - len(top) - len(bottom) - 1
	heading := "Animals left, of " + strconv.Itoa(e.Left[0])
	if rows > 0 && len(v.Turns) > rows {
		heading += " (" + strconv.Itoa(int(r.chosen)+1) + "/" + strconv.Itoa(len(v.Turns)) + ")"
	}
	if len(v.Turns) > 0 {
		top = append(top, r.heading(heading, room.width))
	}
	return slices.Concat(top, page(lines, int(r.chosen), rows), bottom)
}

// tableNews is the latest line of the log, if it is about a player and not the riddle,
// which the screen shows anyway. No other news begins with a name and a space.
func (r *atRiddle) tableNews(width int) []string {
	v := &r.now
	for _, line := range last(v.Log, 1) {
		about := func(s riddle.Seat) bool { return strings.HasPrefix(line.Text, s.Name+" ") }
		if line.From == "" && !v.Alone && line.Text != v.Verdict() && slices.ContainsFunc(v.Seats, about) {
			return r.news(&v.TableView, size{width, 1})
		}
	}
	return nil
}

// dwindling has a line for each turn. Where there is room it has a bar too, which
// shortens by the same amount whenever the animals halve.
func (r *atRiddle) dwindling(width int) (lines []string) {
	const longestBar = 12
	left := r.ending.Left
	digits := len(strconv.Itoa(left[0]))
	for i, turn := range r.now.Turns {
		line := r.row(r.padLeft(strconv.Itoa(left[i+1]), digits), i == int(r.chosen)) + " "
		if width >= twoColumns {
			bar := 1 + int((longestBar-1)*math.Log(float64(left[i+1]))/math.Log(float64(left[0]+1)))
			line += r.faint.on(r.padRight(strings.Repeat(r.pip, bar), longestBar))
		}
		lines = append(lines, line+r.brief(turn, width-cells(line)))
	}
	return lines
}
