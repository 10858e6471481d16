package guesser

import (
	"slices"
	"sync"

	"sshgames/kb/knowledge"
	"sshgames/kb/terms"
)

// A belief weighs every animal by how well it fits one game's answers. It is
// valid while the read lock is held.
type belief struct {
	m      *Model
	even   float64   // what every animal has on top of its prior's weight
	weight []float64 // by animal; zero for one that is out of this game
	total  float64
	best   *profile

	// The shares of the weight on sparsely known animals, before and after the answers.
	sparseBefore, sparseAfter float64

	forecasts []forecast // by question; all zero between uses
	factors   [together]factor
	outsiders []int
	left      []int // the animals that may have some weight, once believe has run
}

var beliefs = sync.Pool{New: func() any { return new(belief) }}

func (b *belief) release() {
	b.m, b.best = nil, nil
	for i := range b.factors {
		b.factors[i].column = nil
	}
	beliefs.Put(b)
}

// weighAnswers applies Bayes' rule. It sets only the priors and the weights.
func (m *Model) weighAnswers(given knowledge.Replies) *belief {
	b, _ := beliefs.Get().(*belief)
	b.m = m
	b.begin()
	b.weigh(given)
	return b
}

// believe takes in the answers and the guesses of a game. As a last resort, every
// animal takes full part.
func (m *Model) believe(given knowledge.Replies, trail terms.Trail, lastResort bool) *belief {
	b := m.weighAnswers(given)
	for _, name := range trail.Missed {
		if a := m.k.Exactly(name); a != nil {
			b.miss(b.m.of(a), slices.Contains(trail.Close, name))
		}
	}
	switch {
	case lastResort || m.bar() == untried:
		b.admitAll()
	case len(trail.Missed) == 0:
		b.dismissOutsiders(outsiderLead)
	default:
		b.dismissOutsiders(outsiderLeadLater)
	}
	b.sum()
	return b
}

// begin sets the weights before any answer. Popular animals are likelier, but a new
// one must stand a chance however many games the others have had.
func (b *belief) begin() {
	m := b.m
	f := m.fields[m.bar()]
	even := evenFame * gameFame * f.games / f.all.animals
	b.even = even
	b.sparseBefore = (even*f.sparse.animals + f.sparse.weight) / (even*f.all.animals + f.all.weight)
	weight := slices.Grow(b.weight[:0], len(m.priors))[:len(m.priors)]
	for i := range m.priors {
		weight[i] = m.priors[i].with(even)
	}
	b.weight = weight
}

// prior is the weight of an animal before any answer.
func (b *belief) prior(animal int) float64 { return b.m.priors[animal].with(b.even) }

func (b *belief) miss(a *profile, isClose bool) {
	b.weight[a.Index] = 0
	if !isClose {
		b.scaleKinds(a.Animal, kindsAfterMiss)
		return
	}
	b.scaleKinds(a.Animal, closeKinds)
	alike, _ := b.m.mostAlike(b.m.traits(a), a)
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

func (b *belief) scaleKinds(a *knowledge.Animal, by float64) {
	for _, kind := range a.Kinds {
		b.weight[kind.Index] *= by
		b.scaleKinds(kind, by)
	}
}

// admitAll lists in left every animal that has some weight.
func (b *belief) admitAll() {
	left := b.left[:0]
	for i, w := range b.weight {
		if w > 0 {
			left = append(left, i)
		}
	}
	b.left = left
}

// dismissOutsiders takes the weight from the animals below the bar, unless the answers point
// to them. However many there are, they then cost the others no question.
func (b *belief) dismissOutsiders(lead float64) {
	bar, priors := b.m.bar(), b.m.priors
	weight, left, stay := b.weight[:len(priors)], b.left[:0], b.outsiders[:0]
	var favourite, itsPrior float64
	// The favourite so far is enough to dismiss most, so one pass over all animals will do.
	for i, w := range weight {
		switch {
		case w == 0:
		case priors[i].reaches(bar):
			left = append(left, i)
			if w > favourite {
				favourite, itsPrior = w, b.prior(i)
			}
		case w < lead*favourite:
			weight[i] = 0
		default:
			left, stay = append(left, i), append(stay, i)
		}
	}
	b.left, b.outsiders = left, stay

	var best, all float64
	least := lead * favourite
	for _, i := range stay {
		// It must lead by the answers, and not by its prior.
		if w := weight[i]; w < least || w*itsPrior < least*b.prior(i) {
			weight[i] = 0
		}
		best, all = max(best, weight[i]), all+weight[i]
	}
	// Nor do those that stay gain by their number.
	if all > outsidersWorth*best {
		for _, i := range stay {
			weight[i] *= outsidersWorth * best / all
		}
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
