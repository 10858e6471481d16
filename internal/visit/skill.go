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

// Skill is the leaderboards that luck and sheer number of games do least for. A daily
// game can be seen in advance, so its board lists only the visitor.
type Skill struct {
	Daily       []Rank         `json:"daily"`        // today's score
	DailyRiddle []Rank         `json:"daily_riddle"` // questions used today
	Accuracy    []AccuracyRank `json:"accuracy"`
	Rating      []Rank         `json:"rating"`

	dailyPlace, riddlePlace int // among all of the day's results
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
		accuracy[i] = Standing{Name: r.Name, Value: fmt.Sprintf("%.1f%%", r.Percent)}
	}
	return []TitledBoard{
		ownBoard(DailyYahtzee, "today", s.Daily, s.dailyPlace),
		ownBoard(DailyRiddle, "fewest questions today", s.DailyRiddle, s.riddlePlace),
		{Title: "Accuracy", About: fmt.Sprintf("last %d to %d games of Yahtzee", players.MinAccuracyGames, players.AccuracyGames), Ranks: placed(accuracy)},
		{Title: "Rating", About: "from games against people", Ranks: standings(s.Rating)},
	}
}

func ownBoard(game *Game, about string, ranks []Rank, place int) TitledBoard {
	board := TitledBoard{Title: game.Name, About: about, Ranks: standings(ranks), own: true}
	for i := range board.Ranks {
		board.Ranks[i].Place = place
	}
	return board
}

func (v *Visit) addOwnDailies(s *Skill, day string) (err error) {
	if s.Daily, s.dailyPlace, err = v.ownDaily(players.Daily, day); err != nil {
		return err
	}
	s.DailyRiddle, s.riddlePlace, err = v.ownDaily(players.DailyRiddle, day)
	return err
}

// ownDaily returns the visitor's result of a day and its place, if it has one.
func (v *Visit) ownDaily(game players.Board, day string) (ranks []Rank, place int, err error) {
	player := v.Player()
	if player.Guest {
		return []Rank{}, 0, nil
	}
	attempt, err := v.arcade.players.Attempt(v.ctx, player.ID, game, day)
	if err != nil {
		return nil, 0, v.arcade.failed("read your daily game", err)
	}
	if !attempt.Finished || game.IsRiddle() && !attempt.Won {
		return []Rank{}, 0, nil
	}
	own := players.Outcome{Score: attempt.Points, Won: attempt.Won}
	field, err := v.field(game, day, own)
	place, _ = field.Place(game, own)
	return []Rank{{Name: player.Name, Value: own.Score}}, place, err
}

// skill reads the public boards.
func (a *Arcade) skill(ctx context.Context, now time.Time) (Skill, error) {
	since := now.UTC().AddDate(0, 0, -activeDays)
	inTenths, accuracyErr := a.players.TopAccuracy(ctx, since, boardLength)
	rating, ratingErr := a.players.TopRatings(ctx, since, boardLength)
	accuracy := make([]AccuracyRank, len(inTenths))
	for i, r := range inTenths {
		accuracy[i] = AccuracyRank{Rank{Name: r.Name, Value: (r.Value + 5) / 10}, float64(r.Value) / 10}
	}
	return Skill{Accuracy: accuracy, Rating: rating}, errors.Join(accuracyErr, ratingErr)
}
