package guesser

import (
	"math"

	"sshgames/kb/knowledge"
	"sshgames/kb/terms"
)

// LieRatio is how many times likelier answers are as a lie than as meant for a. A liar
// is taken to turn each answer round, to answer at random, or to think of another animal.
func (m *Model) LieRatio(a *knowledge.Animal, given knowledge.Replies) float64 {
	var inverted, random float64 // logs of likelihoods, over that of honest answers
	for _, r := range given {
		if e := m.entryOf(m.of(a), m.questions[r.Question]); e.chance != 0 && r.Reply != terms.NotSure {
			p := clamp(e.chance.float(), 0.08, 0.92)
			honest := terms.Likelihood(r.Reply, p)
			inverted += math.Log(terms.Likelihood(r.Reply, 1-p) / honest)
			random += math.Log(0.5 / honest)
		}
	}
	const beyondDoubt = 1e12
	return min((math.Exp(inverted)+math.Exp(random)+m.othersFit(a, given))/3, beyondDoubt)
}

// othersFit is how many times better the answers fit an animal drawn by popularity than they fit a.
func (m *Model) othersFit(a *knowledge.Animal, given knowledge.Replies) float64 {
	b := m.weighAnswers(given)
	defer b.release()
	var before, after float64
	for i, w := range b.weight {
		if int32(i) != a.Index {
			before, after = before+b.prior(i), after+w
		}
	}
	if after == 0 {
		return 1
	}
	return after / before / b.fit(a)
}
