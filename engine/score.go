package engine

import (
	"fmt"
	"strings"

	"sshgames/internal/text"
)

// A Score is how one seat has done so far. Only Points is known before the game is over.
type Score struct {
	Points int
	Solved bool
	// Unranked keeps the score off the boards. Forfeit also puts it behind all others.
	Unranked, Forfeit bool
	GaveUp            bool
	// Accuracy is how near the decisions came to perfect play, in percent; zero if the game has none.
	Accuracy float64
	Animal   string // for the player's collection
	// Detail is what a review is made from, in the game's own form.
	Detail []byte
}

// A Standing is how one seat stands in a game.
type Standing struct {
	Place int // from 1; equal scores share one
	Seat
	Score
	Index int  // among the game's seats
	Won   bool // against somebody, or by solving it
}

// A Verdict is how a game came out, in words.
type Verdict struct {
	Line     string
	Cheer    string // if the result deserves one
	Headline string // for the feed, if a person won against others
}

// GameOver begins the verdict of a game of points.
const GameOver = "Game Over."

// MostPoints is the verdict of a game, with this name, that the highest score wins.
func MostPoints(game string, standings []Standing) Verdict {
	first := standings[0]
	if len(standings) == 1 {
		return Verdict{Line: fmt.Sprintf("%s Final Score = %d", GameOver, first.Points)}
	}
	var winners []string
	for _, s := range standings {
		if s.Place == 1 {
			winners = append(winners, s.Name)
		}
	}
	outcome := first.Name + " wins"
	if last := len(winners) - 1; last > 0 {
		outcome = strings.Join(winners[:last], ", ") + " and " + winners[last] + " tie"
	}
	outcome += " with " + text.Count(first.Points, "point") + "."
	return Verdict{GameOver + " " + outcome, cheer(first, standings[1]), game + ": " + outcome}
}

func cheer(first, second Standing) string {
	const narrow = 5
	lead := first.Points - second.Points
	switch margin := text.Count(lead, "point"); {
	case second.Place == 1:
		return "A dead heat!"
	case second.Forfeit:
		return ""
	case lead <= narrow:
		return fmt.Sprintf("%s edges out %s by %s!", first.Name, second.Name, margin)
	default:
		return fmt.Sprintf("%s finishes %s clear of %s!", first.Name, margin, second.Name)
	}
}
