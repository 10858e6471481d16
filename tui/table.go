package tui

import (
	tea "charm.land/bubbletea/v2"

	"sshgames/engine/table"
	"sshgames/internal/text"
	"sshgames/internal/visit"
)

// atTable passes keys on to a table, before, during and after a game.
type atTable struct {
	*app
	table *visit.DiceTable
	now   visit.DiceView // held back while the player's own dice tumble
	chat  chat
	clock countdown

	notice     string // about the last key
	greeting   string // until the first key
	leaving    bool   // Esc was the last key, in the middle of a game
	afterEnter bool   // Enter was the last key
	tumble     tumble
	rolled     *table.Seat // where the tumbling dice will land

	plan
	ending
}

func (a *app) ShowDiceTable(at *visit.DiceTable) tea.Cmd {
	// The key that led here may well have been Enter.
	t := &atTable{app: a, table: at, now: at.View(), afterEnter: true}
	t.greeting = t.now.Resumed()
	t.beginMove()
	return tea.Batch(a.show(t), t.update(nil))
}

// wantsWaking is true for a game against a bot, and for a daily one, which another connection may take over.
func (t *atTable) wantsWaking() bool { return !t.now.Solo() || len(t.now.Seats) > 1 || t.now.Day != "" }

func (t *atTable) title() string {
	switch {
	case t.review != nil:
		return "Review"
	case t.now.Solo():
		return t.now.Title()
	case t.now.Watching():
		return "Watching " + t.now.Code
	}
	return t.cat("Table ", t.now.Code)
}

func (t *atTable) update(msg tea.Msg) tea.Cmd {
	key, wasRolling := keyOf(msg), t.tumble.rolling()
	frame := t.tumble.update(msg, t.app)
	bell := t.refresh()
	var pressed tea.Cmd
	switch {
	case t.chat.typing() && isInput(msg):
		t.try(t.chat.update(msg, &t.table.Table))
	case key == "":
	case wasRolling && t.now.Phase == table.Over:
		// The key was meant for the game that the roll has ended.
	default:
		pressed = t.press(key, wasRolling || t.afterEnter)
	}
	if t.screen != t {
		return pressed
	}
	if key != "" {
		t.afterEnter = key == "enter"
	}
	return tea.Batch(frame, bell, pressed, t.refresh(), t.clock.update(msg, t.now.Clock(), t.app))
}

func isInput(msg tea.Msg) bool {
	switch msg.(type) {
	case tea.KeyPressMsg, tea.PasteMsg:
		return true
	}
	return false
}

// refresh takes the table's latest view, and rings if that calls for the player.
func (t *atTable) refresh() tea.Cmd {
	if t.tumble.rolling() {
		return nil
	}
	before := t.now
	t.now = t.table.View()
	t.chat.follow(&t.now.TableView)
	if t.now.Moves != before.Moves {
		t.beginMove()
	}
	if callsPlayer(&before, &t.now) {
		return t.ring()
	}
	return nil
}

// callsPlayer reports whether somebody else has started a game, sat down, or passed the
// player the turn. A player who is alone with a bot is not waiting for anybody.
func callsPlayer(before, now *visit.DiceView) bool {
	switch {
	case before.Phase != table.Playing && now.Phase == table.Playing:
		return now.You != now.Host
	case now.Watching() || now.Solo() || len(now.Seats) == 1:
		return false
	case now.Phase == table.Playing:
		return now.MyTurn() && (!before.MyTurn() || now.Round != before.Round)
	}
	for i := range now.Seats {
		if s := &now.Seats[i]; s.Bot == 0 && before.Seat(s.ID) == nil {
			return true
		}
	}
	return false
}

// try shows why something failed, and reports whether it worked.
func (t *atTable) try(err error) bool {
	t.notice = ""
	if err != nil {
		t.notice = text.Sentence(err)
	}
	return err == nil
}
