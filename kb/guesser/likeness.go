package guesser

import (
	"cmp"
	"math"
	"sync"

	"sshgames/internal/best"
	"sshgames/kb/knowledge"
)

// A neighbour is a similar animal, with how much its answers say about another's.
type neighbour struct {
	*profile
	weight float64
}

func (n neighbour) is(other neighbour) bool { return n.profile == other.profile }

// A trait is the chance of yes to one question.
type trait struct {
	*column
	yes      float64
	distance float64 // from the question's mean
}

func furthestFirst(a, b trait) int { return cmp.Compare(b.distance, a.distance) }

const (
	// A search uses an animal's most telling traits, until either bound is reached.
	maxTraits    = 48
	searchEffort = 150_000 // entries
)

var scores = sync.Pool{New: func() any { return new([]float32) }}

// mostAlike returns the animals, other than self, whose own evidence best fits its
// own, the best first. It also returns how many entries their questions have.
func (m *Model) mostAlike(self *profile) (alike []neighbour, effort int) {
	buffer, _ := scores.Get().(*[]float32)
	defer scores.Put(buffer)
	*buffer = lengthened((*buffer)[:0], len(m.animals))
	fit := *buffer

	traits := make([]trait, 0, maxTraits)
	for _, s := range self.slots {
		if q, yes := m.questions[s.question], s.chance.float(); s.own {
			traits = best.Keep(traits, trait{q, yes, math.Abs(yes - q.mean())}, maxTraits, furthestFirst)
		}
	}
	for _, t := range traits {
		if effort > searchEffort {
			break
		}
		effort += len(t.entries)
		agreements, usual := &logAgreements()[chanceOf(t.yes)], float32(math.Log(agreement(t.yes, t.mean())))
		for _, e := range t.entries {
			if e.own {
				fit[e.animal] += agreements[e.chance] - usual
			}
		}
	}
	return m.fittest(fit, self), effort + len(fit)
}

// agreement is the chance that two players, each with their own chance of yes, answer alike.
func agreement(p, q float64) float64 { return p*q + (1-p)*(1-q) }

// logAgreements holds the log of the agreement of any two chances.
var logAgreements = sync.OnceValue(func() *[256][256]float32 {
	var table [256][256]float32
	for p := range table {
		for q := range table[p] {
			table[p][q] = float32(math.Log(agreement(chance(p).float(), chance(q).float())))
		}
	}
	return &table
})

func (m *Model) fittest(fit []float32, self *profile) []neighbour {
	heaviestFirst := func(a, b neighbour) int { return cmp.Compare(b.weight, a.weight) }
	alike := make([]neighbour, 0, maxNeighbours)
	least := float32(0)
	for index, score := range fit {
		if score <= least || m.animals[index] == self {
			continue
		}
		alike = best.Keep(alike, neighbour{m.animals[index], float64(score)}, maxNeighbours, heaviestFirst)
		if len(alike) == maxNeighbours {
			least = float32(alike[maxNeighbours-1].weight)
		}
	}
	if len(alike) == 0 {
		return nil
	}
	top := alike[0].weight
	for i := range alike {
		alike[i].weight = math.Exp(temper*(alike[i].weight-top)) * top / (top + fairFit)
	}
	return alike
}

// needsNeighbours reports whether players have said anything of a that goes beyond
// its facts. Only then has it gaps to fill.
func (a *profile) needsNeighbours() bool { return len(a.Tallies) > a.Facts }

// A basis is how much was known at a search for neighbours, in rough sums.
type basis struct {
	own int // the animal's tallies and answers
	all int // the animals and games
}

func (m *Model) basisFor(a *profile) basis {
	return basis{len(a.Tallies) + int(a.Heard), len(m.animals) + m.k.Games}
}

// outgrows reports whether enough has changed for another search, which costs more
// than all else that a game or a lesson does.
func (now basis) outgrows(then basis) bool {
	const part = 8
	differ := func(now, then int) bool { return max(now-then, then-now) > then/part }
	return differ(now.own, then.own) || differ(now.all, then.all)
}

func (m *Model) findNeighbours(a *profile) (effort int) {
	a.searched = m.basisFor(a)
	a.alike, effort = m.mostAlike(a)
	return effort
}

// overlap is the Bhattacharyya coefficient of two animals' answers: 1 if players
// answer alike for both, and towards 0 the more surely they differ.
func (m *Model) overlap(a, b *profile) float64 {
	overlap := 1.0
	for _, s := range a.slots {
		// Differences of degree are mostly the noise of small counts.
		if e := m.entryOf(b, m.questions[s.question]); s.own && e.own && (s.chance.float() > 0.5) != (e.chance.float() > 0.5) {
			p, r := s.chance.float(), e.chance.float()
			overlap *= math.Sqrt(p*r) + math.Sqrt((1-p)*(1-r))
		}
	}
	return overlap
}

// Confuses reports whether the evidence is too weak to tell two animals apart.
func (m *Model) Confuses(a, other *knowledge.Animal) bool {
	return m.overlap(m.of(a), m.of(other)) > min(confusable+warier*float64(a.Relearnt), 0.95)
}
