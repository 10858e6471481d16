package visit

import (
	"context"
	"errors"
	"fmt"
	"time"

	"sshgames/internal/store/players"
)

// activeDays is how long a player stays on the boards of accuracy and rating without a game.
const activeDays = 30

// Skill is the leaderboards that luck and sheer number of games do least for.
type Skill struct {
	Daily       []Rank         `json:"daily"`        // today's score
	DailyRiddle []Rank         `json:"daily_riddle"` // questions used today
	Accuracy    []AccuracyRank `json:"accuracy"`
	Rating      []Rank         `json:"rating"`
}

// An AccuracyRank has its percentage rounded in Value, and to a tenth in Percent.
type AccuracyRank struct {
	Rank
	Percent float64 `json:"percent"`
}

// Titled lists the boards in the order in which they are shown.
func (s Skill) Titled() []TitledBoard {
	accuracy := make([]Standing, len(s.Accuracy))
	for i, r := range s.Accuracy {
		accuracy[i] = Standing{r.Name, fmt.Sprintf("%.1f%%", r.Percent)}
	}
	return []TitledBoard{
		{Title: DailyYahtzee.Name, About: "today", Ranks: standings(s.Daily)},
		{Title: DailyRiddle.Name, About: "fewest questions today", Ranks: standings(s.DailyRiddle)},
		{Title: "Accuracy", About: fmt.Sprintf("last %d to %d games of Yahtzee", players.MinAccuracyGames, players.AccuracyGames), Ranks: accuracy},
		{Title: "Rating", About: "from games against people", Ranks: standings(s.Rating)},
	}
}

func (a *Arcade) skill(ctx context.Context, now time.Time) (Skill, error) {
	today, since := players.Day(now), now.AddDate(0, 0, -activeDays)
	daily, dailyErr := a.players.TopOfDay(ctx, players.Daily, today, boardLength)
	riddle, riddleErr := a.players.TopOfDay(ctx, players.DailyRiddle, today, boardLength)
	inTenths, accuracyErr := a.players.TopAccuracy(ctx, since, boardLength)
	rating, ratingErr := a.players.TopRatings(ctx, since, boardLength)
	accuracy := make([]AccuracyRank, len(inTenths))
	for i, r := range inTenths {
		accuracy[i] = AccuracyRank{Rank{Name: r.Name, Value: (r.Value + 5) / 10}, float64(r.Value) / 10}
	}
	return Skill{daily, riddle, accuracy, rating}, errors.Join(dailyErr, riddleErr, accuracyErr, ratingErr)
}
