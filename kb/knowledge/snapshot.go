package knowledge

import (
	"cmp"
	"slices"
	"strings"

	"sshgames/kb/terms"
)

// Snapshot copies everything, unsorted.
func (k *Knowledge) Snapshot() terms.Snapshot {
	s := terms.Snapshot{Subject: k.Subject, Games: k.Games, Won: k.Won, Tree: make([]terms.Step, 0, 2*k.Root.Leaves), OtherNames: k.OtherNames(), Retired: k.retiredValues()}
	for n := range k.Root.Each {
		s.Tree = append(s.Tree, n.Step())
	}
	for _, l := range k.Lessons {
		s.Lessons = append(s.Lessons, l.Value())
	}
	tallies := 0
	for _, q := range k.Questions {
		tallies += q.Tallies
		if value := q.Value(); !q.Removed && value != (terms.Question{Text: q.Text}) {
			s.Questions = append(s.Questions, value)
		}
	}
	for _, a := range k.Animals {
		value := a.Value()
		value.Teacher = terms.Teacher{}
		if !a.Removed && value != (terms.Animal{Name: a.Name}) {
			s.Animals = append(s.Animals, value)
		}
		for i := range a.Tallies {
			if t := &a.Tallies[i]; t.Fact != terms.NoFact || t.Counts != (Counts{}) {
				s.Evidence = append(slices.Grow(s.Evidence, tallies-len(s.Evidence)), t.evidence(a, k.Questions[t.Question]))
			}
		}
	}
	for _, r := range k.Removals {
		s.Removals = append(s.Removals, r.Removal)
	}
	for _, g := range k.Recent {
		s.Recent = append(s.Recent, k.recentGame(g))
	}
	return s
}

// OtherNames lists all other names, by animal.
func (k *Knowledge) OtherNames() (names []terms.OtherName) {
	for _, other := range k.otherNames {
		names = append(names, terms.OtherName{Name: other.Name, Animal: other.Animal.Name})
	}
	slices.SortFunc(names, func(x, y terms.OtherName) int {
		return cmp.Or(strings.Compare(x.Animal, y.Animal), strings.Compare(x.Name, y.Name))
	})
	return names
}
