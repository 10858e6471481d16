package tui

import (
	"slices"
	"strconv"

	"sshgames/engine/table"
	"sshgames/internal/text"
)

const (
	// riddleSide is the width of the players and the chat, where they fit beside a riddle.
	riddleSide = 24
	// riddleRows is the rows kept for the choices, so that the screen stays still while they change.
	riddleRows = 4
	twoColumns = 72
)

func (r *atRiddle) keys() (keys []binding) {
	v := &r.now
	switch {
	case r.chat.typing():
		return r.chat.keys()
	case r.table.Ended() != nil:
		return r.bindings(binding{"esc", "menu"})
	case r.leaving && v.Alone:
		return r.bindings(binding{"esc", "leave"}, binding{"g", "give up and see the animal"})
	case r.asking():
		keys = r.bindings(binding{"enter", "ask"}, binding{"up/down", "choose"})
		if r.overflows() {
			keys[1] = binding{"pgup", "earlier"}
		}
	case v.Phase == table.Waiting && v.MayStart():
		keys = r.bindings(binding{"enter", "start"}, binding{"p", "private"}, binding{"?", "rules"}, r.bellKey())
		if r.visit.MayInvite() == nil {
			keys = slices.Insert(keys, 1, binding{"i", "invite"})
		}
	case v.MayStart():
		keys = r.bindings(binding{"r", "another"}, binding{"d", "dispute"})
	}
	if !v.Alone {
		keys = append(keys, binding{"tab", "chat"})
	}
	return append(keys, binding{"esc", "leave"})
}

// overflows reports whether the window is likely to have too few rows for all the answers.
func (r *atRiddle) overflows() bool {
	const otherRows = 11
	rows := r.window.height - otherRows
	if r.now.Alone && r.window.width >= twoColumns {
		rows *= 2
	}
	return len(r.now.Turns) > rows
}

func (r *atRiddle) view(room size) []string {
	v := &r.now
	side := !v.Alone && room.width >= twoColumns
	main := room
	var below []string
	switch {
	case side:
		main.width -= riddleSide + 2
	case !v.Alone:
		below = r.chat.view(r.theme, size{room.width, 2})
	}
	below = append(r.remark(main.width), below...)
	main.height -= len(below)

	var lines []string
	switch v.Phase {
	case table.Waiting:
		lines = r.waiting(main, side)
	case table.Playing:
		lines = r.playing(main)
	case table.Over:
		lines = r.over(main)
	}
	if v.Phase == table.Waiting {
		lines = append(lines, r.news(&v.TableView, size{main.width, min(main.height-len(lines), 3)})...)
	}
	lines = append(lines[:max(min(len(lines), main.height), 0)], below...)
	if !side {
		return lines
	}
	right := slices.Concat([]string{r.heading("Players", riddleSide)}, r.seats(riddleSide), []string{"", r.heading("Chat", riddleSide)})
	right = append(right, r.chat.view(r.theme, size{riddleSide, room.height - len(right)})...)
	return r.beside(lines, main.width+2, right)
}

// remark is what needs the player's eye now, if anything does.
func (r *atRiddle) remark(width int) []string {
	switch err := r.table.Ended(); {
	case err != nil:
		return r.wrap(text.Sentence(err), width, r.bad)
	case r.notice != "":
		return r.wrap(r.notice, width, r.bad)
	case r.thanks != "":
		return r.wrap(r.thanks, width, r.good)
	}
	return nil
}

func (r *atRiddle) seats(width int) (lines []string) {
	for _, s := range r.now.Seats {
		marks := ""
		if s.Wins > 0 {
			marks += " " + r.star + strconv.Itoa(s.Wins)
		}
		if s.Presence != table.Here {
			marks += " (away)"
		}
		lines = append(lines, r.row(r.clip(s.Name, width-2-cells(marks))+marks, r.now.TurnOf(s.ID)))
	}
	return lines
}

func (r *atRiddle) waiting(room size, seatsShown bool) []string {
	v := &r.now
	privacy, next := "  listed", "Waiting for "+v.HostName()+" to start."
	if v.Private() {
		privacy = "  private"
	}
	switch {
	case len(v.Seats) < 2:
		next = "Waiting for a second player."
	case v.MayStart():
		next = "Press enter to start."
	}
	lines := append(r.begin(room), r.accent.on("Code: ", v.Code)+r.faint.on(privacy), "Friends join with:")
	lines = slices.Concat(lines, r.wrap(r.table.Invitation(), room.width, r.strong), room.gap())
	if seatsShown {
		lines = append(lines, r.wrap("I think of an animal, and you take turns to ask about it. The first to name it wins.", room.width, r.plain)...)
	} else {
		lines = append(lines, r.seats(room.width)...)
	}
	return slices.Concat(lines, room.gap(), r.wrap(next, room.width, r.plain))
}
