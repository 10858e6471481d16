// Package starter has the built-in animals, and grows a tree from their facts.
package starter

import (
	"embed"
	"errors"
	"fmt"
	"math"

	"sshgames/kb"
	"sshgames/kb/grow"
)

//go:embed facts/*.txt
var files embed.FS

//go:embed facts/superseded.txt
var superseded string

// Edition rises with each release that changes the facts or the questions' estimates.
const Edition = 1

// fileNames are in the order of reading. The questions must come first.
var fileNames = []string{"questions", "hunters", "mammals", "birds", "reptiles", "fish", "invertebrates", "legends"}

func read() (facts, error) {
	p := newParser()
	for _, name := range fileNames {
		path := "facts/" + name + ".txt"
		content, err := files.ReadFile(path)
		if err == nil {
			err = p.file(path, string(content))
		}
		if err != nil {
			return facts{}, err
		}
	}
	return p.finish(), nil
}

// Snapshot returns the built-in animals: a balanced tree, their other names and
// kinds, and a fact for each animal and question.
func Snapshot() (kb.Snapshot, error) {
	f, err := read()
	if err != nil {
		return kb.Snapshot{}, err
	}
	s, err := f.snapshot()
	if err == nil {
		s.Superseded, err = f.supersededIn(superseded)
	}
	return s, err
}

func (f facts) snapshot() (s kb.Snapshot, err error) {
	s.BuiltIn, s.Edition = true, Edition
	s.Questions, s.Evidence = f.questions, make([]kb.Evidence, 0, len(f.animals)*len(f.questions))
	for _, a := range f.animals {
		s.Animals = append(s.Animals, a.Animal)
		for _, name := range a.otherNames {
			s.OtherNames = append(s.OtherNames, kb.OtherName{Name: name, Animal: a.Name})
		}
		for i, q := range f.questions {
			yes, no := a.facts[i].Votes()
			s.Evidence = append(s.Evidence, kb.Evidence{Animal: a.Name, Question: q.Text, Yes: yes, No: no, Fact: a.facts[i]})
		}
	}
	s.Tree, err = f.tree()
	return s, err
}

func (f facts) tree() ([]kb.Step, error) {
	rows := make([]grow.Animal, len(f.animals))
	for i, a := range f.animals {
		rows[i] = grow.Animal{Weight: math.Pow(3, float64(a.Popularity)), Chances: make([]grow.Chance, len(f.questions))}
		for q, fact := range a.facts {
			rows[i].Chances[q] = grow.Chance{Question: q, Yes: chanceOfYes(fact, f.questions[q])}
		}
	}
	nodes, err := grow.Tree(rows, nil)
	if twins := new(grow.TwinsError); errors.As(err, &twins) {
		return nil, fmt.Errorf("no fact tells %s from %s", f.animals[twins.A].Name, f.animals[twins.B].Name)
	}
	steps := make([]kb.Step, len(nodes))
	for i, n := range nodes {
		if n.IsLeaf {
			steps[i].Animal = f.animals[n.Index].Name
		} else {
			steps[i].Question = f.questions[n.Index].Text
		}
	}
	return steps, err
}

func chanceOfYes(fact kb.Fact, q kb.Question) float64 {
	switch fact {
	case kb.Surely:
		return 1 - q.FalseNo
	case kb.SurelyNot:
		return q.FalseYes
	}
	// Whatever the question, a graded fact is less clear than a sure one.
	return 0.5 + (shareOfYes(fact)-0.5)/2
}
