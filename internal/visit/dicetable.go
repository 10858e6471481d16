package visit

import (
	"sshgames/engine/scorecard"
	"sshgames/engine/solver"
	"sshgames/engine/table"
	"sshgames/internal/live/dicematch"
	"sshgames/internal/live/lobby"
	"sshgames/internal/text"
)

// A DiceTable is a visitor's seat at one of the dice games, or their spot beside it.
type DiceTable struct{ Table }

func (v *Visit) openAgainstBot() (*lobby.Attendee, error) {
	return v.openSolo(v.arcade.dice.AgainstBot(v.Player()))
}

// Start begins a game, or asks for a rematch. After a daily game it begins an ordinary one.
func (t *DiceTable) Start() error { return errorOf(t.move(dicematch.Start{})) }

// AddBot seats a bot.
func (t *DiceTable) AddBot(strength solver.Strength) error {
	return errorOf(t.move(dicematch.AddBot{Strength: strength}))
}

// RemoveBot frees a bot's seat.
func (t *DiceTable) RemoveBot() error { return errorOf(t.move(dicematch.RemoveBot{})) }

// Play rolls the dice, or fills a box.
func (t *DiceTable) Play(move scorecard.Move) error {
	return errorOf(t.move(dicematch.Play{Move: move}))
}

func errorOf(_ []string, err error) error { return err }

// A DiceView is a dice table as one visitor sees it. What it points to is shared, and
// must not be changed.
type DiceView struct {
	TableView
	*dicematch.View
}

// View returns the table as it is now. It never waits.
func (t *DiceTable) View() DiceView {
	view := t.view()
	return DiceView{view, view.Match.(*dicematch.View)}
}

// A Task is what a table is waiting for one visitor to do.
type Task int

// The tasks.
const (
	NoTask Task = iota
	StartGame
	AskRematch
	Roll
	KeepOrScore
	ChooseBox
)

// Task says what the visitor may do now.
func (v *DiceView) Task() Task {
	switch {
	case v.Watching():
		return NoTask
	case v.Phase == table.Over:
		return AskRematch
	case v.Phase == table.Waiting && v.You == v.Host:
		return StartGame
	case !v.MyTurn():
		return NoTask
	}
	switch v.CardInPlay().Rolls() {
	case 0:
		return Roll
	case scorecard.MaxRolls:
		return ChooseBox
	}
	return KeepOrScore
}

// MyTurn reports whether it is the visitor's turn.
func (v *DiceView) MyTurn() bool { return v.TurnOf(v.You) }

// MySeat returns the visitor's seat, or nil for a spectator.
func (v *DiceView) MySeat() *table.Seat { return v.Seat(v.You) }

// CardInPlay returns the card of whoever's turn it is, or between games an empty one.
func (v *DiceView) CardInPlay() *scorecard.Game {
	if v.Phase != table.Playing {
		return new(scorecard.Game)
	}
	return &v.Seats[v.Turn].Card
}

// Awaited words that the game is held up by a player who has dropped, and is otherwise empty.
func (v *DiceView) Awaited() string {
	if v.Phase != table.Playing || v.BotIsPlaying() || v.Seats[v.Turn].Presence != table.Dropped {
		return ""
	}
	return "Waiting for " + v.Seats[v.Turn].Name + " to return"
}

// Resumed words that the visitor's own game is already under way, and is otherwise
// empty. It is for the first view after sitting down.
func (v *DiceView) Resumed() string {
	seat := v.MySeat()
	if !v.Solo() || v.Phase != table.Playing || seat == nil || seat.Log == "" {
		return ""
	}
	return "Resuming your game where you left it, with " + text.Count(seat.Score(), "point") + "."
}
