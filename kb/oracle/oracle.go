// Package oracle answers typed questions about an animal, from its card and from the tree's
// evidence. It also knows which animals are fit for a riddle, and what is worth asking next.
package oracle

import (
	"slices"
	"sync/atomic"

	"sshgames/internal/text"
	"sshgames/kb/guesser"
	"sshgames/kb/knowledge"
	"sshgames/kb/lore"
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

// An Oracle answers from knowledge, and changes none of it.
type Oracle struct {
	*knowledge.Knowledge
	model *guesser.Model

	known   atomic.Pointer[[]Suspect] // which readers fill, and a writer empties
	changes int                       // since it was emptied

	gists    gists
	meanings meanings
}

// New returns an oracle that has worked nothing out yet.
func New(k *knowledge.Knowledge, m *guesser.Model) *Oracle { return &Oracle{Knowledge: k, model: m} }

// Forget must follow every edit.
func (o *Oracle) Forget() {
	o.known.Store(nil)
	o.changes = 0
}

// Follow must follow every game or lesson that has become evidence on a.
func (o *Oracle) Follow(a *knowledge.Animal) {
	// Evidence on a may also make another animal's name that of a class, but only slowly.
	const animalsAChange = 32
	o.changes++
	known := o.known.Load()
	if o.changes > len(o.Animals)/animalsAChange || known != nil && o.fitsARiddle(a, a.Name) != (indexOf(*known, a) >= 0) {
		o.Forget()
	}
}

// A Suspect is an animal that is fit for a riddle.
type Suspect struct {
	*knowledge.Animal
	card *lore.Card
}

func indexOf(suspects []Suspect, a *knowledge.Animal) int {
	return slices.IndexFunc(suspects, func(s Suspect) bool { return s.Animal == a })
}

// FindCard is [lore.Find] for a tree of animals. In any other a cardinal may be a flower, so there is none.
func FindCard(about text.Subject, name string) (*lore.Card, bool) {
	if !about.IsAnimals() {
		return nil, false
	}
	return lore.Find(name)
}

func cardOf(about text.Subject, name string) *lore.Card {
	if card, ok := FindCard(about, name); ok {
		return card
	}
	return lore.Named(name)
}

// Household returns the animals that are fit for a riddle, in a slice that must not be changed.
func (o *Oracle) Household() []Suspect {
	if known := o.known.Load(); known != nil {
		return *known
	}
	renamed := map[*knowledge.Animal]string{}
	for _, name := range lore.Riddles() {
		if o.Exactly(name) == nil {
			a, _ := o.RetiredName(name)
			renamed[a] = name
		}
	}
	var known []Suspect
	for _, a := range o.Animals {
		cardName := a.Name
		if former, ok := renamed[a]; ok && !o.hasFullCard(a.Name) {
			cardName = former
		}
		if o.fitsARiddle(a, cardName) {
			known = append(known, Suspect{a, cardOf(o.Subject, cardName)})
		}
	}
	o.known.Store(&known)
	return known
}

func (o *Oracle) hasFullCard(name string) bool {
	card, ok := FindCard(o.Subject, name)
	return ok && card.Fact != ""
}

func (o *Oracle) fitsARiddle(a *knowledge.Animal, cardName string) bool {
	// Those who play a tree of their own subject have taught or studied all of it.
	famous := isFamous(a) || !o.Subject.IsAnimals()
	return !a.Removed && (a.Settled >= leastSettled && famous || o.hasFullCard(cardName)) && !o.IsClass(a)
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

// IsClass reports whether "Is it a ...?" with a's name is true of many animals which are not listed as its kinds.
func (o *Oracle) IsClass(a *knowledge.Animal) bool {
	for _, start := range []string{"is it a ", "is it an "} {
		q, members := o.QuestionByKey[start+a.Key], 0
		if q == nil {
			continue
		}
		for member := range o.model.Yeses(q) {
			if members += terms.OneIf(!member.IsKindOf(a)); members == leastInClass {
				return true
			}
		}
	}
	return false
}
