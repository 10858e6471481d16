package oracle

import (
	"slices"
	"strings"

	"sshgames/internal/text"
	"sshgames/kb/knowledge"
	"sshgames/kb/terms"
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
	// ID outlasts a change of name, but not kb.Base.Add or an import.
	ID         int64
	Name       string
	OtherNames []string
	// KindOf lists the more general animals, the nearest first.
	KindOf []string
	// Class is the question "Is it a bird?", if the name covers many animals as that does.
	Class string
	// Facts holds Surely, SurelyNot or Disputed for each question that the animal's
	// own evidence settles. Nothing in it is inferred from similar animals.
	Facts map[string]terms.Fact

	formerNames []string // as digests
}

// WasCalled reports whether the animal had a name until a moderator changed it.
func (p Portrait) WasCalled(name string) bool {
	return slices.Contains(p.formerNames, terms.NameDigest(name))
}

// Portray describes an animal.
func (o *Oracle) Portray(a *knowledge.Animal) Portrait {
	p := Portrait{ID: a.Row, Name: a.Name, OtherNames: a.SortedOtherNames(), Facts: make(map[string]terms.Fact, len(a.Tallies))}
	for general := a.Parent; general != nil; general = general.Parent {
		p.KindOf = append(p.KindOf, general.Name)
	}
	for digest, became := range o.Retired {
		if became.Animal == a {
			p.formerNames = append(p.formerNames, digest)
		}
	}
	if q := o.classQuestion(a); q != nil {
		p.Class = q.Text
	}
	for i := range a.Tallies {
		t := &a.Tallies[i]
		if t.Settled != terms.NoFact {
			p.Facts[o.Questions[t.Question].Text] = t.Settled
		}
	}
	return p
}

// Household returns the animals that are fit for a riddle, in a slice that must not be changed.
func (o *Oracle) Household() []*knowledge.Animal {
	if known := o.known.Load(); known != nil {
		return *known
	}
	var known []*knowledge.Animal
	for _, a := range o.Animals {
		if o.fitsARiddle(a) {
			known = append(known, a)
		}
	}
	o.known.Store(&known)
	return known
}

func isWellKnown(a *knowledge.Animal) bool {
	return !a.Removed && a.Settled >= leastSettled && isFamous(a)
}

func isFamous(a *knowledge.Animal) bool {
	if a.Parent != nil {
		return a.Popularity == terms.MaxPopularity
	}
	// The first starter had no popularities, but gave each animal a great deal of evidence.
	const richlyDescribed = 500 // answers
	if a.Popularity == 0 && a.Origin == nil && a.Heard >= richlyDescribed {
		return true
	}
	return a.Popularity >= famousPopularity || a.Confirmed >= gamesToBeKnown
}

// namedBy returns the animal of a question such as "Is it a bird?", or nil.
func (o *Oracle) namedBy(q *knowledge.Question) *knowledge.Animal {
	for _, start := range []string{"is it a ", "is it an "} {
		if key, ok := strings.CutPrefix(q.Key, start); ok {
			return o.AnimalByKey[key]
		}
	}
	return nil
}

// classQuestion returns the question "Is it a ...?" with a's name, if that is true of
// many animals which are not listed as its kinds.
func (o *Oracle) classQuestion(a *knowledge.Animal) *knowledge.Question {
	// Most names have no such question, and choosing the article is the costly part.
	if o.QuestionByKey["is it a "+a.Key] == nil && o.QuestionByKey["is it an "+a.Key] == nil {
		return nil
	}
	q := o.Question("Is it " + text.A(a.Name) + "?")
	if q == nil {
		return nil
	}
	members := 0
	for member := range o.model.Yeses(q) {
		members += terms.OneIf(!member.IsKindOf(a))
		if members == leastInClass {
			return q
		}
	}
	return nil
}
