package solver

import (
	"math"
	"math/rand/v2"
	"regexp"
	"testing"

	"sshgames/engine"
	"sshgames/engine/scorecard/sheet"
)

// showing returns a new game after so many rolls that all came up alike.
func showing(t *testing.T, d sheet.Dice, rolls int) *sheet.Card {
	t.Helper()
	var log sheet.Log
	for range rolls {
		log = log.With(sheet.Move{}, d)
	}
	g, err := log.Replay(nil)
	if err != nil {
		t.Fatal(err)
	}
	return &g
}

func TestReasons(t *testing.T) {
	for _, c := range []struct {
		dice  sheet.Dice
		rolls int
		want  string
	}{
		{sheet.Dice{2, 3, 4, 5, 5}, 2, "keeps a run of four for a small straight, with a 1 in 3 chance of a large straight"},
		{sheet.Dice{5, 1, 5, 2, 6}, 1, "keeps two 5s for Fives and the upper bonus"},
		{sheet.Dice{6, 6, 6, 6, 1}, 2, "keeps four 6s for Sixes and the upper bonus, with a 1 in 6 chance of a Yahtzee"},
		{sheet.Dice{2, 3, 4, 5, 6}, 1, "takes 40 now, as rolling again is worth no more"},
		{sheet.Dice{4, 4, 4, 1, 2}, 3, "takes 12, a full share of the upper bonus"},
		{sheet.Dice{1, 1, 2, 4, 6}, 3, "takes 2, and saves Chance for a later turn"},
		{sheet.Dice{}, 0, ""},
	} {
		if got := Reason(showing(t, c.dice, c.rolls)); got != c.want {
			t.Errorf("%v, roll %d: %q, want %q", c.dice, c.rolls, got, c.want)
		}
	}
}

func TestAJokerIsNoReasonToNameItsBox(t *testing.T) {
	fours := sheet.Dice{4, 4, 4, 4, 4}
	log := sheet.Log("").With(sheet.Move{}, fours).With(sheet.ScoreIn(sheet.Yahtzee), fours)
	log = log.With(sheet.Move{}, fours).With(sheet.ScoreIn(sheet.Fours), fours)
	g, err := log.With(sheet.Move{}, sheet.Dice{4, 4, 4, 4, 5}).Replay(nil)
	if want := "keeps four 4s for a 31% chance of a Yahtzee"; err != nil || Reason(&g) != want {
		t.Errorf("%q, %v", Reason(&g), err)
	}
}

// The odds are those of perfect play only if they lead to the score that the solver expects.
func TestTheOddsOfAHoldAddUpToItsExpectedScore(t *testing.T) {
	rng, listOfDice := rand.New(rand.NewPCG(1, 1)), regexp.MustCompile(`\d \d\b`)
	for game := range 20 {
		for g := new(sheet.Card); !g.State().Full(); {
			if best := Advise(g)[0]; g.Rolls() > 0 && !best.Move.Scores {
				var v values
				v.score(g.State(), optimal)
				expected := float64(g.Sum().Total())
				for hand, p := range outcomes(g, best.Move.Hold) {
					expected += p * v[hand]
				}
				if math.Abs(expected-best.Expected) > 1e-6 {
					t.Fatalf("%+v: the odds give %f, and the solver %f", g, expected, best.Expected)
				}
			}
			if reason := Reason(g); (reason == "") != (g.Rolls() == 0) || listOfDice.MatchString(reason) {
				t.Fatalf("%+v: %q", g, reason)
			}
			if _, err := g.Play(Choose(engine.Easy+engine.Strength(game%3), g), rng); err != nil {
				t.Fatal(err)
			}
		}
	}
}
