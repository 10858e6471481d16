package oracle

import (
	"slices"

	"sshgames/kb/knowledge"
	"sshgames/kb/terms"
)

// A Clue is something that has been said about an animal which is yet to be named:
// either an answer as a [Portrait] has it, or that a guess was wrong.
type Clue struct {
	Question string
	Fact     terms.Fact // NoFact if the question got no answer
	Missed   string
}

// An animal keeps this much of its weight when a clue contradicts it, and this
// much when only one of the two says that people disagree.
const afterContradiction, afterNuance = 0.05, 0.4

// Narrow returns how many well-known animals there are, and then how many would have
// given the same answers up to each clue.
func (o *Oracle) Narrow(clues []Clue) []int {
	left := slices.Clone(o.Household())
	counts := []int{len(left)}
	for _, clue := range clues {
		fit := o.fitTo(clue)
		left = slices.DeleteFunc(left, func(a *knowledge.Animal) bool { return fit(a) < 1 })
		counts = append(counts, len(left))
	}
	return counts
}

// fitTo returns a measure, from 0 to 1, of how well an animal agrees with a clue.
func (o *Oracle) fitTo(clue Clue) func(*knowledge.Animal) float64 {
	q, missed := o.QuestionOnce(clue.Question), o.Exactly(clue.Missed)
	return func(a *knowledge.Animal) float64 {
		if a == missed {
			return 0
		}
		if q == nil {
			return 1
		}
		return clue.fit(a.Tally(q.Index).Settled)
	}
}

// fit is how well the clue's answer agrees with what is settled about an animal.
func (c Clue) fit(own terms.Fact) float64 {
	switch {
	case c.Fact == terms.NoFact, own == terms.NoFact, own == c.Fact:
		return 1
	case own == terms.Disputed, c.Fact == terms.Disputed:
		return afterNuance
	}
	return afterContradiction
}
