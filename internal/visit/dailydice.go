package visit

import (
	"fmt"
	"strings"

	"sshgames/internal/live/dicematch"
	"sshgames/internal/live/lobby"
	"sshgames/internal/text"
)

func (v *Visit) openDailyDice() (*lobby.Attendee, error) {
	return v.openAttempt(dicematch.DailyGame, func(day string, detail []byte) (lobby.Match, error) {
		return v.arcade.dice.Daily(v.Player(), day, detail)
	})
}

// A DailyEnding is how an attempt at Daily Yahtzee came out.
type DailyEnding struct {
	Review    // with the Score and the Accuracy
	Day       string
	Place, Of int // zero for a guest, and while the result cannot be stored or read
	Streak    int

	guest   bool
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
	// Without the stored attempt there is no place, and Standing says so.
	stored, _ := v.attempt(dicematch.DailyGame, view.Day)
	return DailyEnding{
		Review: review, Day: view.Day, Place: stored.Place, Of: stored.Of, Streak: stored.Streak,
		guest: v.Player().Guest, command: "ssh -t " + v.caller.Server + " " + dicematch.DailyGame,
	}, true
}

// Standing words the place and the streak, or why there are none.
func (e *DailyEnding) Standing() string {
	switch {
	case e.guest:
		return "Guests are not ranked. For a place and a streak, run ssh-keygen and come back."
	case e.Place == 0:
		return "Your place is not known yet. Look again in a moment."
	}
	return fmt.Sprintf("Place %d of %d so far. Streak: %s.", e.Place, e.Of, text.Count(e.Streak, "day"))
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
