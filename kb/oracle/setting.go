package oracle

import (
	"sshgames/kb/knowledge"
	"sshgames/kb/terms"
)

// closeLikeness is the part of their yeses that two animals share if they are much alike.
const closeLikeness = 0.7

// A Setting is all that a riddle needs of the knowledge base, beside its animal's
// [Portrait]. It is a copy, which later games and edits leave alone.
type Setting struct {
	Glossary *Glossary `json:"glossary,omitempty"`
	// Kinds has every name of the animal's kinds, and of theirs.
	Kinds []string `json:"kinds,omitempty"`
	// Alike names the animals that share most of its yeses.
	Alike []string `json:"alike,omitempty"`
}

// Pose returns what a riddle about an animal needs, all as of one moment.
func (o *Oracle) Pose(name string) (Portrait, Setting, bool) {
	a := o.Find(name)
	if a == nil {
		return Portrait{}, Setting{}, false
	}
	return o.Portray(a), Setting{Glossary: o.glossary().shared(), Kinds: o.namesOfKinds(a), Alike: o.muchLike(a)}, true
}

func (o *Oracle) namesOfKinds(a *knowledge.Animal) (names []string) {
	for _, kind := range a.Kinds {
		names = append(names, kind.Name)
		for _, other := range kind.SortedOtherNames() {
			if o.Find(other) == kind {
				names = append(names, other)
			}
		}
		names = append(names, o.namesOfKinds(kind)...)
	}
	return names
}

func (o *Oracle) muchLike(a *knowledge.Animal) (names []string) {
	isTrue, yeses := make([]bool, len(o.Questions)), 0
	for i := range a.Tallies {
		if t := &a.Tallies[i]; t.Settled == terms.Surely {
			isTrue[t.Question] = true
			yeses++
		}
	}
	for _, other := range o.Animals {
		if other == a || other.Removed || float64(other.Settled) < closeLikeness*float64(yeses) {
			continue
		}
		shared, either := 0, yeses
		for i := range other.Tallies {
			if t := &other.Tallies[i]; t.Settled == terms.Surely {
				shared, either = shared+terms.OneIf(isTrue[t.Question]), either+terms.OneIf(!isTrue[t.Question])
			}
		}
		if float64(shared)/float64(max(either, 1)) >= closeLikeness {
			names = append(names, other.Name)
		}
	}
	return names
}
