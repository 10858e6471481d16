package guesser

import (
	"sshgames/kb/knowledge"
	"sshgames/kb/terms"
)

// A prior is what a game needs to know of an animal before any answer. Priors lie
// apart from the animals, because every move reads many of them.
type prior struct {
	weight   float32 // zero if the animal was removed
	games    float32
	standing standing
	reach    standing // the highest bar that it reaches: its standing, if it was taught
	// sparse says that too little is known of the animal for inference to find it
	// as surely as a walk down the tree does.
	sparse bool
}

// A standing is how far an animal has shown that people really think of it.
type standing uint8

const (
	untried   standing = iota
	practised          // often played, but only by its teacher
	wellKnown
	standings
)

const (
	gamesToPractise = 4
	// answersToKnow makes an imported animal well known, if it came with so much evidence.
	answersToKnow = 100
	// Inference needs as many answers on an animal as gamesToInfer walks to it would give.
	gamesToInfer = 2
	// A standing becomes the bar once leastToLead animals have reached it.
	leastToLead = 16
)

// Weight is how likely a player is to think of a, beside other animals.
func Weight(a *knowledge.Animal) float64 { return fame(a) + gameFame*float64(a.Games) }

// fame is a's weight before any game.
func fame(a *knowledge.Animal) float64 {
	const famous = 4
	weight := [terms.MaxPopularity + 1]float64{0, fame1, fame2, fame3, fame4, fame5}[a.Popularity]
	switch {
	case a.Popularity == 0 && a.Origin != nil:
		return taughtFame
	case a.Popularity == 0:
		return float64(max(len(a.Leaves), 1))
	case a.Parent != nil && a.Popularity >= famous:
		return weight * famousKindFame
	case a.Parent != nil:
		return weight * kindFame
	}
	return weight
}

func (a *profile) standing() standing {
	switch {
	case a.Facts > 0 || a.Confirmed > 0 || a.Origin == nil && a.Heard >= answersToKnow:
		return wellKnown
	case a.Games >= gamesToPractise:
		return practised
	}
	return untried
}

// assess works out a's prior afresh.
func (m *Model) assess(a *profile) {
	p := &m.priors[a.Index]
	if p.weight > 0 {
		m.enter(a.Index, -1)
	}
	*p = prior{}
	if a.Removed {
		return
	}
	*p = prior{
		weight: float32(Weight(a.Animal)), games: float32(a.Games),
		standing: a.standing(), reach: wellKnown, sparse: a.isSparse(),
	}
	if a.Origin != nil {
		p.reach = p.standing
	}
	m.enter(a.Index, +1)
	a.Remeasure()
}

// A field sums the priors of the animals that take full part in a game.
type field struct {
	members     bitset
	games       float64
	all, sparse crowd
}

type crowd struct{ animals, weight float64 }

// with returns the weight, if each animal has so much more.
func (c crowd) with(even float64) float64 { return c.weight + even*c.animals }

func (c *crowd) add(p prior, sign float64) {
	c.animals += sign
	c.weight += sign * float64(p.weight)
}

// enter adds an animal to the sums, or with a sign of -1 takes it out.
func (m *Model) enter(animal int32, sign int) {
	p := m.priors[animal]
	m.standings[p.standing] += sign
	for bar := range p.reach + 1 {
		f := &m.fields[bar]
		f.members.put(animal, sign > 0)
		f.games += float64(sign) * float64(p.games)
		f.all.add(p, float64(sign))
		if p.sparse {
			f.sparse.add(p, float64(sign))
		}
	}
}

// isSparse reports whether a has too few answers. A leaf beyond the reach of twenty
// questions also needs answers from off its path.
func (a *profile) isSparse() bool {
	if a.Facts > 0 || len(a.Leaves) == 0 {
		return false
	}
	depth := a.Leaves[0].Depth()
	for _, leaf := range a.Leaves[1:min(len(a.Leaves), knowledge.MaxPathLeaves)] {
		depth = min(depth, leaf.Depth())
	}
	return a.Heard < int64(gamesToInfer*depth) || depth > maxQuestions && len(a.Tallies) < depth+maxQuestions
}

// bar returns the standing that a taught animal needs to take full part in a game:
// the highest that enough animals have reached.
func (m *Model) bar() standing {
	switch {
	case m.standings[wellKnown] >= leastToLead:
		return wellKnown
	case m.standings[wellKnown]+m.standings[practised] >= leastToLead:
		return practised
	}
	return untried
}
