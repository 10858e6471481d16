// Package table is the screen at a table, whatever the game: the waiting room, bots and
// invitations, chat and news, the clock and the bell, the result, and leaving.
package table

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"sshgames/engine"
	"sshgames/internal/live/lobby"
	"sshgames/internal/live/round"
	"sshgames/internal/visit"
	"sshgames/internal/visit/friends"
	"sshgames/internal/visit/records"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
)

// A Board is what is particular to one game at a [Table]. None of it is called in the
// waiting room, so the table's view always has a game.
type Board interface {
	// Follow is called when the player sits down at a game, and whenever that or a seat has changed.
	Follow()
	// Keys lists the game's own keys. Press is given each key that is none of the table's.
	Keys() shell.Keys
	Press(key string)
	// View draws the game, and Ending what there is to say of it under the result.
	View(room Pane)
	Ending(room *draw.Pane)
}

// A Table is a player's seat at a game, or their spot beside it.
type Table struct {
	*shell.Shell
	At  *visit.Table
	Now lobby.TableView // held back while the player's own dice tumble

	Standings []round.Standing // as of Now
	// Contest is the challenge that is being played, if any. Its other games go no further than Now.
	Contest *friends.Contest

	// A board may set these when it is made. With Words, letters are typed there for as
	// long as the player is in the game, also out of turn. GiveUp is offered to a player
	// who is about to leave a game of their own.
	Words  *draw.Field
	GiveUp engine.Move
	Doing  string // follows the name of whoever has the turn

	// Hasty says that the key being pressed came straight after Enter, or before the dice had landed.
	Hasty bool
	// Remark is a friendly line, which shows until the next key.
	Remark string
	// ShowsBoard puts the board's view in place of the result, until the next game.
	ShowsBoard bool
	Tumble     shell.Tumble
	Landing    engine.Game // as it will be when the dice have landed

	board Board
	title string // of a challenge or a past daily
	chat  chat
	clock countdown
	keys  shell.Keys // kept for its room

	// These are set once a game is over.
	verdict string
	daily   *records.DailyEnding // nil unless it was a daily

	question   *question
	problem    string    // until the next key
	leaving    bool      // Esc was the last key, in the middle of a game
	afterEnter bool      // Enter was the last key
	typed      time.Time // when Words last took a key, or zero after Enter
}

// A question stands between a key and something that cannot be undone. Only y agrees
// to it, so that Enter does no harm however often it comes.
type question struct {
	text  string
	agree func()
}

// screen is the table as the shell sees it. A board that embeds the Table does not inherit these methods.
type screen struct{ *Table }

// New returns the screen at a table.
func New(s *shell.Shell, at *visit.Table, newBoard func(*Table) Board) shell.Screen {
	// The key that led here may well have been Enter.
	t := screen{&Table{Shell: s, At: at, Now: at.View(), Doing: "is playing", afterEnter: true}}
	t.board = newBoard(t.Table)
	t.moveOn(true)
	t.follow()
	t.Update(shell.Woken{})
	return t
}

func (t screen) Update(msg tea.Msg) {
	wasRolling := t.Tumble.Rolling()
	t.Tumble.Update(t.Shell, msg)
	t.refresh()
	switch msg.(type) {
	case tea.KeyPressMsg, tea.PasteMsg:
		// A key that lands the last roll of a game was not meant for the result.
		if !wasRolling || t.Now.Phase != round.Over {
			t.Hasty = wasRolling || t.afterEnter
			t.input(msg)
			t.afterEnter = draw.KeyOf(msg) == "enter"
			t.refresh()
		}
	}
	t.clock.update(t.Shell, msg, t.Now.Deadline)
}

// refresh takes the table's latest view, and rings if that calls for the player.
func (t *Table) refresh() {
	if t.Tumble.Rolling() {
		return
	}
	before := t.Now
	t.Now = t.At.View()
	t.chat.follow(&t.Now)
	if t.Now.Moves != before.Moves {
		t.moveOn(t.Now.Phase != before.Phase || t.Now.Games != before.Games)
	}
	if t.Now.Round != before.Round {
		t.follow()
	}
	if t.At.Ended() == nil && callsPlayer(&before, &t.Now) {
		t.Ring()
	}
}

// moveOn forgets what held only for the last move, or for the last phase.
func (t *Table) moveOn(newPhase bool) {
	t.question, t.Contest = nil, t.At.Contest()
	if newPhase || t.Now.MyTurn() && !t.leaving {
		t.problem = ""
	}
	if newPhase {
		t.leaving, t.ShowsBoard, t.daily, t.verdict, t.title = false, false, nil, "", ""
		if t.Now.Day == "" {
			t.title = t.At.Heading()
		}
		if t.Words != nil {
			t.Words.Set("")
		}
	}
	if newPhase && t.Now.Phase == round.Over {
		t.conclude()
	}
}

// follow works out what every frame of this view needs.
func (t *Table) follow() {
	if t.Now.Game != nil {
		t.Standings = t.Now.Standings()
		t.board.Follow()
	}
}

// callsPlayer reports whether somebody else has started a game, sat down, asked the host for
// a rematch, or passed the player the turn. A player who is alone with a bot is not waiting for anybody.
func callsPlayer(before, now *lobby.TableView) bool {
	switch {
	case now.Games != before.Games:
		return now.You != now.Host
	case now.Watching() || now.Solo() || len(now.Seats) == 1:
		return false
	case now.Phase == round.Playing:
		// More than one move means that the turn has been round the table unseen.
		return now.MyTurn() && (!before.MyTurn() || now.Moves > before.Moves+1)
	}
	return slices.ContainsFunc(now.Seats, func(s round.Seat) bool {
		was := before.Seat(s.ID)
		return s.Bot == 0 && (was == nil || s.Eager && !was.Eager && now.You == now.Host)
	})
}

// Try shows why something failed, and reports whether it worked.
func (t *Table) Try(err error) bool {
	t.problem = shell.Reason(err)
	return err == nil
}

// Roll makes a move that throws the player's dice, and lets them tumble.
func (t *Table) Roll(move engine.Move) {
	if t.Try(t.At.Play(move)) {
		t.Landing = t.At.View().Game
		t.Tumble.Start(t.Shell)
	}
}

// Ask calls agree if the player's next key is y, unless the game has moved on by then.
func (t *Table) Ask(words string, agree func()) { t.question = &question{words, agree} }

// Aside shows a screen that leads back to the table. The player is also brought back
// when the game moves on, so that they miss no turn.
func (t *Table) Aside(open func(leave func()) shell.Screen) {
	t.Show(aside{open(t.Resume(screen{t})), screen{t}})
}

type aside struct {
	shell.Screen
	table screen
}

func (a aside) Update(msg tea.Msg) {
	t, moves := a.table, a.table.Now.Moves
	if t.refresh(); t.Now.Moves != moves {
		t.Resume(t)()
		return
	}
	a.Screen.Update(msg)
}

func (a aside) View(room *draw.Pane) {
	a.Screen.View(room.Footnote(room.Accent+room.Reversed, a.table.rematchAsked()))
}
