package knowledge

import (
	"slices"
	"strings"

	"sshgames/internal/text"
)

// An OtherName is a further name under which an animal is found.
type OtherName struct {
	Name    string
	Animal  *Animal
	Removed bool
	key     string
}

// A spelling has the letters of a name that an animal has or had, or else of an other name.
// Spellings lie side by side, since a search for a misspelling reads all of them.
type spelling struct {
	letters text.Letters
	own     *Animal
	other   *OtherName
}

// name lets a be found under its name.
func (k *Knowledge) name(a *Animal) {
	squashed := text.Squash(a.Name)
	k.spellings = append(k.spellings, spelling{text.LettersOf(a.Key), a, nil})
	k.AnimalByKey[a.Key], k.looseNames[squashed] = a, append(k.looseNames[squashed], a)
}

func (k *Knowledge) unname(a *Animal) {
	squashed := text.Squash(a.Name)
	delete(k.AnimalByKey, a.Key)
	k.looseNames[squashed] = without(k.looseNames[squashed], a)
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
		if own := k.looseNames[form]; len(own) > 0 {
			return own[0]
		}
		if other := k.otherNames[form]; other != nil {
			return other.Animal
		}
	}
	return nil
}

// AddOtherName does nothing if the name is one already.
func (k *Knowledge) AddOtherName(name string, a *Animal) {
	squashed := text.Squash(name)
	if k.otherNames[squashed] != nil {
		return
	}
	other := &OtherName{Name: name, key: text.Key(name)}
	k.otherNames[squashed] = other
	k.PointOtherName(other, a)
	// Among thousands of other names, some short one is a letter away from any word.
	const shortestToMisspell = 6
	if len(other.key) >= shortestToMisspell {
		k.spellings = append(k.spellings, spelling{text.LettersOf(other.key), nil, other})
	}
}

// PointOtherName makes other a name of a. An animal that had it must drop it from its list.
func (k *Knowledge) PointOtherName(other *OtherName, a *Animal) {
	other.Animal, a.OtherNames = a, append(a.OtherNames, other)
	k.Unsaved.Names.Add(other)
}

// RemoveOtherName frees the name, and does not retire it.
func (k *Knowledge) RemoveOtherName(other *OtherName) {
	delete(k.otherNames, text.Squash(other.Name))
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
// misspelling. Among equally close animals, it returns the heaviest, or else the first.
func (k *Knowledge) Similar(name string, weight func(*Animal) float64) (similar string, ok bool) {
	key := text.Key(name)
	letters := text.LettersOf(key)
	var fewest int
	var heaviest float64
	try := func(a *Animal, known string) {
		slips, likely := text.Misspells(key, known)
		if likely && (!ok || slips < fewest || slips == fewest && weight(a) > heaviest) {
			similar, ok, fewest, heaviest = a.Name, true, slips, weight(a)
		}
	}
	for _, s := range k.spellings {
		switch {
		case !letters.MayMisspell(s.letters):
		case s.other != nil && !s.other.Removed:
			try(s.other.Animal, s.other.key)
		case s.own != nil && !s.own.Removed:
			try(s.own, s.own.Key)
		}
	}
	return similar, ok
}

// OtherName returns the other name of this spelling, or nil.
func (k *Knowledge) OtherName(name string) *OtherName { return k.otherNames[text.Squash(name)] }
