package dicematch

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"sshgames/engine/table"
	"sshgames/internal/live/lobby"
)

// A View is a dice table at one moment. Dice hide nothing, so all viewers share one.
type View struct {
	*table.Table
	TurnTime time.Duration // zero if there is no timer
	Day      string        // of a daily game, and otherwise empty
}

// Kind returns [Kind].
func (*View) Kind() lobby.Kind { return Kind }

const dailyTitle = "Daily Yahtzee"

// Title returns the game's name, as players read it.
func (v *View) Title() string { return title(v.Game, v.Day) }

func title(game table.Game, day string) string {
	switch {
	case day != "":
		return dailyTitle
	case game == table.Quick:
		return "Three-dice Yahtzee"
	}
	return "Yahtzee"
}

// Series words the games won at this table: "Series: ada (2), bob (1)". It is empty until
// somebody who is still there has won one.
func (v *View) Series() string { return series(v.Seats) }

func series(seats []table.Seat) string {
	if !slices.ContainsFunc(seats, func(s table.Seat) bool { return s.Wins > 0 }) {
		return ""
	}
	scores := make([]string, len(seats))
	for i := range seats {
		scores[i] = fmt.Sprintf("%s (%d)", seats[i].Name, seats[i].Wins)
	}
	return "Series: " + strings.Join(scores, ", ")
}

var (
	errDailyHint  = errors.New("the daily game has no hints; its review comes at the end")
	errUnfairHint = errors.New("hints are off against other people; the review comes at the end")
)

// CheckCoach returns why the coach is off for a player at this table, if it is.
func (v *View) CheckCoach(playerID string) error { return checkCoach(v.Table, v.Day, playerID) }

func checkCoach(t *table.Table, day, playerID string) error {
	if day != "" {
		return errDailyHint
	}
	if t.Game == table.Quick || t.Seat(playerID) == nil {
		return nil // the table has a better reason of its own
	}
	for i := range t.Seats {
		if s := &t.Seats[i]; s.Bot == 0 && s.ID != playerID && s.Presence != table.Left {
			return errUnfairHint
		}
	}
	return nil
}
