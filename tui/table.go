package tui

import (
	tea "charm.land/bubbletea/v2"

	"sshgames/engine/scorecard"
	"sshgames/engine/solver"
	"sshgames/engine/table"
	"sshgames/internal/arcade"
	"sshgames/internal/live/lobby"
	"sshgames/internal/text"
)

// atTable passes keys on to a table, before, during and after a game.
type atTable struct {
	*app
	place *lobby.Place
	now   *lobby.TableView // held back while the player's own dice tumble
	chat  *field           // while typing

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

func (a *app) openTable(route arcade.Route) tea.Cmd {
	place, err := a.visit.GoToTable(route)
	if err != nil {
		return a.refused(route, err)
	}
	t := &atTable{app: a, place: place}
	t.refresh()
	return a.show(t)
}

func (t *atTable) title() string {
	switch {
	case t.now.Privacy == lobby.Solo:
		return "Five dice"
	case t.place.ID() == "":
		return "Watching " + t.now.Code
	}
	return "Table " + t.now.Code
}

func (t *atTable) myTurn() bool { return t.now.TurnOf(t.place.ID()) }

func (t *atTable) keys() []binding {
	if t.chat != nil {
		return []binding{{"enter", "send"}, {"esc", "cancel"}}
	}
	if t.place.Ended() != nil {
		return []binding{{"esc", "menu"}}
	}
	var keys []binding
	switch v := t.now; {
	case t.myTurn():
		keys = t.moveKeys()
	case v.Phase == table.Playing || t.place.ID() == "":
	case v.Phase == table.Over:
		keys = []binding{{"r", "rematch"}}
	case t.place.ID() == v.Host && v.Game == table.Scorecard:
		keys = []binding{{"enter", "start"}, {"1-3", "bot, easy to perfect"}, {"x", "no bot"}, {"p", "private"}}
	case t.place.ID() == v.Host:
		keys = []binding{{"enter", "start"}, {"b", "add bot"}, {"x", "no bot"}, {"p", "private"}}
	}
	if t.now.Phase == table.Over && t.now.Game == table.Scorecard {
		keys = append(keys, binding{"c", "card"})
	}
	if t.now.Privacy != lobby.Solo {
		keys = append(keys, binding{"t", "chat"})
	}
	return append(keys, binding{"esc", "leave"})
}

func (t *atTable) moveKeys() []binding {
	switch t.now.Seats[t.now.Turn].Card.Rolls() {
	case 0:
		return []binding{{"enter/space", "roll"}}
	case scorecard.MaxRolls:
		return []binding{{t.upDown, "box"}, {"enter", "score"}, {"?", "hint"}}
	}
	return []binding{{"1-5", "hold"}, {"space", "roll"}, {t.upDown, "box"}, {"enter", "score"}, {"?", "hint"}}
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
	before := t.now
	if t.now = t.place.View(); before != nil && before.Moves == t.now.Moves {
		return
	}
	t.hold, t.hint, t.showCard = 0, nil, false
	if t.now.Phase == table.Playing {
		card := &t.now.Seats[t.now.Turn].Card
		t.hold, t.box = card.Held(), richestBox(card)
	}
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
	if t.now.Phase == table.Playing && t.place.ID() != "" && t.place.Ended() == nil && !t.leaving {
		t.leaving, t.notice = true, "Press esc again to leave the game."
		return nil
	}
	t.visit.LeaveTable()
	return t.home()
}

func (t *atTable) typeChat(key string, msg tea.Msg) {
	switch {
	case key == "esc", key == "enter" && t.chat.value() == "":
		t.chat, t.notice = nil, ""
	case key == "enter":
		if t.try(t.visit.Say(t.chat.value())) {
			t.chat = nil
		}
	default:
		t.chat.update(msg)
	}
}

// try shows why something failed, and reports whether it worked.
func (t *atTable) try(err error) bool {
	if t.notice = ""; err != nil {
		t.notice = text.Sentence(err)
	}
	return err == nil
}

func (t *atTable) press(key string) tea.Cmd {
	switch phase := t.now.Phase; {
	case key == "t" && t.now.Privacy != lobby.Solo:
		t.chat = newField(text.MaxChat)
	case phase == table.Playing:
		return t.play(key)
	// Enter is how a game is played, so one too many must not start the next.
	case key == "s", phase == table.Waiting && key == "enter", phase == table.Over && (key == "r" || key == "y"):
		t.try(t.place.Start())
	case key == "b":
		t.try(t.place.AddBot(solver.Good))
	case t.now.Game == table.Scorecard && phase == table.Waiting && (key == "1" || key == "2" || key == "3"):
		t.try(t.place.AddBot(solver.Strength(key[0] - '0')))
	case key == "x":
		t.try(t.place.RemoveBot())
	case key == "p":
		t.try(t.place.TogglePrivacy())
	case key == "c":
		t.showCard = !t.showCard && phase == table.Over && t.now.Game == table.Scorecard
	}
	return nil
}

func (t *atTable) play(key string) tea.Cmd {
	card := &t.now.Seats[t.now.Turn].Card
	switch key {
	case "enter", "space", "r", "y":
		if key == "enter" && card.Rolls() > 0 {
			t.try(t.place.Play(scorecard.ScoreIn(t.box)))
		} else if t.try(t.place.Play(scorecard.Move{Hold: t.hold})) {
			return t.startTumble()
		}
	case "?":
		var err error
		t.hint, err = t.place.Hint()
		t.try(err)
	case "1", "2", "3", "4", "5":
		if t.try(t.now.CheckHold(t.place.ID())) {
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
	if t.rolled = t.place.View().Seat(t.place.ID()); t.rolled == nil {
		return nil
	}
	return t.tumble.start(t.visit)
}
