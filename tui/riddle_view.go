package tui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"sshgames/engine/table"
	"sshgames/internal/rules/riddle"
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
		return []binding{{"esc", "menu"}}
	case r.leaving && v.Alone:
		return []binding{{"esc", "leave"}, {"g", "give up and see the animal"}}
	case r.asking():
		keys = []binding{{"enter", "ask"}, {"up/down", "choose"}}
		if len(v.Turns) > r.window.height-12 {
			keys = append(keys, binding{"pgup", "earlier"})
		}
	case v.Phase == table.Waiting && v.MayStart():
		keys = []binding{{"enter", "start"}, {"p", "private"}, r.bellKey()}
	case v.MayStart():
		keys = []binding{{"r", "another"}, {r.upDown, "answer"}, {"d", "dispute"}}
	}
	if !v.Alone {
		keys = append(keys, binding{"tab", "chat"})
	}
	return append(keys, binding{"esc", "leave"})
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
	lines = append(lines[:max(min(len(lines), main.height), 0)], below...)
	if !side {
		return lines
	}
	right := slices.Concat([]string{r.heading("Players", riddleSide)}, r.seats(riddleSide), []string{"", r.heading("Chat", riddleSide)})
	right = append(right, r.chat.view(r.theme, size{riddleSide, room.height - len(right)})...)
	return beside(lines, main.width+2, right)
}

// remark is what needs the player's eye now, if anything does.
func (r *atRiddle) remark(width int) []string {
	switch err := r.table.Ended(); {
	case err != nil:
		return wrap(text.Sentence(err), width, r.bad)
	case r.notice != "":
		return wrap(r.notice, width, r.bad)
	case r.thanks != "":
		return wrap(r.thanks, width, r.good)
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
	lines := append(room.lines(), r.accent.on("Code: "+v.Code)+r.faint.on(privacy), "Friends join with:")
	lines = slices.Concat(lines, wrap(r.table.Invitation(), room.width, r.strong), room.gap())
	if seatsShown {
		lines = append(lines, wrap("I think of an animal, and you take turns to ask about it. The first to name it wins.", room.width, "")...)
	} else {
		lines = append(lines, r.seats(room.width)...)
	}
	return slices.Concat(lines, room.gap(), wrap(next, room.width, ""))
}

func (r *atRiddle) playing(room size) []string {
	top := append([]string{r.status(room.width)}, room.gap()...)
	bottom := r.latest(room.width)
	if r.asking() {
		bottom = slices.Concat(bottom, room.gap(), r.prompt(room.width))
	}
	answers := r.answers(size{room.width, room.height - len(top) - len(bottom)})
	return slices.Concat(top, answers, bottom)
}

func (r *atRiddle) status(width int) string {
	v := &r.now
	used := len(v.Turns)
	count := r.strong.on(fmt.Sprintf("Question %d of %d", used+1, riddle.Questions))
	switch {
	case v.Alone:
		return count + " " + r.accent.on(strings.Repeat(r.pip, used)) + r.faint.on(strings.Repeat(r.dot, riddle.Questions-used))
	case v.MyTurn():
		return count + "  " + r.accent.on("Your turn") + r.clock.view(r.theme)
	}
	clock := r.clock.view(r.theme)
	return count + "  " + r.clip(v.Seats[v.Turn].Name, width-cells(count)-cells(clock)-7) + " asks" + clock
}

// latest is the last thing that the server said, in full.
func (r *atRiddle) latest(width int) []string {
	v := &r.now
	switch {
	case v.Shrugged:
		return r.spoken(riddle.Turn{Question: v.Unanswered[len(v.Unanswered)-1], Answer: riddle.Unknown}, width)
	case len(v.Turns) > 0:
		return r.spoken(v.Turns[len(v.Turns)-1], width)
	}
	return wrap("I am thinking of an animal. Ask me about it, and type its name when you know. A guess costs one question.", width, "")
}

func (r *atRiddle) spoken(t riddle.Turn, width int) []string {
	look := r.strong + r.answerStyle(t.Answer)
	if cells(t.String()) <= width {
		return []string{r.strong.on(t.Asked()) + " " + look.on(t.Said())}
	}
	return append(wrap(t.Asked(), width, r.strong), wrap(t.Said(), width, look)...)
}

func (r *atRiddle) answerStyle(a riddle.Answer) style {
	switch a {
	case riddle.Yes, riddle.Right:
		return r.good
	case riddle.No:
		return r.bad
	}
	return r.accent
}

var briefAnswers = map[riddle.Answer]string{
	riddle.Yes: "yes", riddle.No: "no", riddle.Sometimes: "some", riddle.Close: "near", riddle.Right: "YES",
}

// brief is a turn on one line, with the answer first, where it cannot be cut off.
func (r *atRiddle) brief(t riddle.Turn, width int) string {
	return r.answerStyle(t.Answer).on(padRight(briefAnswers[t.Answer], 5)) + r.clip(t.Asked(), width-5)
}

// answers lists the turns before the latest, in two columns if one cannot hold them.
func (r *atRiddle) answers(room size) []string {
	turns := r.now.Turns
	if !r.now.Shrugged {
		turns = turns[:max(len(turns)-1, 0)]
	}
	if len(turns) == 0 || room.height < 1 {
		return nil
	}
	column := func(turns []riddle.Turn, width int) (lines []string) {
		for _, t := range turns {
			lines = append(lines, r.brief(t, width))
		}
		return lines
	}
	half := (len(turns) + 1) / 2
	switch {
	case len(turns) < room.height:
		return append(column(turns, room.width), "")
	case room.width >= twoColumns && half < room.height:
		return append(beside(column(turns[:half], room.width/2-1), room.width/2, column(turns[half:], room.width/2)), "")
	}
	end := max(len(turns)-r.earlier, min(room.height, len(turns)))
	return column(last(turns[:end], room.height), room.width)
}

// prompt is the field, and under it what Enter can ask.
func (r *atRiddle) prompt(width int) []string {
	choices := r.choices()
	lines := r.words.view(r.theme, width, 1)
	if r.words.value() == "" {
		lines[0] += r.faint.on("type a few words, or an animal")
	}
	for i, choice := range choices {
		if label := r.clip(choice.String(), width-4); i == int(r.chosen) {
			lines = append(lines, "  "+r.row(label, true))
		} else {
			lines = append(lines, "    "+label)
		}
	}
	if len(choices) == 0 && r.read != "" {
		lines = append(lines, r.faint.on("    Nothing matches yet."))
	}
	return append(lines, make([]string, 1+riddleRows-len(lines))...)
}
