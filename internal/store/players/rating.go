package players

import (
	"cmp"
	"context"
	"database/sql"
	"math"
)

// A Rating is an Elo rating, from so many games against other players who have a key.
type Rating struct{ Value, Games int }

const (
	firstRating = 1000
	// A win earns nothing once its winner leads by maxLead, or by maxLeadOverNewcomer if the
	// loser has had fewer than newcomerGames. That bounds what losing on purpose can give away.
	maxLead             = 400
	maxLeadOverNewcomer = 100
	newcomerGames       = 10
)

// stakes is the most that a game can move a rating. Three dice leave nothing to skill.
var stakes = map[Board]float64{Scorecard: 32, Riddle: 16, Quick: 4}

func ratingOf(ctx context.Context, tx *sql.Tx, playerID string) (r Rating, err error) {
	err = tx.QueryRowContext(ctx, `SELECT value, games FROM ratings WHERE player_id = ?`, playerID).Scan(&r.Value, &r.Games)
	return r, optional(err)
}

// rate moves the ratings of those who played a game against each other.
func rate(ctx context.Context, tx *sql.Tx, g Game) error {
	if len(g.Results) < 2 {
		return nil
	}
	before := make([]Rating, len(g.Results))
	for i, r := range g.Results {
		rating, err := ratingOf(ctx, tx, r.PlayerID)
		if err != nil {
			return err
		}
		if rating.Games == 0 {
			rating.Value = firstRating
		}
		before[i] = rating
	}
	var statements []statement
	for i, change := range ratingChanges(g, before) {
		statements = append(statements, do(`REPLACE INTO ratings (player_id, value, games, at) VALUES (?, ?, ?, ?)`,
			g.Results[i].PlayerID, before[i].Value+change, before[i].Games+1, g.At.Unix()))
	}
	return run(ctx, tx, statements...)
}

// ratingChanges treats a game as a duel between each two of its players. The changes add up to zero.
func ratingChanges(g Game, before []Rating) []int {
	changes := make([]int, len(before))
	stake := stakes[g.Board] / float64(len(before)-1)
	for i, winner := range g.Results {
		for j, loser := range g.Results {
			if beats(g.Board, winner, loser) {
				points := winnings(stake, before[i], before[j])
				changes[i] += points
				changes[j] -= points
			}
		}
	}
	return changes
}

// beats reports whether a did better than b. An unranked player, such as one who
// left, beats nobody and loses to all who stayed.
func beats(game Board, a, b Result) bool {
	if !a.Ranked || !b.Ranked {
		return a.Ranked
	}
	return cmp.Or(cmp.Compare(b.Place, a.Place), cmp.Compare(merit(game, a), merit(game, b))) > 0
}

func winnings(stake float64, winner, loser Rating) int {
	lead := winner.Value - loser.Value
	if lead >= maxLead || lead >= maxLeadOverNewcomer && loser.Games < newcomerGames {
		return 0
	}
	chanceOfLosing := 1 / (1 + math.Pow(10, float64(lead)/400))
	return int(math.Round(stake * chanceOfLosing))
}
