package kb

// A prior is what a game needs to know of an animal before any answer. Priors lie
// apart from the animals, because every move reads all of them.
type prior struct {
	weight   float32 // zero if the animal was removed
	games    float32
	standing standing
	reach    standing // the highest bar that it reaches: its standing, if it was taught
	// sparse says that too little is known of the animal for inference to find it
	// as surely as a walk down the tree does.
	sparse bool
}

// with adds what is spread evenly over the animals that have not been removed.
func (p *prior) with(even float64) float64 {
	if p.weight == 0 {
		return 0
	}
	return even + float64(p.weight)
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
	// gamesToInfer is how many walks' worth of answers inference needs.
	gamesToInfer = 2
	// leastToLead is how many animals of a standing it takes to make a game of their own.
	leastToLead = 16
)

// fame is a's weight before any game.
func (a *animal) fame() float64 {
	const famous = 4
	weight := [MaxPopularity + 1]float64{0, fame1, fame2, fame3, fame4, fame5}[a.popularity]
	switch {
	case a.popularity == 0 && a.origin != nil:
		return taughtFame
	case a.popularity == 0:
		return float64(max(len(a.leaves), 1))
	case a.parent != nil && a.popularity >= famous:
		return weight * famousKindFame
	case a.parent != nil:
		return weight * kindFame
	}
	return weight
}

func (a *animal) standing() standing {
	switch {
	case a.facts > 0 || a.confirmed > 0 || a.origin == nil && a.heard >= answersToKnow:
		return wellKnown
	case a.games >= gamesToPractise:
		return practised
	}
	return untried
}

// unconfirmed reports whether a has only its teacher's word for it.
func (a *animal) unconfirmed() bool { return a.origin != nil && a.standing() != wellKnown }

// assess works out a's prior afresh.
func (k *knowledge) assess(a *animal) {
	m := &k.model
	p := &m.priors[a.index]
	if p.weight > 0 {
		m.enter(*p, -1)
	}
	*p = prior{}
	if a.removed {
		return
	}
	*p = prior{
		weight: float32(a.fame() + gameFame*float64(a.games)), games: float32(a.games),
		standing: a.standing(), reach: wellKnown, sparse: a.isSparse(),
	}
	if a.origin != nil {
		p.reach = p.standing
	}
	m.enter(*p, +1)
	for _, leaf := range a.leaves {
		if (leaf.proven == 0) != a.unconfirmed() {
			leaf.measureUp()
		}
	}
}

// A field sums the priors of the animals that take full part in a game.
type field struct {
	games       float64
	all, sparse crowd
}

type crowd struct{ animals, weight float64 }

func (c *crowd) add(p prior, sign float64) {
	c.animals += sign
	c.weight += sign * float64(p.weight)
}

// enter adds a prior to the sums, or with a sign of -1 takes it out.
func (m *model) enter(p prior, sign int) {
	m.standings[p.standing] += sign
	for bar := range standings {
		if !p.reaches(bar) {
			continue
		}
		f := &m.fields[bar]
		f.games += float64(sign) * float64(p.games)
		f.all.add(p, float64(sign))
		if p.sparse {
			f.sparse.add(p, float64(sign))
		}
	}
}

// isSparse asks for some games' worth of answers. A leaf beyond the reach of twenty
// questions also needs answers from off its path.
func (a *animal) isSparse() bool {
	if a.facts > 0 || len(a.leaves) == 0 {
		return false
	}
	depth := a.leaves[0].depth()
	for _, leaf := range a.leaves[1:min(len(a.leaves), maxPathLeaves)] {
		depth = min(depth, leaf.depth())
	}
	return a.heard < int64(gamesToInfer*depth) || depth > maxQuestions && len(a.tallies) < depth+maxQuestions
}

// bar returns the standing that a taught animal needs to take full part in a game:
// the highest that enough animals have reached.
func (m *model) bar() standing {
	switch {
	case m.standings[wellKnown] >= leastToLead:
		return wellKnown
	case m.standings[wellKnown]+m.standings[practised] >= leastToLead:
		return practised
	}
	return untried
}

// reaches reports whether an animal takes full part in games, given the bar.
func (p *prior) reaches(bar standing) bool { return p.reach >= bar }
