package tui

import (
	tea "charm.land/bubbletea/v2"

	"sshgames/engine/solver"
	"sshgames/engine/table"
	"sshgames/internal/visit"
)

func (t *atTable) keys() []binding {
	switch {
	case t.chat.typing():
		return t.chat.keys()
	case t.table.Ended() != nil:
		return []binding{{"esc", "menu"}}
	case t.review != nil:
		return t.review.keys(t.theme)
	case t.question != nil:
		return []binding{{"y", "yes"}, {"n", "no"}}
	}
	keys := t.taskKeys(t.bindings())
	if t.now.Accuracy(t.now.You) > 0 {
		keys = append(keys, binding{"v", "review"})
	}
	if t.now.Phase == table.Over && t.now.Game == table.Scorecard {
		keys = append(keys, binding{"c", "card"})
	}
	if !t.now.Solo() {
		keys = append(keys, binding{"t", "chat"})
		// A narrow window has only two lines for keys.
		if t.window.width >= largest.width || len(keys) <= 4 {
			keys = append(keys, t.bellKey())
		}
	}
	return append(keys, binding{"esc", "leave"})
}

func (t *atTable) taskKeys(keys []binding) []binding {
	switch t.now.Task() {
	case visit.StartGame:
		bots := binding{"b", "add bot"}
		if t.now.Game == table.Scorecard {
			bots = binding{"1-3", "bot, easy to perfect"}
		}
		return append(keys, binding{"enter", "start"}, bots, binding{"i", "invite"}, binding{"x", "no bot"}, binding{"p", "private"})
	case visit.AskRematch:
		if t.now.Day != "" {
			return append(keys, binding{"r", "practise"})
		}
		if len(t.now.Results) == 1 {
			return append(keys, binding{"r", "play again"})
		}
		return append(keys, binding{"r", "rematch"})
	case visit.Roll:
		return append(keys, binding{"enter/space", "roll"})
	case visit.KeepOrScore:
		return t.scoreKeys(append(keys, binding{"1-5", "hold"}, binding{"space", "roll"}))
	case visit.ChooseBox:
		return t.scoreKeys(keys)
	}
	return keys
}

func (t *atTable) scoreKeys(keys []binding) []binding {
	keys = append(keys, binding{t.upDown, "box"}, binding{"enter", "score"})
	if t.now.MayHint() {
		keys = append(keys, binding{"?", "hint"})
	}
	return keys
}

// press acts on a key. A hasty one came straight after Enter, or before the dice had landed.
func (t *atTable) press(key string, hasty bool) tea.Cmd {
	leaving := t.leaving
	t.notice, t.greeting, t.leaving = "", "", false
	if t.question != nil && t.answer(key) {
		return nil
	}
	switch {
	case t.review != nil && key == "esc":
		t.review = nil
	case t.review != nil:
		t.review.press(key)
	case key == "esc":
		return t.leave(leaving)
	case key == "t" && !t.now.Solo():
		t.chat.open()
	case key == "m" && !t.now.Solo():
		t.try(t.toggleBell())
	case t.now.Phase == table.Playing:
		return t.play(key, hasty)
	default:
		return t.betweenGames(key)
	}
	return nil
}

func (t *atTable) leave(sure bool) tea.Cmd {
	if t.now.Phase == table.Playing && !t.now.Watching() && t.table.Ended() == nil && !sure {
		t.leaving, t.notice = true, "Press esc again to leave the game."
		if t.now.Day != "" {
			t.notice = "Press esc again to put the game aside."
		}
		return nil
	}
	return t.home()
}

func (t *atTable) betweenGames(key string) tea.Cmd {
	waiting, fiveDice := t.now.Phase == table.Waiting, t.now.Game == table.Scorecard
	switch {
	// Enter and y are how a game is played, so one too many must not start the next.
	case key == "s", waiting && key == "enter", !waiting && key == "r":
		t.try(t.table.Start())
	case key == "b":
		t.try(t.table.AddBot(solver.Good))
	case fiveDice && waiting && (key == "1" || key == "2" || key == "3"):
		t.try(t.table.AddBot(solver.Strength(key[0] - '0')))
	case key == "x":
		t.try(t.table.RemoveBot())
	case key == "p":
		t.try(t.table.TogglePrivacy())
	case key == "i":
		if t.try(t.visit.MayInvite()) {
			return t.openInvite(t)
		}
	case key == "v":
		t.beginReview()
	case key == "c" && fiveDice && !waiting:
		t.showCard = !t.showCard
	}
	return nil
}
