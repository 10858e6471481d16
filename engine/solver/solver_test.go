package solver

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"sshgames/engine/scorecard"
)

func TestExpectedScoreIsThePublishedOne(t *testing.T) {
	if got := fmt.Sprintf("%.4f", Expected()); got != "254.5877" || len(embedded) != 4*states {
		t.Errorf("%s, from %d bytes", got, len(embedded))
	}
}

// Each value follows from the later ones, so a table that the rules have left
// behind fails here without being rebuilt.
func TestTableAgreesWithTheRules(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 3000 {
		all := statesWith(uint16(rng.IntN(1<<scorecard.Boxes - 1)))
		s := all[rng.IntN(len(all))]
		if got, want := optimal(s), startOfTurn(s, optimal); math.Abs(got-want) > 1e-3 {
			t.Fatalf("%+v: stored %f, computed %f", s, got, want)
		}
	}
}

// meanScore plays games through the real rules, and returns the mean score with
// its standard error.
func meanScore(tb testing.TB, bot Strength, games int) (mean, stdErr float64) {
	rng := rand.New(rand.NewPCG(1, 1))
	var sum, squares float64
	for range games {
		var g scorecard.Game
		for !g.State().Full() {
			if _, err := g.Play(bot.Choose(&g), rng); err != nil {
				tb.Fatal(err)
			}
		}
		score := float64(g.Sum().Total())
		sum, squares = sum+score, squares+score*score
	}
	n := float64(games)
	return sum / n, math.Sqrt((squares/n - sum*sum/n/n) / n)
}

func TestBots(t *testing.T) {
	perfect, stdErr := meanScore(t, Perfect, 2000)
	if math.Abs(perfect-Expected()) > 3*stdErr {
		t.Errorf("the perfect bot averages %.1f ± %.1f", perfect, stdErr)
	}
	good, _ := meanScore(t, Good, 200)
	easy, _ := meanScore(t, Easy, 200)
	if easy+15 > good || good+15 > perfect {
		t.Errorf("means are %.0f, %.0f and %.0f", easy, good, perfect)
	}
}

// Luck must be nothing on average, however badly one plays.
func TestReviewTellsDecisionsFromLuck(t *testing.T) {
	const games = 300
	rng := rand.New(rand.NewPCG(2, 2))
	for _, bot := range []Strength{Easy, Perfect} {
		var luck, lost float64
		for range games {
			var g scorecard.Game
			var r Review
			for !g.State().Full() {
				move := bot.Choose(&g)
				r.Judge(&g, move)
				_, _ = g.Play(move, rng)
			}
			if w := r.Worst; w[0].Cost < w[1].Cost || w[1].Cost < w[2].Cost || w[0].Cost+w[1].Cost+w[2].Cost > r.Lost+1e-9 {
				t.Fatalf("%+v", r)
			}
			luck, lost = luck+r.Luck(g.Sum().Total())/games, lost+r.Lost/games
		}
		if math.Abs(luck) > 3*60/math.Sqrt(games) || (lost == 0) != (bot == Perfect) {
			t.Errorf("%v: mean luck %.1f, mean loss %.1f", bot, luck, lost)
		}
	}
}

// BenchmarkAdvise takes the costliest position: the first roll on an empty card.
func BenchmarkAdvise(b *testing.B) {
	var g scorecard.Game
	_, _ = g.Play(scorecard.Move{}, rand.New(rand.NewPCG(1, 1)))
	for b.Loop() {
		Advise(&g)
	}
}

func BenchmarkBots(b *testing.B) {
	for bot := Easy; bot <= Perfect; bot++ {
		b.Run(bot.String(), func(b *testing.B) {
			for b.Loop() {
				mean, stdErr := meanScore(b, bot, 50_000)
				b.ReportMetric(mean, "mean-score")
				b.ReportMetric(stdErr, "std-error")
			}
		})
	}
}
