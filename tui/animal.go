package tui

import (
	tea "charm.land/bubbletea/v2"

	"sshgames/engine/animal"
	"sshgames/internal/text"
	"sshgames/kb"
)

// animalGame passes keys on to a round of the Animal game.
type animalGame struct {
	*app
	game   *animal.Game
	field  *field // while there is something to type
	notice string // about the last key
}

func (a *app) ShowAnimal() tea.Cmd { return a.show(&animalGame{app: a, game: a.visit.PlayAnimal()}) }

func (g *animalGame) title() string { return "Animal" }

func (g *animalGame) keys() []binding {
	var keys []binding
	switch g.game.Phase() {
	case animal.Over:
		return []binding{{"y/enter", "play again"}, {"n/esc", "menu"}}
	case animal.Naming, animal.Wording:
		return []binding{{"enter", "done"}, {"esc", "back"}, {"ctrl+c", "leave"}}
	case animal.Previewing:
		keys = []binding{{"y/enter", "save"}, {"n", "discard"}}
	case animal.Asking:
		keys = []binding{{"y", "yes"}, {"n", "no"}, {"?", "not sure"}}
	default:
		keys = []binding{{"y", "yes"}, {"n", "no"}}
	}
	keys = append(keys, binding{"b", "back"})
	if g.game.Subject() != (kb.Step{}) {
		keys = append(keys, binding{"!", "report"})
	}
	return append(keys, binding{"esc", "menu"})
}

func (g *animalGame) update(msg tea.Msg) tea.Cmd {
	key := keyOf(msg)
	if key != "" {
		g.notice = ""
	}
	phase, draft := g.game.Phase(), g.game.Lesson()
	switch yes := key == "y" || key == "enter" || key == "space"; {
	case g.field != nil:
		g.edit(key, msg)
	case key == "esc", phase == animal.Over && key == "n":
		return g.home()
	case phase == animal.Over && yes:
		return g.ShowAnimal()
	case key == "b" || key == "backspace" || key == "left":
		g.game.Back()
	case phase == animal.Previewing && yes:
		g.complain(g.game.Save())
	case phase == animal.Previewing && key == "n":
		g.game.Discard()
	case key == "y" || key == "n":
		g.game.Answer(kb.ReplyOf(key == "y"))
	case key == "!":
		g.notice = g.visit.Report(g.game.Subject())
	case key == "?":
		g.game.Answer(kb.NotSure)
	}
	if g.game.Phase() != phase {
		g.prepareField(draft, g.game.Phase() < phase)
	}
	return nil
}

func (g *animalGame) edit(key string, msg tea.Msg) {
	switch key {
	case "enter":
		g.complain(g.game.Type(g.field.value()))
	case "esc":
		g.game.Back()
	default:
		g.field.update(msg)
	}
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
		g.field = nil
		return
	}
	if rival := g.game.Lesson().Rival; back && (rival == "" || rival == draft.Rival) {
		g.field.set(typed)
	}
}

func (g *animalGame) complain(err error) {
	if err != nil {
		g.notice = text.Sentence(err)
	}
}
