package kb

import (
	"slices"
	"strings"

	"sshgames/internal/text"
)

const (
	// famousPopularity is the least popularity of an animal that nearly everybody knows.
	famousPopularity = 4
	// gamesToBeKnown is how many games by others than its teacher make any animal well
	// known. It is more than one player may add in two days.
	gamesToBeKnown = 8
	// leastSettled is how many settled answers it takes to tell an animal from the rest.
	leastSettled = 4
	// leastInClass is how many other animals make a name, such as "bird", that of a class.
	leastInClass = 8
)

// A Portrait is what can be said of one animal with confidence. It is a copy, which
// later games and edits leave alone.
type Portrait struct {
	// ID outlasts a change of name, but not [Base.Add] or an import.
	ID         int64
	Name       string
	OtherNames []string
	// KindOf lists the more general animals, the nearest first.
	KindOf []string
	// Class is the question "Is it a bird?", if the name covers many animals as that does.
	Class string
	// Facts holds Surely, SurelyNot or Disputed for each question that the animal's
	// own evidence settles. Nothing in it is inferred from similar animals.
	Facts map[string]Fact

	formerNames []string // as digests
}

// WasCalled reports whether the animal had a name until a moderator changed it.
func (p Portrait) WasCalled(name string) bool {
	return slices.Contains(p.formerNames, nameDigest(name))
}

// Portray finds an animal as [Base.Find] does, and describes it.
func (b *Base) Portray(name string) (Portrait, bool) {
	b.mu.RLock()
	defer b.mu.RUnlock()
	a := b.k.find(name)
	if a == nil {
		return Portrait{}, false
	}
	return b.k.portray(a), true
}

func (k *knowledge) portray(a *animal) Portrait {
	p := Portrait{ID: a.row, Name: a.name, OtherNames: a.sortedOtherNames(), Facts: make(map[string]Fact, len(a.tallies))}
	for general := a.parent; general != nil; general = general.parent {
		p.KindOf = append(p.KindOf, general.name)
	}
	for digest, became := range k.retired {
		if became.animal == a {
			p.formerNames = append(p.formerNames, digest)
		}
	}
	if q := k.classQuestion(a); q != nil {
		p.Class = q.text
	}
	for i := range a.tallies {
		t := &a.tallies[i]
		if t.settled != NoFact {
			p.Facts[k.questions[t.question].text] = t.settled
		}
	}
	return p
}

// WellKnown returns the animals that a stranger can be expected to name: the popular
// ones that are not mere kinds of another, and those that others than their teacher
// have often played.
func (b *Base) WellKnown() (names []string) {
	b.mu.RLock()
	defer b.mu.RUnlock()
	for _, a := range b.k.household() {
		names = append(names, a.name)
	}
	return names
}

// household returns the animals of WellKnown, in a slice that must not be changed.
func (k *knowledge) household() []*animal {
	if known := k.memo.household.Load(); known != nil {
		return *known
	}
	var known []*animal
	for _, a := range k.animals {
		if a.isWellKnown() && k.classQuestion(a) == nil {
			known = append(known, a)
		}
	}
	k.memo.household.Store(&known)
	return known
}

func (a *animal) isWellKnown() bool { return !a.removed && a.settled >= leastSettled && a.isFamous() }

func (a *animal) isFamous() bool {
	if a.parent != nil {
		return a.popularity == MaxPopularity
	}
	// The first starter had no popularities, but gave each animal a great deal of evidence.
	const richlyDescribed = 500 // answers
	if a.popularity == 0 && a.origin == nil && a.heard >= richlyDescribed {
		return true
	}
	return a.popularity >= famousPopularity || a.confirmed >= gamesToBeKnown
}

// namedBy returns the animal of a question such as "Is it a bird?", or nil.
func (k *knowledge) namedBy(q *question) *animal {
	for _, start := range []string{"is it a ", "is it an "} {
		if key, ok := strings.CutPrefix(q.key, start); ok {
			return k.animalByKey[key]
		}
	}
	return nil
}

// classQuestion returns the question "Is it a ...?" with a's name, if that is true of
// many animals which are not listed as its kinds.
func (k *knowledge) classQuestion(a *animal) *question {
	// Most names have no such question, and choosing the article is the costly part.
	if k.questionByKey["is it a "+a.key] == nil && k.questionByKey["is it an "+a.key] == nil {
		return nil
	}
	q := k.question("Is it " + text.A(a.name) + "?")
	if q == nil {
		return nil
	}
	members := 0
	for _, e := range q.ownEntries() {
		members += count(e.chance.float() > 0.5 && !k.animals[e.animal].isKindOf(a))
		if members == leastInClass {
			return q
		}
	}
	return nil
}

// settle returns Surely, SurelyNot or Disputed, or NoFact if the evidence is too weak.
func (t *tally) settle() Fact {
	const (
		// factSay keeps a single player from overturning a fact.
		factSay        = 2
		leastToSettle  = 2
		leastToDispute = 4
		majority       = 0.65
	)
	yes, no := t.weights()
	factYes, factNo := t.fact.Votes()
	yes, no = yes+factSay*float64(factYes), no+factSay*float64(factNo)
	switch all := yes + no; {
	case yes >= leastToSettle && yes >= majority*all:
		return Surely
	case no >= leastToSettle && no >= majority*all:
		return SurelyNot
	case all >= leastToDispute:
		return Disputed
	}
	return NoFact
}
