package kb

import "slices"

// A Clue is something that has been said about an animal which is yet to be named:
// either an answer as a [Portrait] has it, or that a guess was wrong.
type Clue struct {
	Question string
	Fact     Fact // NoFact if the question got no answer
	Missed   string
}

// An animal keeps this much of its weight when a clue contradicts it, and this
// much when only one of the two says that people disagree.
const afterContradiction, afterNuance = 0.05, 0.4

// Narrow returns how many well-known animals there are, and then how many would have
// given the same answers up to each clue.
func (b *Base) Narrow(clues []Clue) []int {
	b.mu.RLock()
	defer b.mu.RUnlock()
	left := slices.Clone(b.k.household())
	counts := []int{len(left)}
	for _, clue := range clues {
		fit := b.k.fitTo(clue)
		left = slices.DeleteFunc(left, func(a *animal) bool { return fit(a) < 1 })
		counts = append(counts, len(left))
	}
	return counts
}

// fitTo returns a measure, from 0 to 1, of how well an animal agrees with a clue.
func (k *knowledge) fitTo(clue Clue) func(*animal) float64 {
	q, missed := k.questionOnce(clue.Question), k.exactly(clue.Missed)
	return func(a *animal) float64 {
		if a == missed {
			return 0
		}
		if q == nil {
			return 1
		}
		return clue.fit(a.tally(q.index).settled)
	}
}

// fit is how well the clue's answer agrees with what is settled about an animal.
func (c Clue) fit(own Fact) float64 {
	switch {
	case c.Fact == NoFact, own == NoFact, own == c.Fact:
		return 1
	case own == Disputed, c.Fact == Disputed:
		return afterNuance
	}
	return afterContradiction
}
