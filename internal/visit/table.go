package visit

import (
	"errors"
	"fmt"
	"time"

	"sshgames/engine"
	"sshgames/internal/live/lobby"
	"sshgames/internal/live/round"
	"sshgames/internal/store/players"
	"sshgames/internal/text"
)

// A Table is a visitor's seat at a game, or their spot beside it.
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

// View returns the table as it is now. It never waits.
func (t *Table) View() lobby.TableView { return t.attendee.View() }

// Ended returns why the visitor is no longer at the table, or nil while they are.
func (t *Table) Ended() error { return t.attendee.Ended() }

// Invitation is what a friend types to take a seat.
func (t *Table) Invitation() string { return t.visit.sshCommand("join " + t.View().Code) }

func (v *Visit) sshCommand(command string) string { return "ssh -t " + v.caller.Server + " " + command }

// Start begins a game, or asks for a rematch. After a daily game it begins an ordinary one.
func (t *Table) Start() error { return t.attendee.Start() }

// Play makes a move.
func (t *Table) Play(move engine.Move) error { return t.attendee.Play(move) }

// AddBot seats a bot.
func (t *Table) AddBot(strength engine.Strength) error { return t.attendee.AddBot(strength) }

// RemoveBot frees a bot's seat.
func (t *Table) RemoveBot() error { return t.attendee.RemoveBot() }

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

// Dispute tells the moderators that the player disagrees with an answer of the server's.
func (t *Table) Dispute(answer string) error {
	v, a, view := t.visit, t.visit.arcade, t.View()
	switch {
	case view.Watching():
		return round.ErrNoSeat
	case !v.allow(a.rates.reports, "report_rate"):
		return errors.New("you have sent many reports; please wait a minute")
	}
	if err := a.players.AddReport(v.ctx, v.Player().ID, players.Report{At: time.Now(), Kind: "answer", Text: answer}); err != nil {
		return a.failed("save the report", err)
	}
	return nil
}

// Kept words how the game waits for the player if they leave it now. It is empty if they would give it up.
func (t *Table) Kept() string {
	view := t.View()
	if view.Phase != round.Playing || view.Day != today() || t.visit.Player().Guest {
		return ""
	}
	return fmt.Sprintf("Your game waits until midnight UTC. Return to it with %q.", view.Offer().Command)
}

// A KeptSeat waits for a player whose connection was lost, or whose server restarted.
type KeptSeat struct {
	Destination
	Command string // what to type to get back
	Place   string // the table, or the game that the player has to themselves
}

// KeptSeats returns the seats that wait for the visitor, the most pressing first. It reads
// the database, so it is not for every frame.
func (v *Visit) KeptSeats() (seats []KeptSeat) {
	for _, seat := range v.keptSeats() {
		switch offer, offered := v.Games().byKey(seat.Slot.Game); {
		case seat.Code != "":
			seats = append(seats, KeptSeat{Destination{To: JoinTable, Code: seat.Code}, "join " + seat.Code, "table " + seat.Code})
		case offered && !seat.InUse:
			offer.puzzle = seat.Slot.Puzzle
			seats = append(seats, KeptSeat{offer.Destination, offer.Command, offer.Name})
		}
	}
	return seats
}

// keptSeats leaves out what it cannot read, which then stays kept.
func (v *Visit) keptSeats() []lobby.KeptSeat {
	seats, err := v.arcade.lobby.KeptSeats(v.ctx, v.Player())
	if err != nil {
		_ = v.arcade.failed("read a player's games in progress", err)
	}
	return seats
}

// String says that the seat is waiting, and where.
func (s KeptSeat) String() string {
	if s.Code == "" {
		return "Your seat is waiting in " + s.Place + "."
	}
	return "Your seat is waiting at " + s.Place + "."
}
