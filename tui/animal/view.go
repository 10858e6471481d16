package animal

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"sshgames/engine/animal"
	"sshgames/internal/text"
	"sshgames/internal/transport/terminal"
	"sshgames/kb"
	"sshgames/tui/draw"
)

func (g *animalGame) View(room *draw.Pane) {
	const owlWidth = 10
	indent := owlWidth
	if room.Width < 60 {
		indent = 0
	}
	side, prompt := room.Column(indent, room.Width-indent), g.game.Prompt()
	if notes := g.game.Notes(); g.game.Phase() == animal.Over && len(notes) > 0 {
		room.Space()
		side.Space()
		g.owl(room.Less(0).Column(0, indent))
		g.ending(side, notes, prompt)
		return
	}
	// What the player must see comes first. Remarks get the room that is left.
	trial := side.Trial()
	g.dialogue(trial, prompt)
	above := side.Less(trial.Row)
	above.Skip(room.Gap())
	g.remarks(above)
	g.owl(room.Less(0).Column(0, indent))
	g.dialogue(side.From(trial.Row-side.Free()), prompt)
	if g.playing() {
		side.Skip(1)
		answers := g.game.Trail().Answers
		for i := range side.Page(len(answers), draw.Cursor(len(answers))) {
			side.Answered(answers[i])
		}
	}
}

var owlsEyes = map[animal.Phase]string{animal.Guessing: "O,O", animal.Naming: "-,-", animal.Over: "^,^"}

func (g *animalGame) owl(room *draw.Pane) {
	room.Lines(g.Plain, `  ,___,`, `  (`+cmp.Or(owlsEyes[g.game.Phase()], "o,o")+`)`, `  /)_)`, `   ""`)
}

// playing reports whether the server is still looking for the animal.
func (g *animalGame) playing() bool {
	return g.game.Phase() == animal.Asking || g.game.Phase() == animal.Guessing
}

// dialogue is the prompt, with all that the player needs to answer it.
func (g *animalGame) dialogue(room *draw.Pane, prompt string) {
	bubble(room, prompt)
	switch lesson := g.game.Lesson(); g.game.Phase() {
	case animal.Naming, animal.Wording:
		room.Field(g.field, 3)
		if len(g.suggestions) > 0 {
			room.Line(g.Faint, "  Or one that I know already:")
		}
		for i, question := range g.suggestions {
			room.To(2).Item(i+1 == int(g.chosen), question).End()
		}
	case animal.Previewing:
		yes, no := lesson.Animal, lesson.Rival
		if !lesson.Yes {
			yes, no = no, yes
		}
		room.Wrap(g.Accent, lesson.Question)
		room.Put(g.Plain, g.Tee, g.Across, " ").Reply(kb.Yes).Line(g.Plain, " ", yes)
		room.Put(g.Plain, g.Elbow, g.Across, " ").Reply(kb.No).Line(g.Plain, "  ", no)
	case animal.Rewording:
		room.Wrap(g.Faint, "You wrote: "+lesson.Question)
	case animal.Answering:
		room.Wrap(g.Accent, lesson.Question)
	}
	room.Note(g.Bad, g.notice)
}

// remarks is what the server says before its prompt, or else the state of play.
func (g *animalGame) remarks(room *draw.Pane) {
	start := room.Row
	for _, note := range g.game.Notes() {
		room.Note(g.Plain, g.voice(note))
	}
	switch trail := g.game.Trail(); {
	case room.Row > start:
	case !g.playing():
		room.Skip(1)
	case len(trail.Answers) == 0:
		room.Wrap(g.Plain, g.Visit.Subject().Say(animal.Think))
	default:
		guess, of := strconv.Itoa(len(trail.Missed)+1), strconv.Itoa(g.game.Guesses())
		room.Line(g.Faint, text.Count(len(trail.Answers), "answer"), " ", g.Dot, " guess ", guess, " of ", of)
	}
}

func bubble(room *draw.Pane, speech string) {
	edge := room.Stroke(room.Width - 2)
	room.Line(room.Plain, room.TopLeft, edge, room.TopRight)
	for _, line := range terminal.Wrap(strings.ReplaceAll(speech, "\n", " "), room.Width-4) {
		room.Put(room.Plain, room.Down, " ").Put(room.Strong, line).To(room.Width-1).Line(room.Plain, room.Down)
	}
	room.Line(room.Plain, room.LowLeft, edge, room.LowRight)
}

// otherWords has other ways to say the owl's stock lines.
var otherWords = map[string][]string{
	"I'm soooo smart!": {"Got it! I do love being smart.", "Hoo is a smart owl, then?", "Wise, and smart as well!", "I even look smart, I think."},
	"Rats! I didn't get it. Please help me improve.": {
		"You have outfoxed an owl. Please teach me.", "Well, ruffle my feathers! Please help me learn it.", "That one flew right past me. Please teach me.",
	},
	"Hmm. Let me try again.": {"No? Let me turn my head round and look again.", "Odd. I have another idea."},
}

// voice varies a stock line from one game to the next. The first game has the line itself.
func (g *animalGame) voice(line string) string {
	others := otherWords[line]
	if i := g.played % (len(others) + 1); i > 0 {
		return others[i-1]
	}
	return line
}

// ending has the verdict in the bubble, and beneath it as much of the other notes as fits.
func (g *animalGame) ending(room *draw.Pane, notes []string, offer string) {
	verdict, notes := g.voice(notes[0]), notes[1:]
	all := func(room *draw.Pane) {
		bubble(room, verdict)
		for _, note := range notes {
			if isDetail(note) {
				room.Put(g.Faint, "  ", g.Dot, " ")
			} else {
				room.Put(g.Accent, g.Star, " ")
			}
			room.Wrap(g.Plain, strings.TrimSpace(note))
		}
		room.Skip(1)
		room.Wrap(g.Strong, offer)
		room.Note(g.Bad, g.notice)
	}
	for len(notes) > 0 && room.Measure(all) > room.Free() {
		notes = shorten(notes)
	}
	all(room.From(room.Measure(all) - room.Free()))
}

func isDetail(note string) bool { return strings.HasPrefix(note, " ") }

// shorten drops the note that matters least: the last of several details, or else
// the last note, with its only detail.
func shorten(notes []string) []string {
	for i := len(notes) - 1; i > 0; i-- {
		if isDetail(notes[i]) && isDetail(notes[i-1]) {
			return slices.Concat(notes[:i], notes[i+1:])
		}
	}
	end := len(notes) - 1
	if end > 0 && isDetail(notes[end]) {
		end--
	}
	return notes[:end]
}
