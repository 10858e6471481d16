package guesser

import (
	"math"
	"math/rand/v2"
	"testing"

	"sshgames/kb/knowledge"
	"sshgames/kb/terms"
)

func TestWeighingTogetherIsWeighingOneByOne(t *testing.T) {
	const animals, questions = 600, 24
	rng, m := rand.New(rand.NewPCG(1, 1)), new(Model)
	for range questions {
		m.questions = append(m.questions, new(column))
	}
	// The columns range from empty to full, and each stops growing at an animal of its own.
	for a := range animals {
		for i, q := range m.questions {
			if rng.IntN(questions) < i && a < animals-rng.IntN(40*(i%3)+1) {
				q.entries = append(q.entries, entry{animal: int32(a)})
				q.put(int32(len(q.entries)-1), chance(rng.IntN(256)), a+1)
			}
		}
	}
	if m.questions[1].byAnimal != nil || m.questions[questions-1].byAnimal == nil {
		t.Fatal("the columns are not of both kinds")
	}
	for range 100 {
		b, want := belief{m: m, weight: make([]float64, animals)}, make([]float64, animals)
		for a := range animals {
			b.weight[a], want[a] = 1, 1
		}
		var given knowledge.Replies
		for _, i := range rng.Perm(questions)[:rng.IntN(questions)] {
			q, r := m.questions[i], []terms.Reply{terms.Yes, terms.No, terms.Probably, terms.ProbablyNot, terms.NotSure}[rng.IntN(5)]
			given = append(given, knowledge.Answer{Question: int32(i), Reply: r})
			for _, e := range q.entries {
				if e.chance != 0 {
					want[e.animal] *= terms.Likelihood(r, e.chance.float()) / terms.Likelihood(r, q.mean())
				}
			}
		}
		b.weigh(given)
		for a := range animals {
			if math.Abs(b.weight[a]/want[a]-1) > 1e-9 {
				t.Fatalf("after %v, animal %d weighs %g, want %g", given, a, b.weight[a], want[a])
			}
		}
	}
}
