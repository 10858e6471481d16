package quick

import (
	"strconv"

	tea "charm.land/bubbletea/v2"

	"sshgames/engine/quick"
	"sshgames/engine/reply"
	"sshgames/internal/text"
	"sshgames/internal/transport/terminal"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
)

// alone is the game for one player, for as long as they like.
type alone struct {
	*shell.Shell
	game    *quick.Alone
	before  quick.Hand // shown while the dice tumble
	tumble  shell.Tumble
	invalid bool
}

func newAlone(s *shell.Shell) shell.Screen {
	a := &alone{Shell: s, game: quick.NewAlone(s.Visit.Dice())}
	a.roll()
	return a
}

func (a *alone) roll() {
	a.before = a.game.Hand
	a.game.Roll()
	a.tumble.Start(a.Shell)
}

func (a *alone) Traits() shell.Traits { return shell.Traits{Title: quick.Kind.Name} }

func (a *alone) Keys() shell.Keys {
	if a.game.Over {
		return shell.Keys{{"enter", "new game"}, {"esc", "menu"}}
	}
	return shell.Keys{{"y/enter/space", "roll"}, {"n", "stop"}, {"esc", "menu"}}
}

func (a *alone) Update(msg tea.Msg) {
	key, wasRolling := draw.KeyOf(msg), a.tumble.Rolling()
	if a.tumble.Update(a.Shell, msg); key == "" {
		return
	}
	a.invalid = false
	switch again := key == "y" || key == "enter" || key == "space"; {
	case key == "esc":
		a.Home()
	case again && a.game.Over:
		a.Show(newAlone(a.Shell))
	case again:
		a.roll()
	case key == "n" && !a.game.Over:
		a.game.Over = true
		a.Visit.CountGame(quick.Kind)
	default:
		// Any key may be used to land the dice.
		a.invalid = !a.game.Over && !wasRolling
	}
}

func (a *alone) View(room *draw.Pane) {
	prompt := quick.PlayAgain
	result, score := a.game.Outcome()
	switch {
	case a.game.Over:
		result, prompt = a.Strong.On(result), "in "+text.Count(a.game.Rolls, "roll")
	case a.tumble.Rolling():
		result, score = "", a.before.Score()
	default:
		result = withPoints(a.Theme, result, a.game.Result())
	}
	room.Space()
	room.Centre(a.Faint, "Roll "+strconv.Itoa(a.game.Rolls))
	room.Dice(a.tumble.Faces(a.game.Dice[:]), room.Height)
	room.Centre(a.Plain, "", result, a.Accent.On(score), "", prompt, "")
	if a.invalid {
		room.Centre(a.Bad, terminal.Wrap(reply.Invalid, room.Width)...)
	} else {
		room.Centre(a.Faint, "pair 1   series 2   three of a kind 3")
	}
}
