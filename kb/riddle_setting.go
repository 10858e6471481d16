package kb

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
func (b *Base) Pose(name string) (Portrait, Setting, bool) {
	b.mu.RLock()
	defer b.mu.RUnlock()
	k := b.k
	a := k.find(name)
	if a == nil {
		return Portrait{}, Setting{}, false
	}
	return k.portray(a), Setting{Glossary: k.glossary().shared(), Kinds: k.namesOfKinds(a), Alike: k.muchLike(a)}, true
}

func (k *knowledge) namesOfKinds(a *animal) (names []string) {
	for _, kind := range a.kinds {
		names = append(names, kind.name)
		for _, other := range kind.sortedOtherNames() {
			if k.find(other) == kind {
				names = append(names, other)
			}
		}
		names = append(names, k.namesOfKinds(kind)...)
	}
	return names
}

func (k *knowledge) muchLike(a *animal) (names []string) {
	isTrue, yeses := make([]bool, len(k.questions)), 0
	for i := range a.tallies {
		if t := &a.tallies[i]; t.settled == Surely {
			isTrue[t.question] = true
			yeses++
		}
	}
	for _, other := range k.animals {
		if other == a || other.removed || float64(other.settled) < closeLikeness*float64(yeses) {
			continue
		}
		shared, either := 0, yeses
		for i := range other.tallies {
			if t := &other.tallies[i]; t.settled == Surely {
				shared, either = shared+count(isTrue[t.question]), either+count(!isTrue[t.question])
			}
		}
		if float64(shared)/float64(max(either, 1)) >= closeLikeness {
			names = append(names, other.name)
		}
	}
	return names
}
