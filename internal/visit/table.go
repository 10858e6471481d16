package visit

import (
	"fmt"
	"time"

	"sshgames/engine"
	"sshgames/internal/live/lobby"
	"sshgames/internal/live/round"
	"sshgames/internal/store/players"
	"sshgames/internal/text"
	"sshgames/internal/visit/records"
)

// A Table is a visitor's seat at a game, or their spot beside it.
type Table struct {
	visit    *Visit
	attendee *lobby.Attendee
}

// LeaveTable gets up from the table, if the visitor is at one.
func (v *Visit) LeaveTable() { v.visitor.LeaveTable() }

// View returns the table as it is now. It never waits.
func (t *Table) View() lobby.TableView { return t.attendee.View() }

// Ended returns why the visitor is no longer at the table, or nil while they are.
func (t *Table) Ended() error { return t.attendee.Ended() }

// Invitation is what a friend types to take a seat.
func (t *Table) Invitation() string { return t.visit.visitor.SSHCommand("join " + t.View().Code) }

// DailyEnding returns nil unless the table shows the end of a daily game. It reads the
// database, so a screen should ask once.
func (t *Table) DailyEnding(emoji bool) *records.DailyEnding {
	return t.visit.EndingOf(t.View(), emoji)
}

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
	v := t.visit.visitor
	said, err := text.Chat(typed)
	switch {
	case err != nil:
		return err
	case v.Filter.Blocks(said):
		return v.Blocked()
	}
	if err := v.Spend(v.Rates.Chat, ""); err != nil {
		return err
	}
	return t.attendee.Say(said)
}

// Dispute tells the moderators that the player disagrees with an answer of the server's.
func (t *Table) Dispute(answer string) error {
	if view := t.View(); view.Watching() {
		return round.ErrNoSeat
	}
	return t.visit.report("answer", answer)
}

// Kept words how the game waits for the player if they leave it now. It is empty if they would give it up.
func (t *Table) Kept() string {
	view := t.View()
	if view.Phase != round.Playing || view.Day != players.Day(time.Now()) || t.visit.Player().Guest {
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
	seats, err := v.visitor.Lobby.KeptSeats(v.visitor.Ctx, v.Player())
	_ = v.visitor.Failed("read a player's games in progress", err)
	return seats
}

// String says that the seat is waiting, and where.
func (s KeptSeat) String() string {
	if s.Code == "" {
		return "Your seat is waiting in " + s.Place + "."
	}
	return "Your seat is waiting at " + s.Place + "."
}
