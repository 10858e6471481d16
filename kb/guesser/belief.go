package guesser

import (
	"math"
	"slices"
	"sync"

	"sshgames/kb/knowledge"
	"sshgames/kb/terms"
)

// A belief weighs the plausible animals by how well it fits one game's answers. It is
// valid while the read lock is held.
type belief struct {
	m      *Model
	even   float64   // what every animal has on top of its prior's weight
	weight []float64 // by animal; zero for one that is out of this game
	total  float64
	best   *profile

	// The shares of the weight on sparsely known animals, before and after the answers.
	sparseBefore, sparseAfter float64

	left     []int // the animals that may have some weight
	insiders int   // how many of those reach the bar; they come first

	outsiders      bitset     // the animals below the bar
	contradictions []tally    // by animal
	forecasts      []forecast // by question; all zero between uses
}

var beliefs = sync.Pool{New: func() any { return new(belief) }}

func (b *belief) release() {
	for _, i := range b.left {
		b.weight[i] = 0
	}
	b.m, b.best, b.left = nil, nil, b.left[:0]
	beliefs.Put(b)
}

// weighAnswers sets the weights of the plausible animals. Popular ones are likelier, but a
// new one must stand a chance however many games the others have had.
func (m *Model) weighAnswers(given knowledge.Replies) *belief {
	b, f := m.shortlist(given), &m.fields[m.bar()]
	b.even = evenFame * gameFame * f.games / f.all.animals
	b.sparseBefore = f.sparse.with(b.even) / f.all.with(b.even)
	for _, i := range b.left {
		b.weight[i] = b.prior(i)
	}
	for _, r := range given {
		q := m.questions[r.Question]
		b.weigh(q, &likelihoods[r.Reply], terms.Likelihood(r.Reply, q.mean()), false)
	}
	return b
}

// believe takes in the answers and the guesses of a game. As a last resort, every
// animal takes full part.
func (m *Model) believe(given knowledge.Replies, trail terms.Trail, lastResort bool) *belief {
	b := m.weighAnswers(given)
	for _, name := range trail.Missed {
		if a := m.k.Exactly(name); a != nil {
			b.weight[a.Index] = 0
			if slices.Contains(trail.Close, name) {
				b.favourKin(m.of(a))
			}
		}
	}
	if !lastResort {
		b.guard(len(trail.Missed) == 0)
	}
	b.sum()
	return b
}

// prior is the weight of an animal before any answer.
func (b *belief) prior(animal int) float64 { return b.even + float64(b.m.priors[animal].weight) }

// favourKin follows a guess that was close.
func (b *belief) favourKin(a *profile) {
	b.favourKinds(a.Animal)
	alike, _ := b.m.mostAlike(a)
	if a.Parent != nil {
		alike = append(alike, neighbour{profile: b.m.of(a.Parent)})
		for _, sibling := range a.Parent.Kinds {
			alike = append(alike, neighbour{profile: b.m.of(sibling)})
		}
	}
	for i, n := range alike {
		if !n.IsKindOf(a.Animal) && !slices.ContainsFunc(alike[:i], n.is) {
			b.weight[n.Index] *= closeAlike
		}
	}
}

func (b *belief) favourKinds(a *knowledge.Animal) {
	for _, kind := range a.Kinds {
		b.weight[kind.Index] *= closeKinds
		b.favourKinds(kind)
	}
}

// guard keeps the animals below the bar from costing the others a game, however many there
// are. Before the first guess, they gain nothing by their prior, and a crowd of them must
// fit better than the favourite does. One alone need not, since that is how honest lessons come.
func (b *belief) guard(firstGuess bool) {
	weight, outsiders := b.weight, b.left[b.insiders:]
	var favourite, itsPrior float64
	for _, i := range b.left[:b.insiders] {
		if weight[i] > favourite {
			favourite, itsPrior = weight[i], b.prior(i)
		}
	}
	// keep dismisses those below a share of the favourite, and says how many of the best the rest are worth.
	keep := func(share float64) (worth float64) {
		var best, all float64
		for _, i := range outsiders {
			if weight[i] < share*favourite {
				weight[i] = 0
			}
			best, all = max(best, weight[i]), all+weight[i]
		}
		return all / max(best, math.SmallestNonzeroFloat64)
	}
	if firstGuess && favourite > 0 {
		for _, i := range outsiders {
			weight[i] *= min(itsPrior/b.prior(i), 1)
		}
	}
	worth := keep(outsiderShare)
	if firstGuess && worth > outsidersWorth {
		worth = keep(crowdLead)
	}
	for _, i := range outsiders {
		weight[i] *= outsidersWorth / max(worth, outsidersWorth)
	}
}

// sum sets total, best and sparseAfter.
func (b *belief) sum() {
	var total, sparse, most float64
	best := 0
	priors := b.m.priors
	for _, i := range b.left {
		w := b.weight[i]
		total += w
		if priors[i].sparse {
			sparse += w
		}
		if w > most {
			best, most = i, w
		}
	}
	b.total, b.best, b.sparseAfter = total, b.m.animals[best], sparse/total
}

func (b *belief) share(a *knowledge.Animal) float64 { return b.weight[a.Index] / b.total }

// familyShare is the share of a and all its kinds.
func (b *belief) familyShare(a *knowledge.Animal) float64 {
	share := b.share(a)
	for _, kind := range a.Kinds {
		share += b.familyShare(kind)
	}
	return share
}

// fit is how well a fits the answers, whatever its popularity.
func (b *belief) fit(a *knowledge.Animal) float64 { return b.weight[a.Index] / b.prior(int(a.Index)) }
