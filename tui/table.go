package tui

import (
	tea "charm.land/bubbletea/v2"

	"sshgames/engine/scorecard"
	"sshgames/engine/solver"
	"sshgames/engine/table"
	"sshgames/internal/text"
	"sshgames/internal/visit"
)

// atTable passes keys on to a table, before, during and after a game.
type atTable struct {
	*app
	table *visit.DiceTable
	now   visit.DiceView // held back while the player's own dice tumble
	chat  *field         // while typing

	notice   string // about the last key
	leaving  bool   // Esc was the last key, in the middle of a game
	showCard bool   // in place of the result
	tumble   tumble
	rolled   *table.Seat // where the tumbling dice will land

	// For the scorecard game, until the next move.
	hold scorecard.Hold
	box  scorecard.Box
	hint []string
}

func (a *app) ShowDiceTable(at *visit.DiceTable) tea.Cmd {
	t := &atTable{app: a, table: at, now: at.View()}
	t.beginMove()
	return a.show(t)
}

func (t *atTable) wantsWaking() bool { return !t.now.Solo() }

func (t *atTable) title() string {
	switch {
	case t.now.Solo():
		return "Five dice"
	case t.now.Watching():
		return "Watching " + t.now.Code
	}
	return "Table " + t.now.Code
}

func (t *atTable) keys() []binding {
	if t.chat != nil {
		return []binding{{"enter", "send"}, {"esc", "cancel"}}
	}
	if t.table.Ended() != nil {
		return []binding{{"esc", "menu"}}
	}
	keys := t.taskKeys()
	if t.now.Phase == table.Over && t.now.Game == table.Scorecard {
		keys = append(keys, binding{"c", "card"})
	}
	if !t.now.Solo() {
		keys = append(keys, binding{"t", "chat"})
	}
	return append(keys, binding{"esc", "leave"})
}

func (t *atTable) taskKeys() []binding {
	switch t.now.Task() {
	case visit.StartGame:
		bots := binding{"b", "add bot"}
		if t.now.Game == table.Scorecard {
			bots = binding{"1-3", "bot, easy to perfect"}
		}
		return []binding{{"enter", "start"}, bots, {"x", "no bot"}, {"p", "private"}}
	case visit.AskRematch:
		return []binding{{"r", "rematch"}}
	case visit.Roll:
		return []binding{{"enter/space", "roll"}}
	case visit.KeepOrScore:
		return []binding{{"1-5", "hold"}, {"space", "roll"}, {t.upDown, "box"}, {"enter", "score"}, {"?", "hint"}}
	case visit.ChooseBox:
		return []binding{{t.upDown, "box"}, {"enter", "score"}, {"?", "hint"}}
	}
	return nil
}

func (t *atTable) update(msg tea.Msg) (cmd tea.Cmd) {
	key, skips := keyOf(msg), t.tumble.rolling()
	cmd = t.tumble.update(msg)
	t.refresh()
	switch {
	case t.chat != nil:
		t.typeChat(key, msg)
	case key == "esc":
		return t.leave()
	case key != "" && !skips:
		t.notice, t.leaving = "", false
		cmd = t.press(key)
	}
	t.refresh()
	return cmd
}

// refresh takes the table's latest view.
func (t *atTable) refresh() {
	if t.tumble.rolling() {
		return
	}
	before := t.now.Moves
	t.now = t.table.View()
	if t.now.Moves != before {
		t.beginMove()
	}
}

// beginMove forgets what the player chose for the last move.
func (t *atTable) beginMove() {
	card := t.now.CardInPlay()
	t.hold, t.box, t.hint, t.showCard = card.Held(), richestBox(card), nil, false
}

// richestBox is where the cursor starts, so that a hasty Enter does least harm.
func richestBox(card *scorecard.Game) (richest scorecard.Box) {
	most := -1
	for box := range scorecard.Boxes {
		if e, legal := card.Preview(box); legal && e.Points > most {
			richest, most = box, e.Points
		}
	}
	return richest
}

// nextBox returns the first box in a direction that the dice may go in.
func nextBox(card *scorecard.Game, from, step scorecard.Box) scorecard.Box {
	box := from
	for range scorecard.Boxes {
		box = (box + step + scorecard.Boxes) % scorecard.Boxes
		if _, legal := card.Preview(box); legal {
			break
		}
	}
	return box
}

func (t *atTable) leave() tea.Cmd {
	if t.now.Phase == table.Playing && !t.now.Watching() && t.table.Ended() == nil && !t.leaving {
		t.leaving, t.notice = true, "Press esc again to leave the game."
		return nil
	}
	return t.home()
}

func (t *atTable) typeChat(key string, msg tea.Msg) {
	switch {
	case key == "esc", key == "enter" && t.chat.value() == "":
		t.chat, t.notice = nil, ""
	case key == "enter":
		if t.try(t.table.Say(t.chat.value())) {
			t.chat = nil
		}
	default:
		t.chat.update(msg)
	}
}

// try shows why something failed, and reports whether it worked.
func (t *atTable) try(err error) bool {
	t.notice = ""
	if err != nil {
		t.notice = text.Sentence(err)
	}
	return err == nil
}

func (t *atTable) press(key string) tea.Cmd {
	switch phase := t.now.Phase; {
	case key == "t" && !t.now.Solo():
		t.chat = newField(text.MaxChat)
	case phase == table.Playing:
		return t.play(key)
	// Enter is how a game is played, so one too many must not start the next.
	case key == "s", phase == table.Waiting && key == "enter", phase == table.Over && (key == "r" || key == "y"):
		t.try(t.table.Start())
	case key == "b":
		t.try(t.table.AddBot(solver.Good))
	case t.now.Game == table.Scorecard && phase == table.Waiting && (key == "1" || key == "2" || key == "3"):
		t.try(t.table.AddBot(solver.Strength(key[0] - '0')))
	case key == "x":
		t.try(t.table.RemoveBot())
	case key == "p":
		t.try(t.table.TogglePrivacy())
	case key == "c":
		t.showCard = !t.showCard && phase == table.Over && t.now.Game == table.Scorecard
	}
	return nil
}

func (t *atTable) play(key string) tea.Cmd {
	card := t.now.CardInPlay()
	switch key {
	case "enter", "space", "r", "y":
		if key == "enter" && card.Rolls() > 0 {
			t.try(t.table.Play(scorecard.ScoreIn(t.box)))
		} else if t.try(t.table.Play(scorecard.Move{Hold: t.hold})) {
			return t.startTumble()
		}
	case "?":
		var err error
		t.hint, err = t.table.Hint()
		t.try(err)
	case "1", "2", "3", "4", "5":
		if t.try(t.now.CheckHold(t.now.You)) {
			t.hold = t.hold.Toggle(int(key[0] - '1'))
		}
	case "up", "k":
		t.box = nextBox(card, t.box, -1)
	case "down", "j":
		t.box = nextBox(card, t.box, 1)
	}
	return nil
}

func (t *atTable) startTumble() tea.Cmd {
	after := t.table.View()
	t.rolled = after.MySeat()
	if t.rolled == nil {
		return nil
	}
	return t.tumble.start(t.visit)
}
