package guesser

import (
	"sshgames/kb/knowledge"
	"sshgames/kb/terms"
)

// LieRatio is how many times likelier answers are as a lie than as meant for a. A liar
// is taken to turn each answer round, to answer at random, or to think of another animal.
func (m *Model) LieRatio(a *knowledge.Animal, given knowledge.Replies) float64 {
	const mostAnswers = 100 // which keeps the products within range
	given = given[max(len(given)-mostAnswers, 0):]
	inverted, random, fit := 1.0, 1.0, 1.0 // the first two are over the likelihood of honest answers
	for _, r := range given {
		if e := m.entryOf(m.of(a), m.questions[r.Question]); e.chance != 0 && r.Reply != terms.NotSure {
			p := clamp(e.chance.float(), 0.08, 0.92)
			honest := terms.Likelihood(r.Reply, p)
			inverted *= terms.Likelihood(r.Reply, 1-p) / honest
			random *= 0.5 / honest
			fit *= terms.Likelihood(r.Reply, e.chance.float()) / terms.Likelihood(r.Reply, m.questions[r.Question].mean())
		}
	}
	const beyondDoubt = 1e12
	return min((inverted+random+m.othersFit(a, given, fit))/3, beyondDoubt)
}

// othersFit is how many times better the answers fit an animal drawn by popularity than they fit a.
func (m *Model) othersFit(a *knowledge.Animal, given knowledge.Replies, fit float64) float64 {
	b := m.weighAnswers(given)
	defer b.release()
	b.weight[a.Index] = 0
	if b.sum(); b.total == 0 {
		return 1
	}
	return b.total / (m.fields[untried].all.with(b.even) - b.prior(int(a.Index))) / fit
}
