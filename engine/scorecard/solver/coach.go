package solver

import (
	"cmp"
	"fmt"
	"slices"

	"sshgames/engine"
	"sshgames/engine/scorecard/sheet"
)

// An Option is a legal move, and what it is worth.
type Option struct {
	Move     sheet.Move
	Expected float64 // the final score, with optimal play after it
	Cost     float64 // how much less that is than the best move's
}

// Advise returns every different legal move, the best first.
func Advise(g *sheet.Card) []Option { return options(make([]Option, 0, mostOptions), g, optimal) }

const mostOptions = int(sheet.Boxes) + int(sheet.HoldAll)

// options fills an empty list, which can so stay on its caller's stack.
func options(all []Option, g *sheet.Card, f future) []Option {
	s, d, sofar := g.State(), g.Dice(), float64(g.Sum().Total())
	switch {
	case s.Full():
		return nil
	case g.Rolls() == 0:
		return append(all, Option{Expected: sofar + f(s)})
	}
	for box := range sheet.Boxes {
		if s.Allows(box, d) {
			all = append(all, Option{Move: sheet.ScoreIn(box), Expected: sofar + f.worth(s.Fill(box, d))})
		}
	}
	if left := sheet.MaxRolls - g.Rolls(); left > 0 {
		var v values
		var listed [partial]bool
		v.keep(s, left, f)
		for hold := range sheet.HoldAll {
			if hand := handOf(d, hold); !listed[hand] {
				listed[hand] = true
				all = append(all, Option{Move: sheet.Move{Hold: hold}, Expected: sofar + v[hand]})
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
func Hint(g *sheet.Card) []string {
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

// Judge returns the best move, and how many expected points a legal move gives up against it.
func Judge(g *sheet.Card, move sheet.Move) (best sheet.Move, cost float64) {
	const rounding = 1e-3 // the table's values are float32
	advice, d := Advise(g), g.Dice()
	i := slices.IndexFunc(advice, func(o Option) bool {
		return o.Move == move || !o.Move.Scores && !move.Scores && handOf(d, o.Move.Hold) == handOf(d, move.Hold)
	})
	if i < 0 || advice[i].Cost < rounding {
		return move, 0
	}
	return advice[0].Move, advice[i].Cost
}

// Choose returns a bot's move on a card that is not full. An easy one keeps its commonest
// face, and takes the most points on offer. A good one plays each turn for the most points,
// with no thought for later ones.
func Choose(s engine.Strength, g *sheet.Card) sheet.Move {
	if s == engine.Perfect {
		return Advise(g)[0].Move
	}
	greedy := options(make([]Option, 0, mostOptions), g, func(sheet.State) float64 { return 0 })
	if s == engine.Good || g.Rolls() == 0 {
		return greedy[0].Move
	}
	if hold := commonest(g.Dice()); g.Rolls() < sheet.MaxRolls && hold != sheet.HoldAll {
		return sheet.Move{Hold: hold}
	}
	for !greedy[0].Move.Scores {
		greedy = greedy[1:]
	}
	return greedy[0].Move
}

// commonest holds the face that most dice show, or the highest of several.
func commonest(d sheet.Dice) sheet.Hold {
	var holds [7]sheet.Hold
	var n [7]int
	best := 0
	for i, face := range d {
		holds[face] = holds[face].Toggle(i)
		if n[face]++; n[face] > n[best] || n[face] == n[best] && face > best {
			best = face
		}
	}
	return holds[best]
}
