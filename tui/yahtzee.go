package tui

import (
	"strconv"

	tea "charm.land/bubbletea/v2"

	"sshgames/engine/dice"
	"sshgames/engine/reply"
	"sshgames/internal/text"
	"sshgames/internal/visit"
)

// yahtzee is the three-dice game, alone and for as long as the player likes.
type yahtzee struct {
	*app
	game    *visit.Yahtzee
	before  dice.Player // shown while the dice tumble
	tumble  tumble
	invalid bool
}

func (a *app) ShowYahtzee() tea.Cmd {
	y := &yahtzee{app: a, game: a.visit.PlayYahtzee()}
	return tea.Batch(a.show(y), y.roll())
}

func (y *yahtzee) roll() tea.Cmd {
	y.before = y.game.Player()
	y.game.Roll()
	return y.tumble.start(y.app)
}

func (y *yahtzee) title() string { return visit.ThreeDice.Name }

func (y *yahtzee) keys() []binding {
	if y.game.Over() {
		return y.bindings(binding{"enter", "new game"}, binding{"esc", "menu"})
	}
	return y.bindings(binding{"y/enter/space", "roll"}, binding{"n", "stop"}, binding{"esc", "menu"})
}

func (y *yahtzee) update(msg tea.Msg) tea.Cmd {
	key := keyOf(msg)
	if key == "esc" {
		return y.home()
	}
	wasRolling := y.tumble.rolling()
	if frame := y.tumble.update(msg, y.app); key == "" {
		return frame
	}
	y.invalid = false
	switch again := key == "y" || key == "enter" || key == "space"; {
	case again && y.game.Over():
		return y.ShowYahtzee()
	case again:
		return y.roll()
	case key == "n" && !y.game.Over():
		y.game.Stop()
	default:
		// Any key may be used to land the dice.
		y.invalid = !y.game.Over() && !wasRolling
	}
	return nil
}

func (y *yahtzee) view(room size) []string {
	player, prompt := y.game.Player(), dice.PlayAgain
	result, score := y.game.Outcome()
	switch points := player.Result().Points(); {
	case y.game.Over():
		result, prompt = y.strong.on(result), "in "+text.Count(y.game.Rolls(), "roll")
	case y.tumble.rolling():
		result, score = "", y.before.Score()
	case points > 0:
		result = y.cat(y.good.on(result), y.strong.on(" +", strconv.Itoa(points)))
	}
	lines := append(y.begin(room), y.centre(y.faint.on("Roll ", strconv.Itoa(y.game.Rolls())), room.width))
	values := y.tumble.showAll(player.Values())
	lines = y.dice(lines, values[:], room)
	lines = append(lines, "", y.centre(result, room.width), y.centre(y.accent.on(score), room.width), "", y.centre(prompt, room.width), "")
	note, s := "pair 1   series 2   three of a kind 3", y.faint
	if y.invalid {
		note, s = reply.Invalid, y.bad
	}
	for _, line := range y.wrap(note, room.width, s) {
		lines = append(lines, y.centre(line, room.width))
	}
	return lines
}
