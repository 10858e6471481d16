package guesser

import (
	"cmp"
	"math"
	"sync"

	"sshgames/internal/best"
	"sshgames/kb/knowledge"
	"sshgames/kb/terms"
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

// maxTraits is how many of an animal's most telling traits a search uses.
const maxTraits = 48

// mostAlike returns the animals, other than self, whose own evidence best fits its own, the best
// first. Like a move, it weighs only those that the fewest traits plainly contradict.
func (m *Model) mostAlike(self *profile) (alike []neighbour, effort int) {
	traits := make([]trait, 0, maxTraits)
	for _, s := range self.slots {
		if q, yes := m.questions[s.question], s.chance.float(); s.own {
			traits = best.Keep(traits, trait{q, yes, math.Abs(yes - q.mean())}, maxTraits, furthestFirst)
		}
	}
	given := make(knowledge.Replies, len(traits))
	for i, t := range traits {
		given[i] = knowledge.Answer{Question: t.Index, Reply: terms.ReplyOf(t.yes > 0.5)}
	}
	b := m.shortlist(given)
	defer b.release()
	for _, i := range b.left {
		b.weight[i] = 1
	}
	for _, t := range traits {
		b.weigh(t.column, &agreements()[chanceOf(t.yes)], agreement(t.yes, t.mean()), true)
		effort += len(b.left) + len(t.entries)*terms.OneIf(t.byAnimal == nil)
	}
	return b.fittest(self), effort
}

// agreement is the chance that two players, each with their own chance of yes, answer alike.
func agreement(p, q float64) float64 { return p*q + (1-p)*(1-q) }

// agreements holds the agreement of any two chances.
var agreements = sync.OnceValue(func() *[256][256]float64 {
	var table [256][256]float64
	for p := range table {
		for q := range table[p] {
			table[p][q] = agreement(chance(p).float(), chance(q).float())
		}
	}
	return &table
})

// fittest returns the heaviest animals, of those that fit better than an unknown one would.
func (b *belief) fittest(self *profile) (alike []neighbour) {
	heaviestFirst := func(a, b neighbour) int { return cmp.Compare(b.weight, a.weight) }
	for _, i := range b.left {
		if b.weight[i] > 1 && i != int(self.Index) {
			alike = best.Keep(alike, neighbour{b.m.animals[i], b.weight[i]}, maxNeighbours, heaviestFirst)
		}
	}
	if len(alike) == 0 {
		return nil
	}
	top := math.Log(alike[0].weight)
	for i, n := range alike {
		alike[i].weight = math.Exp(temper*(math.Log(n.weight)-top)) * top / (top + fairFit)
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
