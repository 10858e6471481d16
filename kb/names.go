package kb

import (
	"slices"
	"strings"

	"sshgames/internal/text"
)

// A nameIndex finds animals by loose spellings, and by their other names. Its keys
// come from text.Squash.
type nameIndex struct {
	// An imported tree may have both "sea horse" and "seahorse", hence the lists.
	own    map[string][]*animal
	others map[string]*otherName

	// Every key that a name has had since the file was opened, with its letters at the same
	// index. The letters lie apart, since a search for a misspelling reads all of them.
	keys    []nameKey
	letters []text.Letters
}

// A nameKey is the key of an animal's own name, or else of another name.
type nameKey struct {
	key   string
	own   *animal
	other *otherName
}

// means returns the animal that goes by the key now, or nil.
func (n nameKey) means() *animal {
	switch {
	case n.other != nil && !n.other.removed:
		return n.other.animal
	case n.own != nil && !n.own.removed && n.own.key == n.key:
		return n.own
	}
	return nil
}

func (x *nameIndex) addKey(n nameKey) {
	x.keys, x.letters = append(x.keys, n), append(x.letters, text.LettersOf(n.key))
}

type otherName struct {
	name    string
	animal  *animal
	removed bool
}

func newNameIndex() nameIndex {
	return nameIndex{own: map[string][]*animal{}, others: map[string]*otherName{}}
}

func (x *nameIndex) add(a *animal) {
	x.addKey(nameKey{key: a.key, own: a})
	squashed := text.Squash(a.name)
	x.own[squashed] = append(x.own[squashed], a)
}

func (x *nameIndex) remove(a *animal) {
	squashed := text.Squash(a.name)
	x.own[squashed] = without(x.own[squashed], a)
	if len(x.own[squashed]) == 0 {
		delete(x.own, squashed)
	}
}

// find returns the animal that a name means, or nil. Its exact spelling wins, and
// an animal's own name wins over another's other name.
func (k *knowledge) find(name string) *animal {
	if a := k.exactly(name); a != nil {
		return a
	}
	for _, form := range text.Numbers(text.Squash(name)) {
		if own := k.names.own[form]; len(own) > 0 {
			return own[0]
		}
		if other := k.names.others[form]; other != nil {
			return other.animal
		}
	}
	return nil
}

// addOtherName does nothing if the name is one already.
func (k *knowledge) addOtherName(name string, a *animal) {
	squashed := text.Squash(name)
	if k.names.others[squashed] != nil {
		return
	}
	other := &otherName{name: name}
	k.names.others[squashed] = other
	k.pointOtherName(other, a)
	// Among thousands of other names, some short one is a letter away from any word.
	const shortestToMisspell = 6
	if key := text.Key(name); len(key) >= shortestToMisspell {
		k.names.addKey(nameKey{key: key, other: other})
	}
}

// pointOtherName makes other a name of a. An animal that had it must drop it from its list.
func (k *knowledge) pointOtherName(other *otherName, a *animal) {
	other.animal, a.otherNames = a, append(a.otherNames, other)
	k.unsaved.names.add(other)
}

func (k *knowledge) removeOtherName(other *otherName) {
	delete(k.names.others, text.Squash(other.name))
	other.removed = true
	other.animal.otherNames = without(other.animal.otherNames, other)
	k.unsaved.names.add(other)
}

func (a *animal) sortedOtherNames() (names []string) {
	for _, other := range a.otherNames {
		names = append(names, other.name)
	}
	slices.Sort(names)
	return names
}

// namesake returns the known animal with which a name ends, as "golden eagle" ends
// with the eagle, or nil. The longest such ending wins.
func (k *knowledge) namesake(name string) *animal {
	for {
		i := strings.IndexAny(name, " -")
		if i < 0 {
			return nil
		}
		name = name[i+1:]
		if a := k.find(name); a != nil {
			return a
		}
	}
}
