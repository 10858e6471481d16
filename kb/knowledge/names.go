package knowledge

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"sshgames/internal/text"
)

// A nameIndex finds animals by loose spellings, and by their other names. Its keys
// come from text.Squash.
type nameIndex struct {
	// An imported tree may have both "sea horse" and "seahorse", hence the lists.
	own    map[string][]*Animal
	others map[string]*OtherName

	// Every key that a name has had since the file was opened, with its letters at the same
	// index. The letters lie apart, since a search for a misspelling reads all of them.
	keys    []nameKey
	letters []text.Letters
}

// A nameKey is the key of an animal's own name, or else of another name.
type nameKey struct {
	key   string
	own   *Animal
	other *OtherName
}

// means returns the animal that goes by the key now, or nil.
func (n nameKey) means() *Animal {
	switch {
	case n.other != nil && !n.other.Removed:
		return n.other.Animal
	case n.own != nil && !n.own.Removed && n.own.Key == n.key:
		return n.own
	}
	return nil
}

func (x *nameIndex) addKey(n nameKey) {
	x.keys, x.letters = append(x.keys, n), append(x.letters, text.LettersOf(n.key))
}

// An OtherName is a further name under which an animal is found.
type OtherName struct {
	Name    string
	Animal  *Animal
	Removed bool
}

func newNameIndex() nameIndex {
	return nameIndex{own: map[string][]*Animal{}, others: map[string]*OtherName{}}
}

func (x *nameIndex) add(a *Animal) {
	x.addKey(nameKey{key: a.Key, own: a})
	squashed := text.Squash(a.Name)
	x.own[squashed] = append(x.own[squashed], a)
}

func (x *nameIndex) remove(a *Animal) {
	squashed := text.Squash(a.Name)
	x.own[squashed] = without(x.own[squashed], a)
	if len(x.own[squashed]) == 0 {
		delete(x.own, squashed)
	}
}

// Find returns the animal that a name means, or nil. Its exact spelling wins, and
// an animal's own name wins over another's other name.
func (k *Knowledge) Find(name string) *Animal {
	if a := k.Exactly(name); a != nil {
		return a
	}
	forms := text.Numbers(text.Squash(name))
	if k.Subject.Proper {
		forms = forms[:1] // William and Williams are two people.
	}
	for _, form := range forms {
		if own := k.names.own[form]; len(own) > 0 {
			return own[0]
		}
		if other := k.names.others[form]; other != nil {
			return other.Animal
		}
	}
	return nil
}

// AddOtherName does nothing if the name is one already.
func (k *Knowledge) AddOtherName(name string, a *Animal) {
	squashed := text.Squash(name)
	if k.names.others[squashed] != nil {
		return
	}
	other := &OtherName{Name: name}
	k.names.others[squashed] = other
	k.PointOtherName(other, a)
	// Among thousands of other names, some short one is a letter away from any word.
	const shortestToMisspell = 6
	if key := text.Key(name); len(key) >= shortestToMisspell {
		k.names.addKey(nameKey{key: key, other: other})
	}
}

// PointOtherName makes other a name of a. An animal that had it must drop it from its list.
func (k *Knowledge) PointOtherName(other *OtherName, a *Animal) {
	other.Animal, a.OtherNames = a, append(a.OtherNames, other)
	k.Unsaved.Names.Add(other)
}

// RemoveOtherName frees the name, and does not retire it.
func (k *Knowledge) RemoveOtherName(other *OtherName) {
	delete(k.names.others, text.Squash(other.Name))
	other.Removed = true
	other.Animal.OtherNames = without(other.Animal.OtherNames, other)
	k.Unsaved.Names.Add(other)
}

// SortedOtherNames returns the other names in alphabetical order.
func (a *Animal) SortedOtherNames() (names []string) {
	for _, other := range a.OtherNames {
		names = append(names, other.Name)
	}
	slices.Sort(names)
	return names
}

// Namesake returns the known animal with which a name ends, as "golden eagle" ends
// with the eagle, or nil. The longest such ending wins.
func (k *Knowledge) Namesake(name string) *Animal {
	for {
		i := strings.IndexAny(name, " -")
		if i < 0 {
			return nil
		}
		name = name[i+1:]
		if a := k.Find(name); a != nil {
			return a
		}
	}
}

// Similar returns the known animal of which an unknown name looks like a
// misspelling. Among equally close animals, it returns the heaviest, or else the oldest.
func (k *Knowledge) Similar(name string, weight func(*Animal) float64) (string, bool) {
	key := text.Key(name)
	length, letters := utf8.RuneCountInString(key), text.LettersOf(key)
	heavier := func(a, than *Animal) bool {
		return cmp.Or(cmp.Compare(weight(a), weight(than)), int(than.Index-a.Index)) > 0
	}
	var best *Animal
	var fewest int
	for i, theirs := range k.names.letters {
		if !letters.MayMisspell(theirs) {
			continue
		}
		known := k.names.keys[i]
		if d := utf8.RuneCountInString(known.key) - length; d > 2 || d < -2 {
			continue
		}
		slips, likely := text.Misspells(key, known.key)
		if !likely {
			continue
		}
		if a := known.means(); a != nil && (best == nil || slips < fewest || slips == fewest && heavier(a, best)) {
			best, fewest = a, slips
		}
	}
	if best == nil {
		return "", false
	}
	return best.Name, true
}

// OtherName returns the other name of this spelling, or nil.
func (k *Knowledge) OtherName(name string) *OtherName { return k.names.others[text.Squash(name)] }
