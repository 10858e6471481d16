package animal

import (
	"slices"
	"strconv"
	"strings"

	"sshgames/engine/animal"
	"sshgames/internal/text"
	"sshgames/kb"
	"sshgames/tui/draw"
)

const owlWidth = 10

func (g *animalGame) owl() []string {
	eyes := "o,o"
	switch g.game.Phase() {
	case animal.Guessing:
		eyes = "O,O"
	case animal.Naming:
		eyes = "-,-"
	case animal.Over:
		eyes = "^,^"
	}
	return []string{`  ,___,`, `  (` + eyes + `)`, `  /)_)`, `   ""`}
}

func (g *animalGame) View(room draw.Size) []string {
	indent := owlWidth
	if room.Width < 60 {
		indent = 0
	}
	width := room.Width - indent

	var above, main []string
	if g.game.Phase() == animal.Over && len(g.game.Notes()) > 0 {
		above = room.Gap()
		main = g.ending(draw.Size{Width: width, Height: room.Height - len(above)})
	} else {
		// What the player must see comes first. Remarks get the room that is left.
		main = g.dialogue(draw.Size{Width: width, Height: room.Height})
		above = slices.Concat(room.Gap(), g.remarks(width))
		above = draw.First(above, room.Height-len(main))
	}

	if g.playing() {
		main = append(main, "")
		main = append(main, g.trail(draw.Size{Width: width, Height: room.Height - len(above) - len(main)})...)
	}
	var owl []string
	if indent > 0 {
		owl = append(make([]string, len(above)), g.owl()...)
	}
	return draw.Beside(owl, indent, slices.Concat(above, main))
}

// playing reports whether the server is still looking for the animal.
func (g *animalGame) playing() bool {
	return g.game.Phase() == animal.Asking || g.game.Phase() == animal.Guessing
}

// dialogue is the prompt, with all that the player needs to answer it.
func (g *animalGame) dialogue(room draw.Size) []string {
	lines := g.bubble(g.game.Prompt(), room.Width)
	switch g.game.Phase() {
	case animal.Naming, animal.Wording:
		lines = append(lines, g.field.View(g.Theme, room.Width, 3)...)
		lines = append(lines, g.suggested(room.Width)...)
	case animal.Previewing:
		lines = append(lines, g.preview(room.Width)...)
	case animal.Rewording:
		lines = append(lines, g.Faint.Wrap("You wrote: "+g.game.Lesson().Question, room.Width)...)
	case animal.Answering:
		lines = append(lines, g.Accent.Wrap(g.game.Lesson().Question, room.Width)...)
	}
	if g.notice != "" {
		lines = append(lines, g.Bad.Wrap(g.notice, room.Width)...)
	}
	return draw.Last(lines, room.Height)
}

func (g *animalGame) suggested(width int) []string {
	if len(g.suggestions) == 0 {
		return nil
	}
	lines := []string{g.Faint.On("  Or one that I know already:")}
	for i, question := range g.suggestions {
		lines = append(lines, "  "+g.Row(g.Clip(question, width-4), i == g.chosen))
	}
	return lines
}

// remarks is what the server says before its prompt, or else the state of play.
func (g *animalGame) remarks(width int) []string {
	var lines []string
	for _, note := range g.game.Notes() {
		if note != "" {
			lines = append(lines, g.Plain.Wrap(g.voice(note), width)...)
		}
	}
	switch trail := g.game.Trail(); {
	case len(lines) > 0:
		return lines
	case !g.playing():
		return []string{""}
	case len(trail.Answers) == 0:
		return g.Plain.Wrap(g.Visit.Subject().Say(animal.Think), width)
	default:
		return []string{g.Faint.On(text.Count(len(trail.Answers), "answer") + " " + g.Dot + " guess " + strconv.Itoa(len(trail.Missed)+1) + " of " + strconv.Itoa(g.game.Guesses()))}
	}
}

func (g *animalGame) bubble(speech string, width int) []string {
	edge := g.Stroke(width - 2)
	lines := []string{g.TopLeft + edge + g.TopRight}
	for _, line := range g.Strong.Wrap(strings.ReplaceAll(speech, "\n", " "), width-4) {
		lines = append(lines, g.Down+" "+draw.PadRight(line, width-3)+g.Down)
	}
	return append(lines, g.LowLeft+edge+g.LowRight)
}

func (g *animalGame) preview(width int) []string {
	l := g.game.Lesson()
	yes, no := l.Animal, l.Rival
	if !l.Yes {
		yes, no = no, yes
	}
	return append(g.Accent.Wrap(l.Question, width), g.Clip(g.Tee+g.Across+" "+g.Reply(kb.Yes)+" "+yes, width), g.Clip(g.Elbow+g.Across+" "+g.Reply(kb.No)+"  "+no, width))
}

// trail lists the page of answers that ends with the latest.
func (g *animalGame) trail(room draw.Size) []string {
	answers := g.game.Trail().Answers
	if room.Height < 1 || len(answers) == 0 {
		return nil
	}
	var lines []string
	for _, a := range answers[(len(answers)-1)/room.Height*room.Height:] {
		lines = append(lines, "  "+g.Faint.On(g.Clip(a.Question, room.Width-3-len(a.Reply.String())))+" "+g.Reply(a.Reply))
	}
	return lines
}
