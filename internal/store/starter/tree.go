package starter

import (
	"fmt"

	"sshgames/kb"
)

// A fact weighs as much as ten players, of whom one slips, so that a few real
// players cannot overturn it and a few dozen can.
var votes = map[kb.Reply]struct{ yes, no int }{kb.Yes: {9, 1}, kb.No: {1, 9}, kb.NotSure: {2, 2}}

// Snapshot returns a balanced tree of the built-in animals, with their facts as
// its evidence.
func Snapshot() (kb.Snapshot, error) {
	f, err := parse(source)
	if err != nil {
		return kb.Snapshot{}, err
	}
	var s kb.Snapshot
	for _, a := range f.animals {
		for i, question := range f.questions {
			v := votes[a.replies[i]]
			s.Evidence = append(s.Evidence, kb.Evidence{Animal: a.name, Question: question, Yes: v.yes, No: v.no})
		}
	}
	s.Tree, err = f.grow(nil, f.animals)
	return s, err
}

// grow appends a tree for the animals. It uses only questions that nobody would
// dispute for any of them, and of those the one that splits them most evenly.
func (f facts) grow(tree []kb.Step, animals []animal) ([]kb.Step, error) {
	if len(animals) == 1 {
		return append(tree, kb.Step{Animal: animals[0].name}), nil
	}
	var best struct {
		question string
		yes, no  []animal
	}
	for i, question := range f.questions {
		var by [3][]animal
		for _, a := range animals {
			by[a.replies[i]] = append(by[a.replies[i]], a)
		}
		if len(by[kb.NotSure]) == 0 && min(len(by[kb.Yes]), len(by[kb.No])) > min(len(best.yes), len(best.no)) {
			best.question, best.yes, best.no = question, by[kb.Yes], by[kb.No]
		}
	}
	if best.question == "" {
		return nil, fmt.Errorf("no clear question tells %s from %s", animals[0].name, animals[1].name)
	}
	tree, err := f.grow(append(tree, kb.Step{Question: best.question}), best.yes)
	if err != nil {
		return nil, err
	}
	return f.grow(tree, best.no)
}
