package visit

import (
	"errors"
	"time"

	"sshgames/internal/live/lobby"
	"sshgames/internal/text"
)

// A Table is what a visitor can do at a table, whatever is played there.
type Table struct {
	visit    *Visit
	attendee *lobby.Attendee
}

// LeaveTable gets up from the table, if the visitor is at one.
func (v *Visit) LeaveTable() {
	if v.table != nil {
		v.table.Leave()
		v.table = nil
	}
}

// Ended returns why the visitor is no longer at the table, or nil while they are.
func (t *Table) Ended() error { return t.attendee.Ended() }

// Invitation is what a friend types to take a seat.
func (t *Table) Invitation() string {
	return "ssh -t " + t.visit.caller.Server + " join " + t.attendee.View().Code
}

// TogglePrivacy lists a private table in the lobby, or hides a listed one.
func (t *Table) TogglePrivacy() error { return t.attendee.TogglePrivacy() }

// Say chats.
func (t *Table) Say(typed string) error {
	said, err := text.Chat(typed)
	switch a := t.visit.arcade; {
	case err != nil:
		return err
	case a.filter.Blocks(said):
		a.metrics.Refused("word_filter")
		return errWords
	case !t.visit.allow(a.rates.chat, "chat_rate"):
		return errors.New("you are chatting too fast; wait a moment")
	}
	return t.attendee.Say(said)
}

// move is the way that every move of every kind of match goes.
func (t *Table) move(move lobby.Move) (reply []string, err error) { return t.attendee.Play(move) }

// A Line is news of the game, or chat.
type Line = lobby.Line

// A TableView is what every table shows one visitor, at one moment.
type TableView struct {
	lobby.TableView
	You string // what owns the visitor's seat; empty for a spectator
}

func (t *Table) view() TableView { return TableView{t.attendee.View(), t.attendee.PlayerID()} }

// Watching reports whether the visitor has no seat.
func (v *TableView) Watching() bool { return v.You == "" }

// Solo reports whether the table is one player's own game.
func (v *TableView) Solo() bool { return v.Privacy == lobby.Solo }

// Private reports whether the table can be found only by its code.
func (v *TableView) Private() bool { return v.Privacy == lobby.Private }

// BotIsPlaying reports whether the table will move on by itself in a moment.
func (v *TableView) BotIsPlaying() bool { return v.Wait == lobby.OnBot }

// Clock returns when a player's time runs out, or zero if no player is being timed.
func (v *TableView) Clock() time.Time {
	if v.Wait != lobby.OnPlayer {
		return time.Time{}
	}
	return v.Deadline
}
