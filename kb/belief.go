package kb

import (
	"slices"
	"sync"
)

// A belief weighs every animal by how well it fits one game's answers. It is
// valid while the read lock is held.
type belief struct {
	k      *knowledge
	prior  []float64 // by animal
	weight []float64 // by animal; zero for one that is out of this game
	total  float64
	best   *animal

	// The shares of the weight on sparsely known animals, before and after the answers.
	sparseBefore, sparseAfter float64

	forecasts []forecast // by question; all zero between uses
	forecast  []int32
}

var beliefs = sync.Pool{New: func() any { return new(belief) }}

func (b *belief) release() {
	b.k, b.best = nil, nil
	beliefs.Put(b)
}

// weighAnswers applies Bayes' rule. It sets only the priors and the weights.
func (k *knowledge) weighAnswers(given replies) *belief {
	b, _ := beliefs.Get().(*belief)
	b.k = k
	b.begin()
	for _, r := range given {
		b.weigh(k.questions[r.question], r.Reply)
	}
	return b
}

// believe takes in the answers and the guesses of a game. As a last resort, every
// animal takes full part.
func (k *knowledge) believe(given replies, trail Trail, lastResort bool) *belief {
	b := k.weighAnswers(given)
	for _, name := range trail.Missed {
		if a := k.exactly(name); a != nil {
			b.miss(a, slices.Contains(trail.Close, name))
		}
	}
	switch {
	case lastResort:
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
	k := b.k
	bar := k.model.bar()
	var games, animals float64
	for _, p := range k.model.priors {
		if p.weight > 0 && p.reaches(bar) {
			games, animals = games+float64(p.games), animals+1
		}
	}
	even := evenFame * gameFame * games / animals
	b.prior = slices.Grow(b.prior[:0], len(k.animals))[:len(k.animals)]
	var all, sparse float64
	for i, p := range k.model.priors {
		b.prior[i] = 0
		if p.weight == 0 {
			continue
		}
		b.prior[i] = even + float64(p.weight)
		if p.reaches(bar) {
			all += b.prior[i]
			sparse += b.prior[i] * float64(count(p.sparse))
		}
	}
	b.sparseBefore = sparse / all
	b.weight = append(b.weight[:0], b.prior...)
}

// likelihood is the chance of a reply that leans one way, given the chance of yes.
// A weak reply goes the wrong way one time in four.
func likelihood(r Reply, yes float64) float64 {
	switch r {
	case Yes:
		return yes
	case No:
		return 1 - yes
	case Probably:
		return 0.25 + yes/2
	case ProbablyNot:
		return 0.75 - yes/2
	}
	return 1
}

// weigh takes each likelihood relative to the question's mean, so that animals
// without an entry need no work.
func (b *belief) weigh(q *question, r Reply) {
	if r == NotSure {
		return
	}
	usual := likelihood(r, q.mean())
	ratios := [256]float64{0: 1}
	for _, e := range q.entries {
		if ratios[e.chance] == 0 {
			ratios[e.chance] = likelihood(r, e.chance.float()) / usual
		}
		b.weight[e.animal] *= ratios[e.chance]
	}
}

func (b *belief) miss(a *animal, isClose bool) {
	b.weight[a.index] = 0
	if !isClose {
		b.scaleKinds(a, kindsAfterMiss)
		return
	}
	b.scaleKinds(a, closeKinds)
	alike, _ := b.k.mostAlike(b.k.traits(a), a)
	if a.parent != nil {
		alike = append(alike, neighbour{animal: a.parent})
		for _, sibling := range a.parent.kinds {
			alike = append(alike, neighbour{animal: sibling})
		}
	}
	for i, n := range alike {
		if !n.isKindOf(a) && !slices.ContainsFunc(alike[:i], n.is) {
			b.weight[n.index] *= closeAlike
		}
	}
}

func (b *belief) scaleKinds(a *animal, by float64) {
	for _, kind := range a.kinds {
		b.weight[kind.index] *= by
		b.scaleKinds(kind, by)
	}
}

// dismissOutsiders leaves out the animals below the bar, unless the answers point
// to them. However many there are, they then cost the others no question.
func (b *belief) dismissOutsiders(lead float64) {
	bar, priors := b.k.model.bar(), b.k.model.priors
	if bar == untried {
		return
	}
	var favourite, itsPrior float64
	for i, p := range priors {
		if p.reaches(bar) && b.weight[i] > favourite {
			favourite, itsPrior = b.weight[i], b.prior[i]
		}
	}
	var best, all float64
	for i, p := range priors {
		if p.reaches(bar) || b.weight[i] == 0 {
			continue
		}
		// It must lead by the answers, and not by its prior.
		if b.weight[i]*min(itsPrior/b.prior[i], 1) < lead*favourite {
			b.weight[i] = 0
		}
		best, all = max(best, b.weight[i]), all+b.weight[i]
	}
	// Nor do those that stay gain by their number.
	for i, p := range priors {
		if all > outsidersWorth*best && !p.reaches(bar) {
			b.weight[i] *= outsidersWorth * best / all
		}
	}
}

// sum sets total, best and sparseAfter.
func (b *belief) sum() {
	var total, sparse, most float64
	best := 0
	for i, w := range b.weight {
		total += w
		if b.k.model.priors[i].sparse {
			sparse += w
		}
		if w > most {
			best, most = i, w
		}
	}
	b.total, b.best, b.sparseAfter = total, b.k.animals[best], sparse/total
}

func (b *belief) share(a *animal) float64 { return b.weight[a.index] / b.total }

// familyShare is the share of a and all its kinds.
func (b *belief) familyShare(a *animal) float64 {
	share := b.share(a)
	for _, kind := range a.kinds {
		share += b.familyShare(kind)
	}
	return share
}

// fit is how well a fits the answers, whatever its popularity.
func (b *belief) fit(a *animal) float64 { return b.weight[a.index] / b.prior[a.index] }
