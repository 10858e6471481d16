package kb

import "math"

// A sketch is what can be said of an animal that is not in the tree yet: its
// teacher's answers, and for other questions those of the animals most like it.
type sketch struct {
	k     *knowledge
	given replies
	alike []neighbour
}

func (k *knowledge) sketch(given replies, rival *animal) sketch {
	var traits []trait
	for _, r := range given {
		if r.Reply != NotSure {
			traits = append(traits, traitOf(k.questions[r.question], firmness(r.Reply)))
		}
	}
	alike, _ := k.mostAlike(traits, rival)
	if rival != nil {
		alike = append(alike, neighbour{rival, 1})
	}
	return sketch{k, given, alike}
}

// firmness is the chance that the next player says yes, after one said this.
func firmness(r Reply) float64 {
	const sure = 0.92
	if r == NotSure {
		return 0.5
	}
	return likelihood(r, sure)
}

func (s sketch) chance(q *question) float64 {
	if r, answered := s.given.to(q); answered {
		return firmness(r)
	}
	var h hearsay
	for _, n := range s.alike {
		if e := s.k.entryOf(n.animal, q); e.own {
			h.yes, h.weight = h.yes+n.weight*e.chance.float(), h.weight+n.weight
		}
	}
	return h.chance(q.mean())
}

// after returns the branch of a fork that the animal belongs in.
func (s sketch) after(fork *node) *node {
	if r, answered := s.given.to(fork.question); answered {
		return fork.after(r)
	}
	return fork.branch(s.chance(fork.question) > 0.5)
}

// Unsettled returns the first question on the way to a new animal's leaf that the
// teacher has not been asked, and on which similar animals disagree. It returns ""
// if there is none. A lesson with Anywhere set needs no such answer, but is placed
// better with them.
func (b *Base) Unsettled(rival string, answers []Answer) string {
	const settled = 0.33 // away from an even chance
	b.mu.RLock()
	defer b.mu.RUnlock()
	s := b.k.sketch(b.k.replies(answers), b.k.exactly(rival))
	for n := b.k.root; !n.isLeaf(); n = s.after(n) {
		if _, answered := s.given.to(n.question); !answered && math.Abs(s.chance(n.question)-0.5) < settled {
			return n.step().Question
		}
	}
	return ""
}

// splitAnywhere takes a new animal down the tree by its sketch. If that ends at
// another leaf than the rival's, the fork gets whichever question best tells the two apart.
func (k *knowledge) splitAnywhere(l *lesson, given replies) (split, error) {
	s := k.sketch(given, l.rival)
	s.given = given.with(l.question, ReplyOf(l.yes))
	leaf := k.root
	for !leaf.isLeaf() {
		leaf = s.after(leaf)
	}
	if leaf.animal == l.rival && !leaf.isUnder(l.question) {
		return splitRival(l, leaf)
	}

	best := separation{leaf: leaf}
	// Unless it is known otherwise, the leaf's animal answers as the rival does.
	theirs := firmness(ProbablyNot)
	if !l.yes {
		theirs = firmness(Probably)
	}
	if e := k.entryOf(leaf.animal, l.question); e.own {
		theirs = e.chance.float()
	}
	best.consider(l.question, s.chance(l.question), theirs)
	for _, t := range k.traits(leaf.animal) {
		best.consider(t.question, s.chance(t.question), t.yes)
	}
	if best.question == nil {
		return split{}, ErrAsked
	}
	return best.split(), nil
}

// A separation is the best question so far to tell a new animal from a leaf's own.
type separation struct {
	leaf     *node
	question *question
	yes      bool    // for the new animal
	chance   float64 // that players of both animals take the right branch
}

func (s *separation) consider(q *question, mine, theirs float64) {
	yes, chance := true, mine*(1-theirs)
	if reverse := (1 - mine) * theirs; reverse > chance {
		yes, chance = false, reverse
	}
	if chance > s.chance && !s.leaf.isUnder(q) {
		s.question, s.yes, s.chance = q, yes, chance
	}
}

func (s *separation) split() split { return split{leaf: s.leaf, question: s.question, yes: s.yes} }
