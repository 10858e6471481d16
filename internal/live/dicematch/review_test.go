package dicematch

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"sshgames/engine/dice"
	"sshgames/engine/scorecard"
	"sshgames/engine/solver"
	"sshgames/engine/table"
	"sshgames/internal/live/lobby"
)

func TestAScoreHoldsItsReviewAndOnlyPerfectPlayHasFullAccuracy(t *testing.T) {
	for _, strength := range []solver.Strength{solver.Easy, solver.Good, solver.Perfect} {
		m := config.AgainstBot(ada)
		score := playOut(t, m, strength).Result.Scores[0]
		review, err := ReviewOf(score.Detail)
		if err != nil || len(review.Turns) != int(scorecard.Boxes) {
			t.Fatalf("%v: %+v, %v", strength, review, err)
		}
		var points int
		var lost float64
		for _, turn := range review.Turns {
			points, lost = points+turn.Points, lost+turn.Cost
		}
		if points != score.Points || review.Accuracy != score.Accuracy || math.Abs(lost-viewOf(m).Results[0].Review.Lost) > 1e-9 {
			t.Errorf("%v: %+v does not fit %+v", strength, review, score)
		}
		if (score.Accuracy == 100) != (strength == solver.Perfect) || score.Won != (score.Place == 1) {
			t.Errorf("%v: %+v", strength, score)
		}
	}
}

func TestAccuracy(t *testing.T) {
	for lost, want := range map[float64]float64{0: 100, 0.01: 99.9, 25: 90.1, 400: 1} {
		if got := accuracy(lost); got != want {
			t.Errorf("%v lost: %v, want %v", lost, got, want)
		}
	}
}

func TestTheCoachIsOffWhileAnotherPersonHasASeat(t *testing.T) {
	m := config.New(table.Scorecard, ada, lobby.Listed)
	if _, err := m.Join(lobby.Player{ID: "bob", Name: "bob"}); err != nil {
		t.Fatal(err)
	}
	apply(t, m, Start{})
	apply(t, m, Play{})
	m.Drop("bob")
	if _, err := m.Apply(ada.ID, Hint{}); !errors.Is(err, errUnfairHint) || viewOf(m).Seats[0].Unranked {
		t.Errorf("%v: %+v", err, viewOf(m).Seats[0])
	}
	m.Leave("bob")
	if len(apply(t, m, Hint{}).Reply) == 0 {
		t.Error("no advice, though nobody else is left")
	}
}

func TestRematchesKeepASeriesScore(t *testing.T) {
	m := config.AgainstBot(ada)
	var news []string
	var won, lost int
	for game := range 3 {
		if game > 0 {
			apply(t, m, Start{})
		}
		news = playOut(t, m, solver.Good).News
		if seats := viewOf(m).Results; seats[0].Score() > seats[1].Score() {
			won++
		} else {
			lost++
		}
	}
	want := fmt.Sprintf("Series: ada (%d), Good bot 1 (%d)", won, lost)
	if got := viewOf(m).Series(); got != want || news[len(news)-1] != want+"." || !strings.HasSuffix(news[len(news)-2], "!") {
		t.Errorf("%q after %q, want %q", got, news, want)
	}
}

type sixes struct{}

func (sixes) IntN(int) int { return 5 }

func TestAYahtzeeIsCheeredOnce(t *testing.T) {
	m := Config{NewDice: func() dice.Source { return sixes{} }}.New(table.Scorecard, ada, lobby.Solo)
	var news []string
	for _, move := range []lobby.Move{Play{}, Hint{}, Play{Move: scorecard.ScoreIn(scorecard.Yahtzee)}} {
		news = append(news, apply(t, m, move).News...)
	}
	cheers := slices.DeleteFunc(news, func(line string) bool { return !strings.HasPrefix(line, "YAHTZEE") })
	if !slices.Equal(cheers, []string{"YAHTZEE! Five 6s for ada, in a single roll!"}) {
		t.Errorf("%q", cheers)
	}
}
