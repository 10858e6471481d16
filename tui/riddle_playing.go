package tui

import (
	"strconv"

	"sshgames/internal/rules/riddle"
	"sshgames/internal/visit"
)

func (r *atRiddle) playing(room size) []string {
	top := append(r.linesOf(r.status(room.width)), room.gap()...)
	bottom := append(r.latest(room.width), r.tableNews(room.width)...)
	if r.asking() {
		bottom = r.stack(bottom, room.gap(), r.typedWords(room.width))
		room.height -= riddleRows
	}
	answers := r.answers(size{room.width, room.height - len(top) - len(bottom)})
	lines := r.stack(top, answers, bottom)
	if !r.asking() {
		return lines
	}
	return append(lines, r.offer(size{room.width, riddleRows + max(room.height-len(lines), 0)})...)
}

func (r *atRiddle) status(width int) string {
	v := &r.now
	used := len(v.Turns)
	count := r.strong.on("Question ", strconv.Itoa(used+1), " of ", strconv.Itoa(riddle.Questions))
	switch {
	case v.Alone:
		return r.cat(count, " ", r.accent.on(r.repeat(r.pip, used)), r.faint.on(r.repeat(r.dot, riddle.Questions-used)))
	case v.MyTurn():
		return r.cat(count, "  ", r.accent.on("Your turn"), r.clock.view(r.theme))
	}
	clock := r.clock.view(r.theme)
	return r.cat(count, "  ", r.clip(v.Seats[v.Turn].Name, width-cells(count)-cells(clock)-7), " asks", clock)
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
	return r.wrap("I am thinking of an animal. Ask me about it, and type its name when you know. A guess costs one question.", width, r.plain)
}

func (r *atRiddle) spoken(t riddle.Turn, width int) []string {
	look := r.strong.with(r.answerStyle(t.Answer))
	lines := r.wrap(t.Asked(), width, r.strong)
	if end := &lines[len(lines)-1]; cells(*end)+1+cells(t.Said()) <= width {
		*end = r.cat(*end, " ", look.on(t.Said()))
		return lines
	}
	return append(lines, r.wrap(t.Said(), width, look)...)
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
	return r.cat(r.answerStyle(t.Answer).on(r.padRight(briefAnswers[t.Answer], 5)), r.clip(t.Asked(), width-5))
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
	column := func(turns []riddle.Turn, width int) []string {
		lines := r.stack()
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
		return append(r.beside(column(turns[:half], room.width/2-1), room.width/2, column(turns[half:], room.width/2)), "")
	}
	end := max(len(turns)-r.earlier, min(room.height, len(turns)))
	return column(last(turns[:end], room.height), room.width)
}

func (r *atRiddle) typedWords(width int) []string {
	lines := r.words.view(r.theme, width, 1)
	if r.words.value() == "" {
		lines[0] = r.cat(lines[0], r.faint.on("type a few words, or an animal"))
	}
	return lines
}

// offer lists what Enter can ask, in riddleRows at least. If the room is too low for every
// choice in full, all but the chosen one are cut short.
func (r *atRiddle) offer(room size) []string {
	choices := r.choices()
	rows, end := r.choiceRows(choices, room.width, true)
	if len(rows) > room.height {
		rows, end = r.choiceRows(choices, room.width, false)
	}
	if len(choices) == 0 && r.read != "" {
		rows = append(rows, r.faint.on("    Nothing matches yet."))
	}
	height := min(max(len(rows), riddleRows), room.height)
	rows = append(rows, make([]string, riddleRows)...)
	return last(rows[:max(end, height)], height)
}

// choiceRows also returns the row after the chosen one's last. What wraps is indented
// further, so that it does not pass for another choice.
func (r *atRiddle) choiceRows(choices []visit.RiddleChoice, width int, whole bool) (rows []string, end int) {
	const indent, hanging = 4, 6
	rows = r.stack()
	for i, choice := range choices {
		lead, look, chosen := spaces(indent), r.plain, i == int(r.chosen)
		if chosen {
			lead, look = r.cat("  ", r.accent.on(r.pointer), " "), r.accent
		}
		if words := choice.String(); cells(words) <= width-indent || !whole && !chosen {
			rows = append(rows, r.cat(lead, look.on(r.clip(words, width-indent))))
		} else {
			for _, part := range r.wrap(words, width-hanging, look) {
				rows, lead = append(rows, r.cat(lead, part)), spaces(hanging)
			}
		}
		if chosen {
			end = len(rows)
		}
	}
	return rows, end
}
