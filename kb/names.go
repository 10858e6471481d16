package kb

import (
	"strings"

	"sshgames/internal/text"
)

// A nameIndex finds animals by loose spellings, and by their other names. Its keys
// come from text.Squash.
type nameIndex struct {
	// An imported tree may have both "sea horse" and "seahorse", hence the lists.
	own    map[string][]*animal
	others map[string]*otherName
}

type otherName struct {
	name, key string
	letters   text.Letters // of the key
	animal    *animal
	removed   bool
}

func newNameIndex() nameIndex {
	return nameIndex{own: map[string][]*animal{}, others: map[string]*otherName{}}
}

func (x nameIndex) add(a *animal) {
	squashed := text.Squash(a.name)
	x.own[squashed] = append(x.own[squashed], a)
}

func (x nameIndex) remove(a *animal) {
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
	if k.names.others[squashed] == nil {
		other := &otherName{name: name, key: text.Key(name), animal: a}
		other.letters = text.LettersOf(other.key)
		k.names.others[squashed] = other
		k.unsaved.names.add(other)
	}
}

func (k *knowledge) removeOtherName(other *otherName) {
	delete(k.names.others, text.Squash(other.name))
	other.removed = true
	k.unsaved.names.add(other)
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
