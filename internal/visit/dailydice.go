package visit

import (
	"fmt"
	"strings"

	"sshgames/internal/live/dicematch"
	"sshgames/internal/live/lobby"
	"sshgames/internal/store/players"
)

func (v *Visit) openDailyDice() (*lobby.Attendee, error) {
	return v.openAttempt(dicematch.DailyGame, func(day string, detail []byte) (lobby.Match, error) {
		return v.arcade.dice.Daily(v.Player(), day, detail)
	})
}

// A DailyEnding is how an attempt at Daily Yahtzee came out.
type DailyEnding struct {
	Review // with the Score and the Accuracy
	DailyPlace
	Day string

	command string
}

// Ending returns the end of a daily game, if that is what the table shows. It reads the
// database and runs the solver, so a screen should ask once, when the game is over.
func (t *DiceTable) Ending() (DailyEnding, bool) {
	view, v := t.View(), t.visit
	if view.Day == "" {
		return DailyEnding{}, false
	}
	review, over := view.FullReview(view.You)
	if !over {
		return DailyEnding{}, false
	}
	place := v.dailyPlace(players.Daily, view.Day, players.Outcome{Score: review.Score})
	return DailyEnding{review, place, view.Day, "ssh -t " + v.caller.Server + " " + dicematch.DailyGame}, true
}

// Share returns lines to paste to friends, which give away no die and no box. The last
// is the command to play. One has a mark for each turn, in emoji or else in ASCII.
func (e *DailyEnding) Share(emoji bool) []string {
	const slip = 2 // the most points that a turn can lose and still be close
	perfect, near, far := "*", "+", "-"
	if emoji {
		perfect, near, far = "🟩", "🟨", "🟥"
	}
	var marks strings.Builder
	for _, turn := range e.Turns {
		switch {
		case turn.Cost == 0:
			marks.WriteString(perfect)
		case turn.Cost <= slip:
			marks.WriteString(near)
		default:
			marks.WriteString(far)
		}
	}
	lines := []string{"Daily Yahtzee " + e.Day, fmt.Sprintf("%d points, %.1f%% accuracy", e.Score, e.Accuracy), marks.String()}
	if e.Streak > 1 {
		lines = append(lines, fmt.Sprintf("%d days in a row", e.Streak))
	}
	return append(lines, e.command)
}
