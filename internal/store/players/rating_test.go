package players

import (
	"fmt"
	"math"
	"slices"
	"testing"
)

func duel(winner, loser Holder) Game {
	return played(Scorecard, scored(winner, 200), scored(loser, 100))
}

func TestOnlyGamesBetweenPlayersAreRated(t *testing.T) {
	s := open(t, nil)
	a, b := register(t, s, "a"), register(t, s, "b")
	save(t, s, played(Scorecard, scored(a, 300)))
	expectRanks(t)(s.TopRatings(t.Context(), monday, 9))
	save(t, s, duel(b, a))
	expectRanks(t, Rank{"b", 1016}, Rank{"a", 984})(s.TopRatings(t.Context(), monday, 9))
}

func TestTheRatingFollowsThePlaceAndNotTheScore(t *testing.T) {
	even := []Rating{{Value: firstRating}, {Value: firstRating}}
	left, stayed := Result{Score: 300, Place: 2}, Result{Score: 100, Place: 1, Ranked: true}
	expect(t, ratingChanges(Game{Stake: 32, Results: []Result{left, stayed}}, even), []float64{-16, 16})
	expect(t, ratingChanges(Game{Stake: 32, Results: []Result{left, left}}, even), []float64{0, 0})
}

func TestLosingOnPurposeGivesLittleAway(t *testing.T) {
	s := open(t, nil)
	a, b, c := register(t, s, "a"), register(t, s, "b"), register(t, s, "c")
	save(t, s, slices.Repeat([]Game{duel(a, b)}, 200)...)
	if got := history(t, s, a).Rating.Value; got < firstRating+maxLead/2 || got > firstRating+maxLead/2+16 {
		t.Errorf("one accomplice gave %.0f", got)
	}
	for i := range 30 {
		save(t, s, duel(c, register(t, s, fmt.Sprint("fresh", i))))
	}
	if got := history(t, s, c).Rating.Value; got > firstRating+maxLeadOverNewcomer+16 {
		t.Errorf("fresh keys gave %.0f", got)
	}
}

func TestLevelPlayersMoveByTheirPlaceAtATableOfAnySize(t *testing.T) {
	for seats := 2; seats <= 6; seats++ {
		s, game := open(t, nil), Game{Key: Quick, Stake: 4, At: monday}
		for i := range seats {
			game.Results = append(game.Results, Result{PlayerID: register(t, s, fmt.Sprint("p", i)).PlayerID, Place: i + 1})
		}
		save(t, s, game)
		for i, r := range game.Results {
			want := firstRating + 2 - 4*float64(i)/float64(seats-1)
			if got := history(t, s, Holder{PlayerID: r.PlayerID}).Rating.Value; math.Abs(got-want) > 1e-9 {
				t.Errorf("place %d of %d has %v, want %v", i+1, seats, got, want)
			}
		}
	}
}

func TestATieIsADraw(t *testing.T) {
	tied := Result{Score: 200, Place: 1, Ranked: true}
	changes := ratingChanges(Game{Stake: 32, Results: []Result{tied, tied}}, []Rating{{1200, 20}, {1000, 20}})
	expect(t, fmt.Sprintf("%.2f", changes), "[-8.31 8.31]")
}
