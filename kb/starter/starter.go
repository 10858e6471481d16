// Package starter has the built-in animals, and grows a tree from their facts.
package starter

import (
	"fmt"
	"math"
	"slices"
	"sync"

	"sshgames/kb"
	"sshgames/kb/grow"
)

// Edition rises with each release that changes the facts or the questions' estimates.
const Edition = 1

// facts is the data files as a table.
type facts struct {
	questions  []kb.Question
	byTag      map[string]int // to questions
	animals    []animal
	superseded []kb.Evidence
	tree       []kb.Step
}

type animal struct {
	kb.Animal
	otherNames []string
	facts      []kb.Fact // by question
}

// builtIn is kept, since it is slow to make and takes a byte for each fact.
var builtIn = sync.OnceValues(read)

// Snapshot returns the built-in animals: a balanced tree, their other names and
// kinds, and a fact for each animal and question. The caller may change it.
func Snapshot() (kb.Snapshot, error) {
	f, err := builtIn()
	return f.snapshot(), err
}

func (f facts) snapshot() kb.Snapshot {
	s := kb.Snapshot{
		BuiltIn: true, Edition: Edition,
		Tree: slices.Clone(f.tree), Questions: slices.Clone(f.questions), Superseded: slices.Clone(f.superseded),
		Evidence: make([]kb.Evidence, 0, len(f.animals)*len(f.questions)),
	}
	for _, a := range f.animals {
		s.Animals = append(s.Animals, a.Animal)
		for _, name := range a.otherNames {
			s.OtherNames = append(s.OtherNames, kb.OtherName{Name: name, Animal: a.Name})
		}
		for q, fact := range a.facts {
			yes, no := fact.Votes()
			s.Evidence = append(s.Evidence,
				kb.Evidence{Animal: a.Name, Question: f.questions[q].Text, Yes: yes, No: no, Fact: fact})
		}
	}
	return s
}

// withTree adds the tree. Some fact must tell each animal from every other.
func (f facts) withTree() (facts, error) {
	rows := make([]grow.Animal, len(f.animals))
	for i, a := range f.animals {
		rows[i] = grow.Animal{Weight: math.Pow(3, float64(a.Popularity)), Chances: make([]grow.Chance, len(a.facts))}
		for q, fact := range a.facts {
			rows[i].Chances[q] = grow.Chance{Question: q, Yes: chanceOfYes(fact, f.questions[q])}
		}
	}
	for _, n := range grow.Stated(rows) {
		switch {
		case n.ByName:
			return facts{}, fmt.Errorf("no fact tells %s from those like it", f.animals[n.Index].Name)
		case n.IsLeaf:
			f.tree = append(f.tree, kb.Step{Animal: f.animals[n.Index].Name})
		default:
			f.tree = append(f.tree, kb.Step{Question: f.questions[n.Index].Text})
		}
	}
	return f, nil
}

func chanceOfYes(fact kb.Fact, q kb.Question) float64 {
	switch fact {
	case kb.Surely:
		return 1 - q.FalseNo
	case kb.SurelyNot:
		return q.FalseYes
	}
	// Whatever the question, a graded fact is less clear than a sure one.
	yes, no := fact.Votes()
	return 0.5 + (float64(yes)/float64(yes+no)-0.5)/2
}
