package visit

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"sshgames/internal/store/players"
	"sshgames/internal/text"
)

// A DailyPlace is where a finished daily game stands among the results of its day.
type DailyPlace struct {
	Place, Of int      // zero for a guest, for an unsolved riddle, and if the results cannot be read
	Streak    int      // days in a row
	Histogram []string // names nobody, and fits the narrowest window

	guest, stored bool
	dayEnds       time.Time
}

// dailyPlace leaves out whatever it cannot read.
func (v *Visit) dailyPlace(game players.Board, day string, own players.Outcome) DailyPlace {
	began, _ := time.Parse(time.DateOnly, day) // players.Day wrote it
	attempt, _ := v.attempt(string(game), day)
	p := DailyPlace{Streak: attempt.Streak, guest: v.Player().Guest, stored: attempt.Finished, dayEnds: began.AddDate(0, 0, 1)}
	field, err := v.field(game, day, own)
	if err != nil {
		return p
	}
	p.Histogram = histogram(game, field, own)
	if !p.guest && (own.Won || !game.IsRiddle()) {
		p.Place, p.Of = field.Place(game, own)
	}
	return p
}

// field returns the other players' results of a day, with the visitor's own added.
func (v *Visit) field(game players.Board, day string, own players.Outcome) (players.Field, error) {
	field, err := v.arcade.players.Rivals(v.ctx, v.Player().ID, game, day)
	if err != nil {
		return nil, v.arcade.failed("read the day's results", err)
	}
	field[own]++
	return field, nil
}

// Standing words the place and the streak, or why there are none.
func (p *DailyPlace) Standing() string {
	if p.guest {
		return "Guests are not ranked. For a place and a streak, run ssh-keygen and come back."
	}
	streak := "Your result is still being saved."
	if p.stored {
		streak = "Streak: " + text.Count(p.Streak, "day") + "."
	}
	if p.Place == 0 {
		return streak
	}
	return fmt.Sprintf("Place %d of %d so far. %s", p.Place, p.Of, streak)
}

// Next says when the next game of this kind can be played.
func (p *DailyPlace) Next() string {
	if time.Now().Before(p.dayEnds) {
		return "The next daily game comes at 00:00 UTC."
	}
	return "The next daily game is open already."
}

// histogram has a heading, and a bar for each band of results, the best first.
func histogram(game players.Board, field players.Field, own players.Outcome) []string {
	const longestBar = 16
	heading, bands, bandOf := "Players by score:", []string{"300+", "250-299", "200-249", "150-199", "0-149"}, scoreBand
	if game.IsRiddle() {
		heading, bands, bandOf = "Players by questions used:", []string{"1-5", "6-10", "11-15", "16-20", "missed"}, questionsBand
	}
	counts := make([]int, len(bands))
	for outcome, n := range field {
		counts[bandOf(outcome)] += n
	}
	lines, most := []string{heading}, slices.Max(counts)
	for band, n := range counts {
		length := min(n, (n*longestBar+most-1)/most)
		line := fmt.Sprintf("%7s |%s %d", bands[band], strings.Repeat("#", length), n)
		if band == bandOf(own) {
			line += " < you"
		}
		lines = append(lines, line)
	}
	return lines
}

func scoreBand(o players.Outcome) int { return min(max(6-o.Score/50, 0), 4) }

func questionsBand(o players.Outcome) int {
	if !o.Won {
		return 4
	}
	return min((o.Score-1)/5, 3)
}
