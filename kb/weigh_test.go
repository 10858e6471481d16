package kb

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestWeighingTogetherIsWeighingOneByOne(t *testing.T) {
	const animals, questions = 600, 24
	rng, k := rand.New(rand.NewPCG(1, 1)), newKnowledge()
	for range questions {
		k.questions = append(k.questions, new(question))
	}
	// The columns range from empty to full, and each stops growing at an animal of its own.
	for a := range animals {
		for i, q := range k.questions {
			if rng.IntN(questions) < i && a < animals-rng.IntN(40*(i%3)+1) {
				q.entries = append(q.entries, entry{animal: int32(a)})
				q.put(int32(len(q.entries)-1), chance(rng.IntN(256)), a+1)
			}
		}
	}
	if k.questions[1].byAnimal != nil || k.questions[questions-1].byAnimal == nil {
		t.Fatal("the columns are not of both kinds")
	}
	for range 100 {
		b, want := belief{k: k, weight: make([]float64, animals)}, make([]float64, animals)
		for a := range animals {
			b.weight[a], want[a] = 1, 1
		}
		var given replies
		for _, i := range rng.Perm(questions)[:rng.IntN(questions)] {
			q, r := k.questions[i], []Reply{Yes, No, Probably, ProbablyNot, NotSure}[rng.IntN(5)]
			given = append(given, reply{int32(i), r})
			for _, e := range q.entries {
				if e.chance != 0 {
					want[e.animal] *= likelihood(r, e.chance.float()) / likelihood(r, q.mean())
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
