package solver

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"sshgames/engine"
	"sshgames/engine/scorecard/sheet"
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
		all := statesWith(uint16(rng.IntN(1<<sheet.Boxes - 1)))
		s := all[rng.IntN(len(all))]
		if got, want := optimal(s), startOfTurn(s, optimal); math.Abs(got-want) > 1e-3 {
			t.Fatalf("%+v: stored %f, computed %f", s, got, want)
		}
	}
}

// meanScore plays games through the real rules, and returns the mean score with
// its standard error.
func meanScore(tb testing.TB, bot engine.Strength, games int) (mean, stdErr float64) {
	rng := rand.New(rand.NewPCG(1, 1))
	var sum, squares float64
	for range games {
		var g sheet.Card
		for !g.State().Full() {
			if _, err := g.Play(Choose(bot, &g), rng); err != nil {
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
	perfect, stdErr := meanScore(t, engine.Perfect, 2000)
	if math.Abs(perfect-Expected()) > 3*stdErr {
		t.Errorf("the perfect bot averages %.1f ± %.1f", perfect, stdErr)
	}
	good, _ := meanScore(t, engine.Good, 200)
	easy, _ := meanScore(t, engine.Easy, 200)
	if easy+15 > good || good+15 > perfect {
		t.Errorf("means are %.0f, %.0f and %.0f", easy, good, perfect)
	}
}

// BenchmarkAdvise takes the costliest position: the first roll on an empty card.
func BenchmarkAdvise(b *testing.B) {
	var g sheet.Card
	_, _ = g.Play(sheet.Move{}, rand.New(rand.NewPCG(1, 1)))
	for b.Loop() {
		Advise(&g)
	}
}

func BenchmarkBots(b *testing.B) {
	for bot := engine.Easy; bot <= engine.Perfect; bot++ {
		b.Run(bot.String(), func(b *testing.B) {
			for b.Loop() {
				mean, stdErr := meanScore(b, bot, 50_000)
				b.ReportMetric(mean, "mean-score")
				b.ReportMetric(stdErr, "std-error")
			}
		})
	}
}
