package kb

import (
	"math"
	"slices"
	"sync"
)

// A belief weighs every animal by how well it fits one game's answers. It is
// valid while the read lock is held.
type belief struct {
	k      *knowledge
	slip   float64
	weight []float64 // by animal; zero for one already guessed
	total  float64
	best   int32

	// The shares of the weight on thin animals, before and after the answers.
	thinBefore, thinAfter float64

	tallies []tally // by question; all zero between uses
	touched []int32
}

// A tally sums over the sampled animals that have a cell for one question.
type tally struct{ mean, share, yes, entropy float64 }

var beliefs = sync.Pool{New: func() any { return new(belief) }}

func (b *belief) release() {
	b.k = nil
	beliefs.Put(b)
}

// thin reports whether the tree is the better guide: most of it is little known,
// or the answers have all but ruled out the animals that are well known.
func (b *belief) thin() bool { return b.thinBefore > 0.5 || b.thinAfter > 0.9 }

// believe applies Bayes' rule. Each answer's likelihood is taken relative to the
// question's mean, so animals without a cell for it need no work.
func (k *knowledge) believe(given replies, missed []string) *belief {
	b, _ := beliefs.Get().(*belief)
	b.k, b.slip = k, k.slip()
	b.weight = slices.Grow(b.weight[:0], len(k.animals))[:len(k.animals)]

	// Popular animals are likelier, but a new one must stand a chance.
	base := float64(k.games) / float64(len(k.animals))
	var all, thin float64
	for id, p := range k.priors {
		b.weight[id] = base + float64(p.popularity)
		if all += b.weight[id]; p.thin {
			thin += b.weight[id]
		}
	}
	b.thinBefore = thin / all

	for id, reply := range given {
		if reply != NotSure {
			b.weigh(&k.questions[id], reply == Yes)
		}
	}
	for _, name := range missed {
		if id, ok := k.findAnimal(name); ok {
			b.weight[id] = 0
		}
	}
	b.sum()
	return b
}

func (b *belief) weigh(q *question, yes bool) {
	mean := q.mean(b.slip)
	ratio := func(c *cell) float64 {
		p := c.chance(mean, b.slip)
		if yes {
			return p / mean
		}
		return (1 - p) / (1 - mean)
	}
	// Most cells hold only a few answers, so their ratios are worked out once.
	const few = 16
	var ratios [few * few]float64
	for i := range q.cells {
		c := &q.cells[i]
		yeses, noes := c.yes+uint32(c.taughtYes), c.no+uint32(c.taughtNo)
		if yeses|noes >= few {
			b.weight[c.animal] *= ratio(c)
			continue
		}
		known := &ratios[yeses*few+noes]
		if *known == 0 {
			*known = ratio(c)
		}
		b.weight[c.animal] *= *known
	}
}

// sum sets total, best and thinAfter.
func (b *belief) sum() {
	var total, thin, most float64
	for id, w := range b.weight {
		if total += w; b.k.priors[id].thin {
			thin += w
		}
		if w > most {
			b.best, most = int32(id), w
		}
	}
	b.total, b.thinAfter = total, thin/total
}

// bestQuestion returns the unasked question whose answer says most about the
// animal, and that mutual information in bits.
func (b *belief) bestQuestion(given replies) (best int32, gain float64) {
	b.tallies = slices.Grow(b.tallies[:0], len(b.k.questions))[:len(b.k.questions)]
	b.touched = b.touched[:0]
	b.sample(b.tallyAnimal)
	for _, id := range b.touched {
		t := b.tallies[id]
		b.tallies[id] = tally{}
		rest := 1 - t.share
		if g := entropy(t.yes+rest*t.mean) - t.entropy - rest*entropy(t.mean); g > gain {
			if _, asked := given[id]; !asked {
				best, gain = id, g
			}
		}
	}
	return best, gain
}

// sampleSize bounds the animals that are looked at to choose a question, so the
// cost of choosing hardly grows with the tree.
const sampleSize = 32

// sample calls take for animals that stand for the whole belief, with shares
// that add up to one. It is systematic sampling: evenly spaced marks along the
// weights laid end to end, which needs no randomness. The favourite is taken
// apart from the rest, or at 99% it would leave no marks for its rivals.
func (b *belief) sample(take func(animal int32, share float64)) {
	take(b.best, b.weight[b.best]/b.total)
	spacing := (b.total - b.weight[b.best]) / sampleSize
	if spacing <= 0 {
		return
	}
	reach := spacing / 2
	for id, w := range b.weight {
		if int32(id) == b.best {
			continue
		}
		if reach += w; reach >= spacing {
			marks := math.Floor(reach / spacing)
			reach -= marks * spacing
			take(int32(id), marks*spacing/b.total)
		}
	}
}

func (b *belief) tallyAnimal(id int32, share float64) {
	for _, ref := range b.k.animals[id].cells {
		q, t := &b.k.questions[ref.question], &b.tallies[ref.question]
		if t.mean == 0 {
			t.mean = q.mean(b.slip)
			b.touched = append(b.touched, ref.question)
		}
		p := q.cells[ref.index].chance(t.mean, b.slip)
		t.share += share
		t.yes += share * p
		t.entropy += share * entropy(p)
	}
}

const entropySteps = 1024

var entropies = func() (table [entropySteps + 2]float64) {
	for i := 1; i < entropySteps; i++ {
		p := float64(i) / entropySteps
		table[i] = -p*math.Log2(p) - (1-p)*math.Log2(1-p)
	}
	return table
}()

// entropy is the binary entropy of p in bits, interpolated from a table.
func entropy(p float64) float64 {
	x := p * entropySteps
	i := int(x)
	return entropies[i] + (x-float64(i))*(entropies[i+1]-entropies[i])
}
