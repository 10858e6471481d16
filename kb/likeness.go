package kb

import (
	"cmp"
	"math"
	"slices"
	"sync"
)

// A neighbour is a similar animal, with how much its answers say about another's.
type neighbour struct {
	*animal
	weight float64
}

func (n neighbour) is(other neighbour) bool { return n.animal == other.animal }

// A trait is the chance of yes to one question.
type trait struct {
	*question
	yes float64
}

const (
	// A search uses an animal's most telling traits, until either bound is reached.
	maxTraits    = 48
	searchEffort = 150_000 // entries
)

var scores = sync.Pool{New: func() any { return new([]float32) }}

// mostAlike returns the animals, other than self, whose own evidence best fits the
// traits, the best first. It also returns how many entries it read.
func (k *knowledge) mostAlike(traits []trait, self *animal) (best []neighbour, effort int) {
	buffer, _ := scores.Get().(*[]float32)
	defer scores.Put(buffer)
	*buffer = append((*buffer)[:0], make([]float32, len(k.animals))...)
	fit := *buffer

	telling := func(t trait) float64 { return math.Abs(t.yes - t.mean()) }
	slices.SortStableFunc(traits, func(x, y trait) int { return cmp.Compare(telling(y), telling(x)) })
	for _, t := range traits[:min(len(traits), maxTraits)] {
		if effort > searchEffort {
			break
		}
		effort += len(t.entries)
		var ratios [256]float32
		usual := agreement(t.yes, t.mean())
		for _, e := range t.entries {
			if !e.own {
				continue
			}
			if ratios[e.chance] == 0 {
				ratios[e.chance] = float32(math.Log(agreement(t.yes, e.chance.float()) / usual))
			}
			fit[e.animal] += ratios[e.chance]
		}
	}
	return k.fittest(fit, self), effort + len(fit)
}

// agreement is the chance that two players, each with their own chance of yes, answer alike.
func agreement(p, q float64) float64 { return p*q + (1-p)*(1-q) }

func (k *knowledge) fittest(fit []float32, self *animal) []neighbour {
	best := make([]neighbour, 0, maxNeighbours+1)
	least := float32(0)
	for index, score := range fit {
		if score <= least || k.animals[index] == self {
			continue
		}
		n := neighbour{k.animals[index], float64(score)}
		at, _ := slices.BinarySearchFunc(best, n, func(x, y neighbour) int { return cmp.Compare(y.weight, x.weight) })
		best = slices.Insert(best, at, n)
		if len(best) > maxNeighbours {
			best = best[:maxNeighbours]
			least = float32(best[maxNeighbours-1].weight)
		}
	}
	if len(best) == 0 {
		return nil
	}
	top := best[0].weight
	for i := range best {
		best[i].weight = math.Exp(temper*(best[i].weight-top)) * top / (top + fairFit)
	}
	return best
}

func (k *knowledge) traits(a *animal) []trait {
	traits := make([]trait, 0, len(a.slots))
	for _, s := range a.slots {
		if e := k.entry(s); e.own {
			traits = append(traits, trait{k.questions[s.question], e.chance.float()})
		}
	}
	return traits
}

// needsNeighbours reports whether players have said anything of a that goes beyond
// its facts. Only then has it gaps to fill, or something to pass on.
func (a *animal) needsNeighbours() bool { return len(a.tallies) > a.facts }

// findNeighbours links a with the animals most like it, both ways.
func (k *knowledge) findNeighbours(a *animal) (effort int) {
	for _, n := range a.alike {
		n.likenedTo = slices.DeleteFunc(n.likenedTo, neighbour{animal: a}.is)
	}
	a.alike, effort = k.mostAlike(k.traits(a), a)
	for _, n := range a.alike {
		if len(n.likenedTo) == maxNeighbours {
			n.likenedTo = slices.Delete(n.likenedTo, 0, 1)
		}
		n.likenedTo = append(n.likenedTo, neighbour{a, n.weight})
	}
	return effort
}

// overlap is the Bhattacharyya coefficient of two animals' answers: 1 if players
// answer alike for both, and towards 0 the more surely they differ.
func (k *knowledge) overlap(a, b *animal) float64 {
	overlap := 1.0
	for _, t := range k.traits(a) {
		// Differences of degree are mostly the noise of small counts.
		if e := k.entryOf(b, t.question); e.own && (t.yes > 0.5) != (e.chance.float() > 0.5) {
			p, r := t.yes, e.chance.float()
			overlap *= math.Sqrt(p*r) + math.Sqrt((1-p)*(1-r))
		}
	}
	return overlap
}

// Confuses reports whether the evidence is too weak to tell two animals apart, so
// that a lesson is worth a player's time. It is false unless both are known and differ.
func (b *Base) Confuses(name, other string) bool {
	b.mu.RLock()
	defer b.mu.RUnlock()
	x, y := b.k.find(name), b.k.find(other)
	return x != nil && y != nil && x != y && b.k.overlap(x, y) > min(confusable+warier*float64(x.relearnt), 0.95)
}
