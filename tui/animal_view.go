package tui

import (
	"fmt"
	"slices"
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
	return []string{`  ,___,`, `  (` + eyes + `)`, `  /)_)`, `   ""`}
}

func (g *animalGame) view(room size) []string {
	game := g.game
	indent := owlWidth
	if room.width < 60 {
		indent = 0
	}
	width := room.width - indent

	// What the player must see comes first. Remarks get the room that is left.
	main := g.bubble(game.Prompt(), width)
	if g.field != nil {
		main = append(main, g.field.view(g.theme, width, 3)...)
	}
	if game.Phase() == animal.Previewing {
		main = append(main, g.preview(width)...)
	}
	if game.Phase() == animal.Answering {
		main = append(main, wrap(game.Lesson().Question, width, g.accent)...)
	}
	if g.notice != "" {
		main = append(main, wrap(g.notice, width, g.bad)...)
	}
	main = last(main, room.height)
	remarks := g.remarks(width)
	above := append(room.gap(), remarks...)
	above = above[:min(len(above), room.height-len(main))]

	if game.Phase() <= animal.Guessing || game.Phase() == animal.Over {
		main = append(main, "")
		main = append(main, g.trail(size{width, room.height - len(above) - len(main)})...)
	}
	var owl []string
	if indent > 0 {
		owl = append(make([]string, len(above)), g.owl()...)
	}
	return beside(owl, indent, slices.Concat(above, main))
}

// remarks is what the server says before its prompt, or else the state of play.
func (g *animalGame) remarks(width int) []string {
	s := style("")
	if g.game.Won() {
		s = g.good
	}
	var lines []string
	for _, note := range g.game.Notes() {
		if note != "" {
			lines = append(lines, wrap(note, width, s)...)
		}
	}
	switch trail := g.game.Trail(); {
	case len(lines) > 0:
		return lines
	case g.game.Phase() > animal.Guessing:
		return []string{""}
	case len(trail.Answers) == 0:
		return wrap(animal.Think, width, "")
	default:
		return []string{g.faint.on(fmt.Sprintf("%s %s guess %d of %d",
			text.Count(len(trail.Answers), "answer"), g.dot, len(trail.Missed)+1, g.game.Guesses()))}
	}
}

func (t *theme) bubble(speech string, width int) []string {
	edge := strings.Repeat(t.across, width-2)
	lines := []string{t.topLeft + edge + t.topRight}
	for _, line := range wrap(strings.ReplaceAll(speech, "\n", " "), width-4, t.strong) {
		lines = append(lines, t.down+" "+padRight(line, width-3)+t.down)
	}
	return append(lines, t.lowLeft+edge+t.lowRight)
}

func (g *animalGame) preview(width int) []string {
	l := g.game.Lesson()
	yes, no := l.Animal, l.Rival
	if !l.Yes {
		yes, no = no, yes
	}
	return append(wrap(l.Question, width, g.accent),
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
	lines := make([]string, 0, room.height)
	for _, a := range answers[(len(answers)-1)/room.height*room.height:] {
		lines = append(lines, "  "+g.faint.on(g.clip(a.Question, room.width-11))+" "+g.reply(a.Reply))
	}
	return lines
}
