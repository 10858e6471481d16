package guesser

import (
	"sshgames/kb/knowledge"
	"sshgames/kb/terms"
)

// likelihoods holds the likelihood of each reply at each chance.
var likelihoods = func() (table [terms.Close][256]float64) {
	for r := range table {
		for c := range table[r] {
			table[r][c] = terms.Likelihood(terms.Reply(r), chance(c).float())
		}
	}
	return table
}()

// A factor is what one answer does to the weights. Each likelihood is taken relative
// to that of the question's mean, so that animals without an entry need no work.
type factor struct {
	*column
	ratios [256]float64 // by chance
}

func (f *factor) set(c *column, r terms.Reply) {
	f.column = c
	scale, table := 1/terms.Likelihood(r, c.mean()), &likelihoods[r]
	for i := range f.ratios {
		f.ratios[i] = table[i] * scale
	}
	f.ratios[0] = 1
}

// apply multiplies the weights of the animals from first on, which must be 0 unless the column has byAnimal.
func (f *factor) apply(weight []float64, first int) {
	if f.byAnimal == nil {
		for _, e := range f.entries {
			weight[e.animal] *= f.ratios[e.chance]
		}
		return
	}
	chances := f.byAnimal[first:]
	weight = weight[first:][:len(chances)]
	for i, c := range chances {
		weight[i] *= f.ratios[c]
	}
}

// together is how many factors share a pass over the weights. That is most of the work
// of a move, and a pass costs more than a multiplication.
const together = 4

// weigh multiplies each weight by the likelihood of the answers.
func (b *belief) weigh(given knowledge.Replies) {
	waiting := 0
	for _, r := range given {
		if r.Reply == terms.NotSure {
			continue
		}
		f := &b.factors[waiting]
		f.set(b.m.questions[r.Question], r.Reply)
		if f.byAnimal == nil {
			f.apply(b.weight, 0)
			continue
		}
		waiting++
		if waiting == together {
			applyTogether(&b.factors, b.weight)
			waiting = 0
		}
	}
	for i := range waiting {
		b.factors[i].apply(b.weight, 0)
	}
}

// applyTogether applies factors whose columns all have byAnimal.
func applyTogether(f *[together]factor, weight []float64) {
	n := min(len(f[0].byAnimal), len(f[1].byAnimal), len(f[2].byAnimal), len(f[3].byAnimal))
	c0, c1, c2, c3, shared := f[0].byAnimal[:n], f[1].byAnimal[:n], f[2].byAnimal[:n], f[3].byAnimal[:n], weight[:n]
	for i := range shared {
		shared[i] *= (f[0].ratios[c0[i]] * f[1].ratios[c1[i]]) * (f[2].ratios[c2[i]] * f[3].ratios[c3[i]])
	}
	for i := range f {
		f[i].apply(weight, n)
	}
}
