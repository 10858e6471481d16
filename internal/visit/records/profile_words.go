package records

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"sshgames/engine"
	"sshgames/engine/scorecard"
	"sshgames/engine/scorecard/sheet"
	"sshgames/internal/store/players"
	"sshgames/internal/text"
)

// A Figure is one line of a profile.
type Figure struct{ Label, Value string }

// Figures words a profile's main numbers, each short enough for the narrowest window.
func (p *Profile) Figures() []Figure {
	const none = "none yet"
	average, accuracy, rating := none, none, none
	if p.Best > 0 {
		average = fmt.Sprintf("%.1f, best %d", p.Average, p.Best)
	}
	if n := len(p.AccuracyHistory); n > 0 {
		accuracy = fmt.Sprintf("%.1f%% over %s", p.Accuracy, text.Count(min(n, players.AccuracyGames), "game"))
	}
	if p.RatedGames > 0 {
		rating = fmt.Sprintf("%d after %s", p.Rating, text.Count(p.RatedGames, "game"))
	}
	var collection []Figure
	if p.RiddleAnimals > 0 {
		collection = []Figure{{"Collection", p.Collection() + " in riddles"}}
	}
	return slices.Concat([]Figure{
		{"Games", strconv.Itoa(p.Games)},
		{"Average", average},
		{"Accuracy", accuracy},
		{"Rating", rating},
	}, p.streaks, collection, []Figure{{p.Subject.Say("Animals"), fmt.Sprintf("%d taught, %d collected", p.Taught, p.Collected)}})
}

// Collection words how many of the riddles' animals the player has: "37 of 184".
func (p *Profile) Collection() string {
	return fmt.Sprintf("%d of %d", p.RiddleAnimalsCollected, p.RiddleAnimals)
}

func streakFigure(game *engine.Kind, s players.Streak) Figure {
	f := Figure{game.Name + " streak", text.Count(s.Days, "day")}
	if game == scorecard.Kind {
		f.Label = "Streak"
	}
	if s.Longest > s.Days {
		f.Value += fmt.Sprintf(", longest %d", s.Longest)
	}
	return f
}

// AccuracyRange returns the bounds for a chart of AccuracyHistory, in whole tens.
func (p *Profile) AccuracyRange() (low, high float64) {
	lowest := slices.Min(append([]float64{99}, p.AccuracyHistory...))
	return float64(int(lowest) / 10 * 10), 100
}

// Name returns the game's name.
func (t Total) Name() string { return t.offer.Name }

// String words the total, without the game's name.
func (t Total) String() string {
	if t.offer.Game.Solvable {
		return fmt.Sprintf("%d of %d solved", t.Wins, t.Games)
	}
	words := fmt.Sprintf("%s, average %.1f", text.Count(t.Games, "game"), t.Average)
	if t.Wins > 0 {
		words += ", " + text.Count(t.Wins, "win")
	}
	return words
}

// Name returns the game's name.
func (g PastGame) Name() string { return g.offer.Name }

// Kind returns the game's rules.
func (g PastGame) Kind() *engine.Kind { return g.offer.Game }

// Outcome words how the game went, with the most telling part first.
func (g PastGame) Outcome() string {
	if g.offer.Game.Solvable {
		switch {
		case !g.Won:
			return "not solved"
		case g.Animal != "":
			return fmt.Sprintf("%s in %d", g.Animal, g.Points)
		}
		return fmt.Sprintf("solved in %d", g.Points)
	}
	words := strconv.Itoa(g.Points)
	if g.Accuracy > 0 {
		words += fmt.Sprintf(", %.1f%%", g.Accuracy)
	}
	if g.Won {
		words += ", won"
	}
	if !g.Ranked {
		words += ", unranked"
	}
	return words
}

// HasReview reports whether the visitor can step through the game.
func (g PastGame) HasReview() bool { return g.offer.Game == scorecard.Kind && len(g.detail) > 0 }

// Review holds the game against perfect play. It runs the solver, so it is not for every frame.
func (g PastGame) Review() (*scorecard.Review, error) {
	if !g.HasReview() {
		return nil, errors.New("only games of Yahtzee have a review, and another player's is hidden while others may still play the same dice")
	}
	return scorecard.ReviewOf(sheet.Log(g.detail))
}
