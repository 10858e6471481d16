package solver

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"

	"sshgames/engine/scorecard"
)

// An Option is a legal move, and what it is worth.
type Option struct {
	Move     scorecard.Move
	Expected float64 // the final score, with optimal play after it
	Cost     float64 // how much less that is than the best move's
}

// Advise returns every different legal move, the best first.
func Advise(g *scorecard.Game) []Option { return options(g, optimal) }

func options(g *scorecard.Game, f future) []Option {
	s, d, sofar := g.State(), g.Dice(), float64(g.Sum().Total())
	switch {
	case s.Full():
		return nil
	case g.Rolls() == 0:
		return []Option{{Expected: sofar + f(s)}}
	}
	left, most := scorecard.MaxRolls-g.Rolls(), int(scorecard.Boxes)
	if left > 0 {
		most += int(scorecard.HoldAll)
	}
	all := make([]Option, 0, most)
	for box := range scorecard.Boxes {
		if s.Allows(box, d) {
			all = append(all, Option{Move: scorecard.ScoreIn(box), Expected: sofar + f.worth(s.Fill(box, d))})
		}
	}
	if left > 0 {
		var v values
		var listed [partial]bool
		v.keep(s, left, f)
		for hold := range scorecard.HoldAll {
			if hand := handOf(d, hold); !listed[hand] {
				listed[hand] = true
				all = append(all, Option{Move: scorecard.Move{Hold: hold}, Expected: sofar + v[hand]})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b Option) int { return cmp.Compare(b.Expected, a.Expected) })
	for i := range all {
		all[i].Cost = all[0].Expected - all[i].Expected
	}
	return all
}

// Hint words the best move, and what the next few would cost.
func Hint(g *scorecard.Game) []string {
	const shown = 4
	var lines []string
	for i, o := range Advise(g) {
		switch {
		case i == 0:
			lines = append(lines, fmt.Sprintf("Best: %s (%.1f)", o.Move.Describe(g.Dice()), o.Expected))
		case i < shown:
			lines = append(lines, fmt.Sprintf("  -%.1f %s", o.Cost, o.Move.Describe(g.Dice())))
		}
	}
	return lines
}

// A Mistake is a move that gave up expected points.
type Mistake struct {
	Turn, Roll  int
	Dice        scorecard.Dice
	Chose, Best scorecard.Move
	Cost        float64
}

// String words the mistake.
func (m Mistake) String() string {
	return fmt.Sprintf("-%.1f in turn %d, roll %d, with %v: %s; better: %s",
		m.Cost, m.Turn, m.Roll, m.Dice, m.Chose.Describe(m.Dice), m.Best.Describe(m.Dice))
}

// A Review follows one game's decisions. The zero Review is ready, and a copy is
// independent of its original.
type Review struct {
	Lost  float64    // expected points given up
	Worst [3]Mistake // the costliest first; an unused one costs nothing
}

// Judge notes a legal move that is about to be made.
func (r *Review) Judge(g *scorecard.Game, move scorecard.Move) {
	const rounding = 1e-3 // the table's values are float32
	advice, d := Advise(g), g.Dice()
	i := slices.IndexFunc(advice, func(o Option) bool {
		return o.Move == move || !o.Move.Scores && !move.Scores && handOf(d, o.Move.Hold) == handOf(d, move.Hold)
	})
	if i < 0 || advice[i].Cost < rounding {
		return
	}
	m := Mistake{bits.OnesCount16(g.State().Filled) + 1, g.Rolls(), d, move, advice[0].Move, advice[i].Cost}
	r.Lost += m.Cost
	for i := range r.Worst {
		if m.Cost > r.Worst[i].Cost {
			r.Worst[i], m = m, r.Worst[i]
		}
	}
}

// Luck returns what the dice added to a final score, or took from it: the score
// is the expected one, less what decisions lost, plus luck.
func (r *Review) Luck(score int) float64 { return float64(score) - Expected() + r.Lost }

// Lines words the review of a finished game.
func (r *Review) Lines(score int) []string {
	lines := []string{fmt.Sprintf("Perfect play averages %.1f. Decisions lost %.1f; luck %+.1f.", Expected(), r.Lost, r.Luck(score))}
	for _, m := range r.Worst {
		if m.Cost > 0 {
			lines = append(lines, m.String())
		}
	}
	return lines
}
