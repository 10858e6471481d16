package tui

import (
	tea "charm.land/bubbletea/v2"

	"sshgames/engine/animal"
	"sshgames/internal/text"
	"sshgames/kb"
)

const (
	mostSuggestions = 4
	// noSuggestion is chosen while the player's own text counts.
	noSuggestion = -1
)

// replyKeys has the key of each reply, in the order of the key line.
var replyKeys = []struct {
	binding
	reply kb.Reply
}{
	{binding{"y", "yes"}, kb.Yes},
	{binding{"n", "no"}, kb.No},
	{binding{"c", "close"}, kb.Close},
	{binding{"?", "not sure"}, kb.NotSure},
	{binding{"p", "probably"}, kb.Probably},
	{binding{"u", "unlikely"}, kb.ProbablyNot},
}

// animalGame passes keys on to a round of the Animal game.
type animalGame struct {
	*app
	game   *animal.Game
	field  *field // while there is something to type
	notice string // about the last key

	suggestions []string // known questions like the one in the field
	chosen      int      // of the suggestions, or noSuggestion
}

func (a *app) ShowAnimal() tea.Cmd {
	return a.show(&animalGame{app: a, game: a.visit.PlayAnimal(), chosen: noSuggestion})
}

func (g *animalGame) title() string { return "Animal" }

func (g *animalGame) keys() []binding {
	keys := g.bindings()
	switch g.game.Phase() {
	case animal.Over:
		return g.bindings(binding{"y/enter", "play again"}, binding{"n/esc", "menu"})
	case animal.Naming, animal.Wording:
		return g.typingKeys()
	case animal.Previewing:
		keys = g.bindings(binding{"y/enter", "save"}, binding{"n", "discard"})
	}
	for _, k := range replyKeys {
		if g.game.Accepts(k.reply) {
			keys = append(keys, k.binding)
		}
	}
	keys = append(keys, binding{"b", "back"})
	if g.game.Subject() != (kb.Step{}) {
		keys = append(keys, binding{"!", "report"})
	}
	return append(keys, binding{"esc", "menu"})
}

func (g *animalGame) typingKeys() []binding {
	keys := g.bindings(binding{"enter", "done"})
	if len(g.suggestions) > 0 {
		keys = append(keys, binding{"tab", "choose"})
	}
	if g.field.value() == "" {
		keys = append(keys, binding{"? enter", "not sure"})
	}
	return append(keys, binding{"esc", "back"}, binding{"ctrl+c", "leave"})
}

func (g *animalGame) update(msg tea.Msg) tea.Cmd {
	key := keyOf(msg)
	if key != "" {
		g.notice = ""
	}
	phase, draft := g.game.Phase(), g.game.Lesson()
	back := g.goesBack(key)
	switch yes := key == "y" || key == "enter" || key == "space"; {
	case back:
		g.game.Back()
	case g.field != nil:
		g.edit(key, msg)
	case key == "esc", phase == animal.Over && key == "n":
		return g.home()
	case phase == animal.Over && yes:
		return g.ShowAnimal()
	case phase == animal.Previewing && yes:
		g.complain(g.game.Save())
	case phase == animal.Previewing && key == "n":
		g.game.Discard()
	case key == "!":
		g.notice = g.visit.Report(g.game.Subject())
	default:
		g.answer(key)
	}
	if g.game.Phase() != phase {
		g.prepareField(draft, back)
	}
	return nil
}

func (g *animalGame) goesBack(key string) bool {
	if g.field != nil {
		return key == "esc"
	}
	return key == "b" || key == "backspace" || key == "left"
}

func (g *animalGame) answer(key string) {
	for _, k := range replyKeys {
		if k.key == key {
			g.game.Answer(k.reply)
		}
	}
}

func (g *animalGame) edit(key string, msg tea.Msg) {
	switch key {
	case "enter":
		g.complain(g.game.Type(g.entered()))
	case "down", "tab":
		g.choose(+1)
	case "up", "shift+tab":
		g.choose(-1)
	default:
		before := g.field.value()
		g.field.update(msg)
		if g.field.value() != before {
			g.suggest()
		}
	}
}

func (g *animalGame) entered() string {
	if g.chosen == noSuggestion {
		return g.field.value()
	}
	return g.suggestions[g.chosen]
}

// choose moves round the rows, of which the field is the first.
func (g *animalGame) choose(step int) {
	rows := len(g.suggestions) + 1
	g.chosen = (g.chosen+1+step+rows)%rows - 1
}

func (g *animalGame) suggest() {
	g.suggestions, g.chosen = g.game.Suggestions(g.field.value(), mostSuggestions), noSuggestion
}

// prepareField opens or closes the field for a new phase. A player who has come
// back to it finds what they typed, to correct it.
func (g *animalGame) prepareField(draft kb.Lesson, back bool) {
	var typed string
	switch g.game.Phase() {
	case animal.Naming:
		g.field, typed = newField(text.MaxAnimal), draft.Animal
	case animal.Wording:
		g.field, typed = newField(text.MaxQuestion), draft.Question
	default:
		g.field, g.suggestions, g.chosen = nil, nil, noSuggestion
		return
	}
	if rival := g.game.Lesson().Rival; back && (rival == "" || rival == draft.Rival) {
		g.field.set(typed)
	}
	g.suggest()
}

func (g *animalGame) complain(err error) {
	if err != nil {
		g.notice = text.Sentence(err)
	}
}
