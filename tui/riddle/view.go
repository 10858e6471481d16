package riddle

import (
	"slices"
	"strconv"
	"strings"

	"sshgames/engine"
	"sshgames/engine/riddle"
	"sshgames/internal/live/round"
	"sshgames/tui/draw"
	"sshgames/tui/table"
)

const (
	// sideWidth is that of the players and the chat, where they fit beside a riddle.
	sideWidth = 24
	// choiceRoom is the rows kept for the choices, so that the screen stays still while they change.
	choiceRoom = 4
	twoColumns = 72
)

// View puts the players and the chat beside the riddle, or in a narrow window the chat under it.
func (r *board) View(room table.Pane) []string {
	switch {
	case r.Now.Solo():
		return r.playing(room.Size)
	case room.Width < twoColumns:
		chat := r.ChatPane(draw.Size{Width: room.Width, Height: 2})
		main := room.Less(len(chat))
		return append(draw.First(r.playing(main), main.Height), chat...)
	}
	side := []string{r.Heading("Players", sideWidth)}
	for i, s := range r.Now.Seats {
		marks := ""
		if s.Wins > 0 {
			marks += " " + r.Star + strconv.Itoa(s.Wins)
		}
		if s.Presence != engine.Here {
			marks += " (away)"
		}
		side = append(side, r.Row(r.Clip(s.Name, sideWidth-2-draw.Cells(marks))+marks, i == r.Now.Turn))
	}
	if room.Chat {
		side = append(append(side, ""), r.ChatPane(draw.Size{Width: sideWidth, Height: room.Height - len(side) - 1})...)
	}
	left := room.Width - sideWidth
	return draw.Beside(r.playing(draw.Size{Width: left - 2, Height: room.Height}), left, side)
}

// tableNews is the latest line of the log, if it is about a player and not the riddle,
// which the screen shows anyway. No other news begins with a name and a space.
func (r *board) tableNews(width int) []string {
	for _, line := range draw.Last(r.Now.Log, 1) {
		about := func(s round.Seat) bool { return strings.HasPrefix(line.Text, s.Name+" ") }
		if line.From == "" && !r.Now.Solo() && slices.ContainsFunc(r.Now.Seats, about) {
			return []string{r.Faint.On(r.Clip(line.Text, width))}
		}
	}
	return nil
}

func (r *board) playing(room draw.Size) []string {
	top := append([]string{r.status(room.Width)}, room.Gap()...)
	bottom := append(r.latest(room.Width), r.tableNews(room.Width)...)
	if r.Playing() {
		bottom = slices.Concat(bottom, room.Gap(), r.typedWords(room.Width))
		room.Height -= choiceRoom
	}
	answers := r.answers(draw.Size{Width: room.Width, Height: room.Height - len(top) - len(bottom)})
	lines := slices.Concat(top, answers, bottom)
	if !r.Playing() {
		return lines
	}
	return append(lines, r.offer(draw.Size{Width: room.Width, Height: choiceRoom + max(room.Height-len(lines), 0)})...)
}

func (r *board) status(width int) string {
	used := len(r.game().Turns)
	count := r.Strong.On("Question " + strconv.Itoa(used+1) + " of " + strconv.Itoa(riddle.Questions))
	if r.Now.Solo() {
		return count + " " + r.Accent.On(strings.Repeat(r.Pip, used)) + r.Faint.On(strings.Repeat(r.Dot, riddle.Questions-used))
	}
	return count + "  " + r.WhoseTurn("", width-draw.Cells(count)-2)
}

// latest is the last thing that the server said, in full.
func (r *board) latest(width int) []string {
	v := r.game()
	switch {
	case v.Shrugged:
		return r.spoken(riddle.Turn{Question: v.Unanswered[len(v.Unanswered)-1], Answer: riddle.Unknown}, width)
	case len(v.Turns) > 0:
		return r.spoken(v.Turns[len(v.Turns)-1], width)
	}
	return r.Plain.Wrap(r.Visit.Subject().Say("I am thinking of an animal. Ask me about it, and type its name when you know. A guess costs one question."), width)
}

func (r *board) spoken(t riddle.Turn, width int) []string {
	look := r.Strong + r.answerStyle(t.Answer)
	lines := r.Strong.Wrap(t.Asked(), width)
	if end := &lines[len(lines)-1]; draw.Cells(*end)+1+draw.Cells(t.Said()) <= width {
		*end = *end + " " + look.On(t.Said())
		return lines
	}
	return append(lines, look.Wrap(t.Said(), width)...)
}

func (r *board) answerStyle(a riddle.Answer) draw.Style {
	switch a {
	case riddle.Yes, riddle.Right:
		return r.Good
	case riddle.No:
		return r.Bad
	}
	return r.Accent
}

var briefAnswers = map[riddle.Answer]string{
	riddle.Yes: "yes", riddle.No: "no", riddle.Sometimes: "some", riddle.Close: "near", riddle.Right: "YES",
}

// brief is a turn on one line, with the answer first, where it cannot be cut off.
func (r *board) brief(t riddle.Turn, width int) string {
	return r.answerStyle(t.Answer).On(draw.PadRight(briefAnswers[t.Answer], 5)) + r.Clip(t.Asked(), width-5)
}

// answers lists the turns before the latest, in two columns if one cannot hold them.
func (r *board) answers(room draw.Size) []string {
	turns := r.game().Turns
	if !r.game().Shrugged {
		turns = turns[:max(len(turns)-1, 0)]
	}
	if len(turns) == 0 || room.Height < 1 {
		return nil
	}
	column := func(turns []riddle.Turn, width int) []string {
		var lines []string
		for _, t := range turns {
			lines = append(lines, r.brief(t, width))
		}
		return lines
	}
	half := (len(turns) + 1) / 2
	switch {
	case len(turns) < room.Height:
		return append(column(turns, room.Width), "")
	case room.Width >= twoColumns && half < room.Height:
		return append(draw.Beside(column(turns[:half], room.Width/2-1), room.Width/2, column(turns[half:], room.Width/2)), "")
	}
	end := max(len(turns)-r.earlier, min(room.Height, len(turns)))
	return column(draw.Last(turns[:end], room.Height), room.Width)
}

func (r *board) typedWords(width int) []string {
	lines := r.Words.View(r.Theme, width, 1)
	if r.Words.Value() == "" {
		lines[0] += r.Faint.On(r.Visit.Subject().Say(`ask, name an animal, or "hint"`))
	}
	return lines
}

// offer lists what Enter can ask, in choiceRoom at least. If the room is too low for every
// choice in full, all but the chosen one are cut short.
func (r *board) offer(room draw.Size) []string {
	choices := r.offers()
	rows, end := r.choiceRows(choices, room.Width, true)
	if len(rows) > room.Height {
		rows, end = r.choiceRows(choices, room.Width, false)
	}
	height := min(max(len(rows), choiceRoom), room.Height)
	rows = append(rows, make([]string, choiceRoom)...)
	return draw.Last(rows[:max(end, height)], height)
}

// choiceRows also returns the row after the chosen one's last. What wraps is indented
// further, so that it does not pass for another choice.
func (r *board) choiceRows(choices []string, width int, whole bool) (rows []string, end int) {
	const indent, hanging = 4, 6
	for i, words := range choices {
		lead, look, chosen := draw.Spaces(indent), r.Plain, i == int(r.chosen)
		if chosen {
			lead, look = "  "+r.Accent.On(r.Pointer)+" ", r.Accent
		}
		if draw.Cells(words) <= width-indent || !whole && !chosen {
			rows = append(rows, lead+look.On(r.Clip(words, width-indent)))
		} else {
			for _, part := range look.Wrap(words, width-hanging) {
				rows, lead = append(rows, lead+part), draw.Spaces(hanging)
			}
		}
		if chosen {
			end = len(rows)
		}
	}
	return rows, end
}
