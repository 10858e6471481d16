package scorecard

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"testing"

	"sshgames/engine"
	"sshgames/engine/dice"
	"sshgames/engine/scorecard/sheet"
	"sshgames/engine/scorecard/solver"
)

var (
	world = engine.World{Luck: dice.Fair}
	ada   = []engine.Seat{{Name: "ada"}}
)

func begin(w engine.World, seed, seats int) Game {
	g, _ := Kind.New(w, engine.Deal{Puzzle: fmt.Append(nil, seed), Seats: seats})
	return g.(Game)
}

func play(t *testing.T, g Game, seats []engine.Seat, m engine.Move) (Game, []string) {
	t.Helper()
	next, news, err := g.Play(seats, m)
	if err != nil {
		t.Fatal(err)
	}
	return next.(Game), news
}

func playOut(t *testing.T, g Game, strength engine.Strength) Game {
	t.Helper()
	for !g.Turn().Over {
		g, _ = play(t, g, ada, Play(solver.Choose(strength, g.InPlay())))
	}
	return g
}

// Luck must be nothing on average, however badly one plays.
func TestTheReviewTellsDecisionsFromLuck(t *testing.T) {
	const games = 150
	for _, strength := range []engine.Strength{engine.Easy, engine.Perfect} {
		var luck float64
		for seed := range games {
			g := playOut(t, begin(world, seed, 1), strength)
			score, review, points := g.Scores()[0], g.Columns[0].Review, 0
			for _, turn := range review.Turns {
				points += turn.Points
			}
			if points != score.Points || len(review.Turns) != Rounds || (score.Accuracy == 100) != (strength == engine.Perfect) {
				t.Fatalf("%v: %+v does not fit %+v", strength, review, score)
			}
			luck += review.Luck / games
		}
		if math.Abs(luck) > 3*60/math.Sqrt(games) {
			t.Errorf("%v: mean luck %.1f", strength, luck)
		}
	}
}

func TestTheSummaryHasTheCostliestMistakes(t *testing.T) {
	r := Review{Lost: 10, Luck: -4, Turns: []Turn{{Decisions: []Decision{{Turn: 1, Cost: 1}, {Turn: 2, Cost: 4}, {Turn: 3}, {Turn: 4, Cost: 2}, {Turn: 5, Cost: 3}}}}}
	for i, want := range []string{"Perfect play averages 254.6. Decisions lost 10.0; luck -4.0, since such play averages 244.6.", "-4.0 in turn 2", "-3.0 in turn 5", "-2.0 in turn 4"} {
		if lines := r.Summary(); len(lines) != 4 || lines[i][:len(want)] != want {
			t.Errorf("line %d of %q", i, lines)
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

func TestHelpCostsTheRankingAndMuchOfItTheGame(t *testing.T) {
	rolled, _ := play(t, begin(world, 1, 1), ada, Play{})
	hinted, _ := play(t, rolled, ada, Hint{})
	if s := hinted.Scores()[0]; !s.Unranked || s.Forfeit || hinted.Turn() != rolled.Turn() || rolled.Scores()[0].Unranked {
		t.Errorf("after a hint: %+v", s)
	}
	var g engine.Game = rolled
	for turn := 1; turn <= forfeitTurns; turn++ {
		if g, _ = g.Auto(ada); !g.Scores()[0].Unranked || g.Scores()[0].Forfeit != (turn == forfeitTurns) {
			t.Errorf("after the timer's turn %d: %+v", turn, g.Scores()[0])
		}
	}
}

func TestTheCoachIsOffWhileAnotherPersonHasASeat(t *testing.T) {
	for presence, off := range map[engine.Presence]bool{engine.Here: true, engine.Dropped: true, engine.Left: false} {
		seats := []engine.Seat{{Name: "ada"}, {Name: "bob", Presence: presence}}
		g, _ := play(t, begin(world, 1, 2), seats, Play{})
		if _, _, err := g.Play(seats, Hint{}); (err != nil) != off {
			t.Errorf("presence %d: %v", presence, err)
		}
	}
}

type sixes struct{}

func (sixes) IntN(int) int { return 5 }

func TestAYahtzeeIsCheered(t *testing.T) {
	_, news := play(t, begin(engine.World{Luck: func(dice.Throw) dice.Source { return sixes{} }}, 1, 1), ada, Play{})
	if !slices.Equal(news, []string{"ada rolls 6 6 6 6 6.", "YAHTZEE! Five 6s for ada, in a single roll!"}) {
		t.Errorf("%q", news)
	}
}

func TestCardsThatFitNoGameAreRefused(t *testing.T) {
	turn := sheet.Log("").With(sheet.Move{}, sheet.Dice{1, 2, 3, 4, 5})
	for name, columns := range map[string][]Column{
		"none":          nil,
		"a bad log":     {{Log: "\x00\x09"}},
		"out of turn":   {{}, {Log: turn}},
		"a turn before": {{}, {Log: turn.With(sheet.ScoreIn(sheet.Chance), sheet.Dice{})}},
	} {
		data, _ := json.Marshal(stored{Columns: columns})
		if _, err := restore(world, data); err == nil {
			t.Errorf("%s: restored", name)
		}
	}
}
