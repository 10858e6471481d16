// Package animal has the screen of the Animal game.
package animal

import (
	tea "charm.land/bubbletea/v2"

	"sshgames/engine/animal"
	"sshgames/internal/text"
	"sshgames/kb"
	"sshgames/tui"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
)

// Screens is the game's part of the full screen.
var Screens = tui.Game{Pastime: newGame}

const mostSuggestions = 4

// replyKeys has the key of each reply, in the order of the key line.
var replyKeys = []struct {
	key, does string
	reply     kb.Reply
}{
	{"y", "yes", kb.Yes},
	{"n", "no", kb.No},
	{"c", "close", kb.Close},
	{"?", "not sure", kb.NotSure},
	{"p", "probably", kb.Probably},
	{"u", "unlikely", kb.ProbablyNot},
}

// animalGame passes keys on to a round of the Animal game.
type animalGame struct {
	*shell.Shell
	game   *animal.Game
	field  *draw.Field // while there is something to type
	notice string      // about the last key
	played int         // games before this one, without going to the menu
	keys   shell.Keys  // kept for its room

	suggestions []string    // known questions like the one in the field
	chosen      draw.Cursor // the field, and then each suggestion
}

func newGame(s *shell.Shell) shell.Screen {
	return &animalGame{Shell: s, game: s.Visit.PlayAnimal()}
}

func (g *animalGame) Traits() shell.Traits {
	return shell.Traits{Title: g.Visit.Subject().Say(animal.Kind.Name), Focus: g.field, Draft: g.game.Phase() != animal.Over && g.game.Lesson().Animal != ""}
}

func (g *animalGame) Keys() shell.Keys {
	keys := g.keys[:0]
	switch g.game.Phase() {
	case animal.Over:
		return shell.Keys{{"y/enter", "play again"}, {"n/esc", "menu"}}
	case animal.Naming, animal.Wording:
		return g.typingKeys()
	case animal.Previewing:
		keys = keys.With("y/enter", "save").With("n", "discard")
	}
	for _, k := range replyKeys {
		if g.game.Accepts(k.reply) {
			keys = keys.With(k.key, k.does)
		}
	}
	keys = keys.With("b", "back")
	if g.game.Subject() != (kb.Step{}) {
		keys = keys.With("!", "report")
	}
	g.keys = keys.With("esc", "menu")
	return g.keys
}

func (g *animalGame) typingKeys() shell.Keys {
	keys := shell.Keys{{"enter", "done"}}
	if len(g.suggestions) > 0 {
		keys = keys.With("tab", "choose")
	}
	if g.field.Value() == "" {
		keys = keys.With("? enter", "not sure")
	}
	return keys.With("esc", "back").With("ctrl+c", "leave")
}

func (g *animalGame) Update(msg tea.Msg) {
	key := draw.KeyOf(msg)
	if key != "" {
		g.notice = ""
	}
	phase, draft := g.game.Phase(), g.game.Lesson()
	back := key == "b" || key == "backspace" || key == "left"
	if g.field != nil {
		back = key == "esc"
	}
	switch yes := key == "y" || key == "enter" || key == "space"; {
	case back:
		g.game.Back()
	case g.field != nil:
		g.edit(key, msg)
	case key == "esc", phase == animal.Over && key == "n":
		g.Home()
	case phase == animal.Over && yes:
		g.Show(&animalGame{Shell: g.Shell, game: g.Visit.PlayAnimal(), played: g.played + 1})
	case phase == animal.Previewing && yes:
		g.notice = shell.Reason(g.game.Save())
	case phase == animal.Previewing && key == "n":
		g.game.Discard()
	case key == "!":
		g.notice = g.Visit.Report(g.game.Subject())
	default:
		for _, k := range replyKeys {
			if k.key == key {
				g.game.Answer(k.reply)
			}
		}
	}
	if g.game.Phase() != phase {
		g.prepareField(draft, back)
	}
}

func (g *animalGame) edit(key string, msg tea.Msg) {
	switch key {
	case "enter":
		rows := append([]string{g.field.Value()}, g.suggestions...)
		g.notice = shell.Reason(g.game.Type(rows[g.chosen]))
	case "down", "tab":
		g.chosen.Move("down", 1+len(g.suggestions))
	case "up", "shift+tab":
		g.chosen.Move("up", 1+len(g.suggestions))
	default:
		before := g.field.Value()
		g.field.Edit(msg)
		if g.field.Value() != before {
			g.suggest()
		}
	}
}

func (g *animalGame) suggest() {
	g.suggestions, g.chosen = g.game.Suggestions(g.field.Value(), mostSuggestions), 0
}

// prepareField opens or closes the field for a new phase. A player who has come
// back to it finds what they typed, to correct it.
func (g *animalGame) prepareField(draft kb.Lesson, back bool) {
	var typed string
	switch g.game.Phase() {
	case animal.Naming:
		g.field, typed = draw.NewField(text.MaxAnimal), draft.Animal
	case animal.Wording:
		g.field, typed = draw.NewField(text.MaxQuestion), draft.Question
	default:
		g.field, g.suggestions, g.chosen = nil, nil, 0
		return
	}
	if rival := g.game.Lesson().Rival; back && (rival == "" || rival == draft.Rival) {
		g.field.Set(typed)
	}
	g.suggest()
}
