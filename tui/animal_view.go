package tui

import (
	"strconv"
	"strings"

	"sshgames/engine/animal"
	"sshgames/internal/text"
	"sshgames/kb"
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
	return g.linesOf(`  ,___,`, g.cat(`  (`, eyes, `)`), `  /)_)`, `   ""`)
}

func (g *animalGame) view(room size) []string {
	indent := owlWidth
	if room.width < 60 {
		indent = 0
	}
	width := room.width - indent

	var above, main []string
	if g.game.Phase() == animal.Over && len(g.game.Notes()) > 0 {
		above = room.gap()
		main = g.ending(size{width, room.height - len(above)})
	} else {
		// What the player must see comes first. Remarks get the room that is left.
		main = g.dialogue(size{width, room.height})
		above = g.stack(room.gap(), g.remarks(width))
		above = above[:min(len(above), room.height-len(main))]
	}

	if g.playing() {
		main = append(main, "")
		main = append(main, g.trail(size{width, room.height - len(above) - len(main)})...)
	}
	var owl []string
	if indent > 0 {
		owl = append(append(g.stack(), make([]string, len(above))...), g.owl()...)
	}
	return g.beside(owl, indent, g.stack(above, main))
}

// playing reports whether the server is still looking for the animal.
func (g *animalGame) playing() bool {
	return g.game.Phase() == animal.Asking || g.game.Phase() == animal.Guessing
}

// dialogue is the prompt, with all that the player needs to answer it.
func (g *animalGame) dialogue(room size) []string {
	lines := g.bubble(g.game.Prompt(), room.width)
	switch g.game.Phase() {
	case animal.Naming, animal.Wording:
		lines = append(lines, g.field.view(g.theme, room.width, 3)...)
		lines = append(lines, g.suggested(room.width)...)
	case animal.Previewing:
		lines = append(lines, g.preview(room.width)...)
	case animal.Rewording:
		lines = append(lines, g.wrap("You wrote: "+g.game.Lesson().Question, room.width, g.faint)...)
	case animal.Answering:
		lines = append(lines, g.wrap(g.game.Lesson().Question, room.width, g.accent)...)
	}
	if g.notice != "" {
		lines = append(lines, g.wrap(g.notice, room.width, g.bad)...)
	}
	return last(lines, room.height)
}

func (g *animalGame) suggested(width int) []string {
	if len(g.suggestions) == 0 {
		return nil
	}
	lines := []string{g.faint.on("  Or one that I know already:")}
	for i, question := range g.suggestions {
		lines = append(lines, "  "+g.row(g.clip(question, width-4), i == g.chosen))
	}
	return lines
}

// remarks is what the server says before its prompt, or else the state of play.
func (g *animalGame) remarks(width int) []string {
	lines := g.stack()
	for _, note := range g.game.Notes() {
		if note != "" {
			lines = append(lines, g.wrap(note, width, g.plain)...)
		}
	}
	switch trail := g.game.Trail(); {
	case len(lines) > 0:
		return lines
	case !g.playing():
		return g.linesOf("")
	case len(trail.Answers) == 0:
		return g.wrap(animal.Think, width, g.plain)
	default:
		return g.linesOf(g.faint.on(text.Count(len(trail.Answers), "answer"), " ", g.dot,
			" guess ", strconv.Itoa(len(trail.Missed)+1), " of ", strconv.Itoa(g.game.Guesses())))
	}
}

func (t *theme) bubble(speech string, width int) []string {
	edge := t.stroke(width - 2)
	lines := t.linesOf(t.cat(t.topLeft, edge, t.topRight))
	for _, line := range t.wrap(strings.ReplaceAll(speech, "\n", " "), width-4, t.strong) {
		lines = append(lines, t.cat(t.down, " ", t.padRight(line, width-3), t.down))
	}
	return append(lines, t.cat(t.lowLeft, edge, t.lowRight))
}

func (g *animalGame) preview(width int) []string {
	l := g.game.Lesson()
	yes, no := l.Animal, l.Rival
	if !l.Yes {
		yes, no = no, yes
	}
	return append(g.wrap(l.Question, width, g.accent),
		g.clip(g.tee+g.across+" "+g.reply(kb.Yes)+" "+yes, width),
		g.clip(g.elbow+g.across+" "+g.reply(kb.No)+"  "+no, width))
}

func (t *theme) reply(r kb.Reply) string {
	switch yes, leans := r.Leans(); {
	case yes:
		return t.good.on(r.String())
	case leans:
		return t.bad.on(r.String())
	}
	return t.faint.on(r.String())
}

// trail lists the page of answers that ends with the latest.
func (g *animalGame) trail(room size) []string {
	answers := g.game.Trail().Answers
	if room.height < 1 || len(answers) == 0 {
		return nil
	}
	lines := g.stack()
	for _, a := range answers[(len(answers)-1)/room.height*room.height:] {
		lines = append(lines, g.cat("  ", g.faint.on(g.clip(a.Question, room.width-3-len(a.Reply.String()))), " ", g.reply(a.Reply)))
	}
	return lines
}
