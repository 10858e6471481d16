package visit

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"sshgames/engine"
	"sshgames/internal/live/lobby"
	"sshgames/internal/live/round"
	"sshgames/internal/store/players"
	"sshgames/internal/text"
	"sshgames/internal/visit/friends"
	"sshgames/internal/visit/records"
)

// A Table is a visitor's seat at a game, or their spot beside it.
type Table struct {
	visit    *Visit
	attendee *lobby.Attendee

	contest   *friends.Contest
	contestAt engine.Turn // as the game stood when that was read
}

// LeaveTable gets up from the table, if the visitor is at one.
func (v *Visit) LeaveTable() { v.visitor.LeaveTable() }

// View returns the table as it is now. It never waits.
func (t *Table) View() lobby.TableView {
	view := t.attendee.View()
	view.Muted = t.visit.visitor.Preferences.Load().Blocked
	return view
}

// Ended returns why the visitor is no longer at the table, or nil while they are.
func (t *Table) Ended() error { return t.attendee.Ended() }

// Invitation is what a friend types to take a seat.
func (t *Table) Invitation() string { return t.visit.visitor.SSHCommand("join " + t.View().Code) }

// DailyEnding returns nil unless the table shows the end of a daily game. It reads the
// database, so a screen should ask once.
func (t *Table) DailyEnding(emoji bool) *records.DailyEnding {
	return t.visit.EndingOf(t.View(), emoji)
}

// Contest returns the challenge that is being played, or nil. After a move it reads the
// database, so it is not for every frame.
func (t *Table) Contest() *friends.Contest {
	view := t.View()
	switch {
	case len(view.Puzzle) != friends.CodeLength:
		t.contest = nil
	case t.contest == nil || t.contest.Code != view.Puzzle || t.contestAt != view.Game.Turn():
		t.contest, _ = t.visit.Contest(view.Puzzle, view.Game) // the game goes on without it
		t.contestAt = view.Game.Turn()
	}
	return t.contest
}

// Heading names the puzzle, if it is one that others try too, and is otherwise empty.
func (t *Table) Heading() string {
	view := t.View()
	switch day, past := strings.CutPrefix(view.Puzzle, pastPrefix); {
	case past:
		return view.Kind.Daily.Name + " " + day + ", for no streak"
	case view.Day != "":
		return view.Kind.Daily.Name + " " + view.Day
	case t.Contest() != nil:
		return "Challenge: " + t.contest.Title
	}
	return ""
}

// Start begins a game, or asks for a rematch. After a challenge it begins the next among
// the same players, and after a daily game an ordinary one.
func (t *Table) Start() error {
	if game := t.View().Kind; !slices.Contains(t.visit.Games(), game) {
		return fmt.Errorf("this server does not offer %s any more", game.Name)
	}
	contest := t.Contest()
	if contest == nil || t.View().Phase != round.Over || t.visit.Player().Guest {
		return t.attendee.Start()
	}
	next, err := t.visit.Rematch(contest.Challenge)
	if err != nil {
		return err
	}
	attempt, err := friends.Attempt(t.visit.Circle, next)
	if err != nil {
		return err
	}
	return t.attendee.StartAttempt(attempt)
}

// Play makes a move.
func (t *Table) Play(move engine.Move) error { return t.attendee.Play(move) }

// AddBot seats a bot.
func (t *Table) AddBot(strength engine.Strength) error { return t.attendee.AddBot(strength) }

// RemoveBot frees a bot's seat.
func (t *Table) RemoveBot() error { return t.attendee.RemoveBot() }

// TogglePrivacy lists a private table in the lobby, or hides a listed one.
func (t *Table) TogglePrivacy() error { return t.attendee.TogglePrivacy() }

// HasChat reports whether the server allows it.
func (t *Table) HasChat() bool { return !t.visit.visitor.NoChat }

// Say chats.
func (t *Table) Say(typed string) error {
	said, err := t.visit.visitor.Utter(typed, t.visit.visitor.Rates.Chat)
	if err != nil {
		return err
	}
	return t.attendee.Say(said)
}

// Kept words how the game waits for the player if they leave it now. It is empty if they would give it up.
func (t *Table) Kept() string {
	view := t.View()
	switch day, past := strings.CutPrefix(view.Puzzle, pastPrefix); {
	case view.Phase != round.Playing, t.visit.Player().Guest:
	case view.Day == players.Day(time.Now()):
		return fmt.Sprintf("Your game waits until midnight UTC. Return to it with %q.", view.Offer().Command)
	case past:
		return fmt.Sprintf(`Your game waits. Return to it with "%s %s".`, view.Kind.Daily.Command, day)
	case len(view.Puzzle) == friends.CodeLength:
		return fmt.Sprintf(`Your game waits until the challenge closes. Return to it with "join %s".`, view.Puzzle)
	}
	return ""
}

// ReportLine tells the moderators of a line of chat from one of the table's views.
func (t *Table) ReportLine(l lobby.Line) error {
	return t.visit.visitor.Report(players.Report{Kind: "message", Text: l.Text, AuthorID: l.FromID})
}

// ReportChat tells the moderators of the latest line from a player, or with no name from
// anybody else, and returns who said it.
func (t *Table) ReportChat(name string) (string, error) {
	view := t.View()
	for _, l := range slices.Backward(view.Log) {
		if l.From != "" && l.FromID != t.visit.Player().ID && (name == "" || text.Same(l.From, name)) {
			return l.From, t.ReportLine(l)
		}
	}
	return "", errors.New("there is no such chat to report")
}
