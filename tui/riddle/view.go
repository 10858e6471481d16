package riddle

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"sshgames/engine"
	"sshgames/engine/riddle"
	"sshgames/internal/live/round"
	"sshgames/internal/transport/terminal"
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
func (r *board) View(room table.Pane) {
	switch left := room.Width - sideWidth; {
	case r.Now.Solo():
		r.playing(room.Pane)
	case room.Width < twoColumns:
		const chatRows = 2
		r.playing(room.Less(min(room.Take(chatRows).Measure(r.ChatPane), chatRows)))
		r.ChatPane(room.Take(chatRows))
	default:
		r.playing(room.Column(0, left-2))
		side := room.Column(left, sideWidth)
		r.players(side)
		if room.Chat {
			side.Skip(1)
			r.ChatPane(side.Less(0))
		}
	}
}

func (r *board) players(room *draw.Pane) {
	room.Heading("Players")
	for i, s := range r.Now.Seats {
		marks := ""
		if s.Wins > 0 {
			marks += " " + r.Star + strconv.Itoa(s.Wins)
		}
		if s.Presence != engine.Here {
			marks += " (away)"
		}
		room.Item(i == r.Now.Turn, r.Clip(s.Name, room.Width-2-draw.Cells(marks))+marks).End()
	}
}

func (r *board) playing(room *draw.Pane) {
	r.status(room)
	room.Space()
	trial := room.Trial()
	r.latest(trial)
	if r.Playing() {
		trial.Skip(room.Gap() + 1 + choiceRoom)
	}
	r.answers(room.Less(trial.Row))
	r.latest(room)
	if r.Playing() {
		room.Space()
		room.Field(r.Words, 1)
		r.offer(room.Take(max(room.Free(), choiceRoom)))
	}
}

func (r *board) status(room *draw.Pane) {
	used := len(r.game().Turns)
	count := "Question " + strconv.Itoa(used+1) + " of " + strconv.Itoa(riddle.Questions) + " "
	room.Put(r.Strong, count)
	if r.Now.Solo() {
		room.Repeat(r.Accent, r.Pip, used).Repeat(r.Faint, r.Dot, riddle.Questions-used).End()
	} else {
		room.Line(r.Plain, " ", r.WhoseTurn("", room.Width-len(count)-1))
	}
}

// latest is the last thing that the server said, in full. Under it is the last line of the log,
// if that is about a player and not the riddle. No other news begins with a name and a space.
func (r *board) latest(room *draw.Pane) {
	switch g := r.game(); {
	case g.Shrugged:
		spoken(room, riddle.Turn{Question: g.Unanswered[len(g.Unanswered)-1], Answer: riddle.Unknown})
	case len(g.Turns) > 0:
		spoken(room, g.Turns[len(g.Turns)-1])
	default:
		room.Wrap(r.Plain, r.Visit.Subject().Say("I am thinking of an animal. Ask me about it, and type its name when you know. A guess costs one question."))
	}
	for _, line := range draw.Last(r.Now.Log, 1) {
		about := func(s round.Seat) bool { return strings.HasPrefix(line.Text, s.Name+" ") }
		if line.From == "" && !r.Now.Solo() && slices.ContainsFunc(r.Now.Seats, about) {
			room.Line(r.Faint, line.Text)
		}
	}
}

// spoken is a turn in full.
func spoken(room *draw.Pane, t riddle.Turn) {
	lines, said := terminal.Wrap(t.Asked(), room.Width), t.Said()
	last := len(lines) - 1
	room.Lines(room.Strong, lines[:last]...)
	room.Put(room.Strong, lines[last])
	if draw.Cells(lines[last])+1+draw.Cells(said) > room.Width {
		room.End()
	} else {
		room.Put(room.Plain, " ")
	}
	room.Wrap(room.Strong+answerStyle(room.Theme, t.Answer), said)
}

func answerStyle(t *draw.Theme, a riddle.Answer) draw.Style {
	switch a {
	case riddle.Yes, riddle.Right:
		return t.Good
	case riddle.No:
		return t.Bad
	}
	return t.Accent
}

var briefAnswers = map[riddle.Answer]string{
	riddle.Yes: "yes", riddle.No: "no", riddle.Sometimes: "some", riddle.Close: "near", riddle.Right: "YES",
}

// brief has a line for each turn, with the answer first, where it cannot be cut off.
func brief(room *draw.Pane, turns ...riddle.Turn) {
	for _, t := range turns {
		answer := briefAnswers[t.Answer]
		room.Put(answerStyle(room.Theme, t.Answer), answer).Line(room.Plain, draw.Spaces(5-len(answer)), t.Asked())
	}
}

// answers lists the turns before the latest, in two columns if one cannot hold them.
func (r *board) answers(room *draw.Pane) {
	turns := r.game().Turns
	if !r.game().Shrugged {
		turns = turns[:max(len(turns)-1, 0)]
	}
	switch half := (len(turns) + 1) / 2; {
	case len(turns) == 0:
		return
	case len(turns) >= room.Height && room.Width >= twoColumns && half < room.Height:
		brief(room.Column(0, room.Width/2-1), turns[:half]...)
		brief(room.Column(room.Width/2, room.Width/2), turns[half:]...)
	default:
		end := max(len(turns)-r.earlier, min(room.Height, len(turns)), 0)
		brief(room, draw.Last(turns[:end], room.Height)...)
	}
	room.Skip(1)
}

// offer lists what Enter can ask, in choiceRoom at least. If the room is too low for every
// choice in full, all but the chosen one are cut short.
func (r *board) offer(room *draw.Pane) {
	trial := room.Trial()
	r.choices(trial, true)
	whole := trial.Row <= room.Height
	list := room.From(r.choices(room.Trial(), whole) - room.Height)
	room.Skip(choiceRoom)
	r.choices(list, whole)
}

// choices returns the row after the chosen one's last. What wraps is indented
// further, so that it does not pass for another choice.
func (r *board) choices(room *draw.Pane, whole bool) (end int) {
	const indent, hanging = 4, 6
	for i, words := range r.offers() {
		look, chosen, lines := r.Plain, i == int(r.chosen), []string{words}
		if chosen {
			look = r.Accent
			room.To(2).Put(look, r.Pointer)
		}
		if draw.Cells(words) > room.Width-indent && (whole || chosen) {
			lines = terminal.Wrap(words, room.Width-hanging)
		}
		room.To(indent).Line(look, lines[0])
		for _, line := range lines[1:] {
			room.To(hanging).Line(look, line)
		}
		if chosen {
			end = room.Row
		}
	}
	return end
}

// Ending shows the animal's card, or else how the animals dwindled.
func (r *board) Ending(room *draw.Pane) {
	turns := r.game().Turns
	if r.showsCard {
		r.drawCard(room)
	}
	if r.showsCard || len(turns) == 0 {
		return
	}
	// A narrow list cuts questions short, and the one to dispute must be read whole.
	whole := 0
	if room.Width < twoColumns {
		whole = max(room.Measure(func(trial *draw.Pane) { spoken(trial, turns[r.chosen]) }), 2)
	}
	heading := r.Visit.Subject().Say("Animals left, of ") + strconv.Itoa(r.left[0])
	if len(turns) > room.Height-whole-1 {
		heading += " (" + strconv.Itoa(int(r.chosen)+1) + "/" + strconv.Itoa(len(turns)) + ")"
	}
	room.Heading(heading)
	r.dwindling(room.Less(whole), turns)
	under := room.Take(whole)
	room.Skip(whole)
	spoken(under, turns[r.chosen])
}

// dwindling has a line for each turn. Where there is room it has a bar too, which
// shortens by the same amount whenever the animals halve.
func (r *board) dwindling(room *draw.Pane, turns []riddle.Turn) {
	const longestBar = 12
	digits := len(strconv.Itoa(r.left[0]))
	for i := range room.Page(len(turns), r.chosen) {
		room.Item(i == int(r.chosen), fmt.Sprintf("%*d ", digits, r.left[i+1]))
		if room.Width >= twoColumns {
			bar := 1 + int((longestBar-1)*math.Log(float64(r.left[i+1]))/math.Log(float64(r.left[0]+1)))
			room.Repeat(r.Faint, r.Pip, bar).Put(r.Plain, draw.Spaces(longestBar-bar))
		}
		brief(room, turns[i])
	}
}

// drawCard has the fact first, since a low window shows little more.
func (r *board) drawCard(room *draw.Pane) {
	const labelWidth = 11
	room.Note(r.Strong, r.fact)
	for _, line := range r.card {
		room.Put(r.Faint, line.Label).To(labelWidth).Line(r.Plain, line.Text)
	}
}
