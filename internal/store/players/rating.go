package players

import (
	"cmp"
	"math"
)

// A Rating is an Elo rating, from so many games against other players who have a key.
type Rating struct {
	Value float64
	Games int
}

const (
	firstRating = 1000
	// A win earns nothing once its winner leads by maxLead, or by maxLeadOverNewcomer if the
	// loser has had fewer than newcomerGames. That bounds what losing on purpose can give away.
	maxLead             = 400
	maxLeadOverNewcomer = 100
	newcomerGames       = 10
)

func ratingOf(t *tx, playerID string) (r Rating) {
	t.first(`SELECT value, games FROM ratings WHERE player_id = ?`, playerID)(&r.Value, &r.Games)
	return r
}

// A RatingChange is what one game did to a rating.
type RatingChange struct{ To, By float64 }

// rate moves the ratings of those who played a game against each other, and returns how, by player ID.
func rate(t *tx, g Game) map[string]RatingChange {
	if len(g.Results) < 2 || g.Stake == 0 {
		return nil
	}
	before := make([]Rating, len(g.Results))
	for i, r := range g.Results {
		if before[i] = ratingOf(t, r.PlayerID); before[i].Games == 0 {
			before[i].Value = firstRating
		}
	}
	changes := map[string]RatingChange{}
	for i, by := range ratingChanges(g, before) {
		id, to := g.Results[i].PlayerID, before[i].Value+by
		t.do(`REPLACE INTO ratings (player_id, value, games, at) VALUES (?, ?, ?, ?)`, id, to, before[i].Games+1, g.At.Unix())
		changes[id] = RatingChange{to, by}
	}
	return changes
}

// ratingChanges treats a game as a duel between each two of its players, in which the
// better place scores 1 and a shared one a half. The changes add up to zero.
func ratingChanges(g Game, before []Rating) []float64 {
	changes := make([]float64, len(before))
	stake := g.Stake / float64(len(before)-1)
	for i, a := range g.Results {
		for j, b := range g.Results[:i] {
			points := stake * surprise(float64(1+cmp.Compare(b.Place, a.Place))/2, before[i], before[j])
			changes[i] += points
			changes[j] -= points
		}
	}
	return changes
}

// surprise is how far a's score against b exceeds what their ratings foretold.
func surprise(score float64, a, b Rating) float64 {
	if score == 1 && outclasses(a, b) || score == 0 && outclasses(b, a) {
		return 0
	}
	return score - 1/(1+math.Pow(10, (b.Value-a.Value)/400))
}

func outclasses(winner, loser Rating) bool {
	lead := winner.Value - loser.Value
	return lead >= maxLead || lead >= maxLeadOverNewcomer && loser.Games < newcomerGames
}
