package records

import (
	"time"

	"sshgames/engine"
	"sshgames/engine/riddle"
	"sshgames/internal/store/players"
	"sshgames/internal/text"
)

// CalendarWeeks is how many weeks a profile's calendar has, with this one.
const CalendarWeeks = 26

func calendar(played []string, now time.Time) (counts []int) {
	games := map[string]int{}
	for _, day := range played {
		games[day]++
	}
	_, monday := players.Week(now)
	for day := monday.AddDate(0, 0, -7*(CalendarWeeks-1)); !day.After(now); day = day.AddDate(0, 0, 1) {
		counts = append(counts, games[players.Day(day)])
	}
	return counts
}

// A Bar is how many results lie in one band.
type Bar struct {
	Label string
	Count int
}

func bandOf(game *engine.Kind, merit int) (band int) {
	for bands := game.Daily.Bands; band < len(bands)-1 && merit < bands[band].Merit; {
		band++
	}
	return band
}

func riddleSpread(outcomes []players.Outcome) (bars []Bar) {
	kind := riddle.Kind
	for _, band := range kind.Daily.Bands {
		bars = append(bars, Bar{Label: band.Label})
	}
	for _, o := range outcomes {
		if o.Game == kind.Key || o.Game == kind.Daily.Key {
			bars[bandOf(kind, kind.Merit(engine.Score{Points: o.Score, Solved: o.Won}))].Count += o.Times
		}
	}
	return bars
}

// among returns how many of all the animals have been collected.
func among(collected, all []string) (n, of int) {
	has := map[string]bool{}
	for _, name := range collected {
		has[text.Key(name)] = true
	}
	for _, name := range all {
		if has[text.Key(name)] {
			n++
		}
	}
	return n, len(all)
}
