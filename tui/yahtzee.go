package tui

import (
	"strconv"

	tea "charm.land/bubbletea/v2"

	"sshgames/engine/dice"
	"sshgames/engine/reply"
	"sshgames/internal/text"
)

// yahtzee is the three-dice game, alone and for as long as the player likes.
type yahtzee struct {
	*app
	player  dice.Player
	before  dice.Player // shown while the dice tumble
	rolls   int
	tumble  tumble
	invalid bool
	over    bool
}

func (a *app) openYahtzee() tea.Cmd {
	y := &yahtzee{app: a}
	return tea.Batch(a.show(y), y.roll())
}

func (y *yahtzee) roll() tea.Cmd {
	y.before = y.player
	y.player.Roll(y.visit.Dice)
	y.rolls++
	return y.tumble.start(y.visit)
}

func (y *yahtzee) title() string { return "Yahtzee" }

func (y *yahtzee) keys() []binding {
	if y.over {
		return []binding{{"enter", "new game"}, {"esc", "menu"}}
	}
	return []binding{{"y/enter/space", "roll"}, {"n", "stop"}, {"esc", "menu"}}
}

func (y *yahtzee) update(msg tea.Msg) tea.Cmd {
	key := keyOf(msg)
	if key == "esc" {
		return y.home()
	}
	if key == "" || y.tumble.rolling() {
		return y.tumble.update(msg)
	}
	y.invalid = false
	switch again := key == "y" || key == "enter" || key == "space"; {
	case again && y.over:
		return y.openYahtzee()
	case again:
		return y.roll()
	case key == "n" && !y.over:
		y.visit.Metrics.Game("yahtzee")
		y.over = true
	default:
		y.invalid = !y.over
	}
	return nil
}

func (y *yahtzee) view(room size) []string {
	result, score, prompt := "", y.before.Score(), dice.PlayAgain
	switch r := y.player.Result(); {
	case y.over:
		result, score, prompt = y.strong.on(dice.GameOver), y.player.FinalScore(), "in "+text.Count(y.rolls, "roll")
	case y.tumble.rolling():
	case r == dice.Nothing:
		result, score = r.Message(), y.player.Score()
	default:
		result, score = y.good.on(r.Message())+y.strong.on(" +"+strconv.Itoa(r.Points())), y.player.Score()
	}
	lines := append(room.lines(), centre(y.faint.on("Roll "+strconv.Itoa(y.rolls)), room.width))
	lines = y.dice(lines, y.tumble.showAll(y.player.Values()), room.width)
	lines = append(lines, "", centre(result, room.width), centre(y.accent.on(score), room.width), "", centre(prompt, room.width), "")
	note, s := "pair 1   series 2   three of a kind 3", y.faint
	if y.invalid {
		note, s = reply.Invalid, y.bad
	}
	for _, line := range wrap(note, room.width, s) {
		lines = append(lines, centre(line, room.width))
	}
	return lines
}
