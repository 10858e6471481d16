package treefile

import (
	"fmt"
	"slices"

	"sshgames/internal/text"
	"sshgames/kb"
	"sshgames/kb/grow"
)

// A factTable is what a table says, with each animal and each question once.
type factTable struct {
	animals []tableAnimal
	byName  map[string]int // by text.Key
	asked   []string
}

type tableAnimal struct {
	name  string
	line  int
	facts map[int]kb.Fact // by question
}

func (t *factTable) addAnimal(name string, line int, w *warnings) int {
	if i, known := t.byName[text.Key(name)]; known {
		w.add(line, "an animal is repeated", "%q is on line %d too; the rows are joined", name, t.animals[i].line)
		return i
	}
	if t.byName == nil {
		t.byName = map[string]int{}
	}
	t.byName[text.Key(name)] = len(t.animals)
	t.animals = append(t.animals, tableAnimal{name, line, map[int]kb.Fact{}})
	return len(t.animals) - 1
}

func (t *factTable) addQuestion(question string) int {
	if i := slices.IndexFunc(t.asked, func(q string) bool { return text.Same(q, question) }); i >= 0 {
		return i
	}
	t.asked = append(t.asked, question)
	return len(t.asked) - 1
}

func (t *factTable) set(animal, question int, fact kb.Fact, line int, w *warnings) {
	a := t.animals[animal]
	switch earlier := a.facts[question]; {
	case fact == kb.NoFact:
	case earlier == kb.NoFact || earlier == fact:
		a.facts[question] = fact
	default:
		a.facts[question] = kb.Disputed
		w.add(line, "two answers differ", "%q has two answers to %q, which counts as disputed", a.name, t.asked[question])
	}
}

// snapshot grows a tree. Animals that say yes to the same questions share a place
// in it, where they are left for [terms.Snapshot.StandIn] to tell apart by name.
func (t *factTable) snapshot(w *warnings) (s kb.Snapshot, err error) {
	var rows []grow.Animal
	var alike [][]string // the names for each row
	rowOf := map[string]int{}
	for _, a := range t.animals {
		row, yeses := grow.Animal{Weight: 1}, []int(nil)
		for q, question := range t.asked {
			yes, no := a.facts[q].Votes()
			if yes > no {
				yeses = append(yeses, q)
			}
			if a.facts[q] != kb.NoFact {
				row.Chances = append(row.Chances, grow.Chance{Question: q, Yes: float64(yes) / float64(yes+no)})
				s.Evidence = append(s.Evidence, kb.Evidence{Animal: a.name, Question: question, Yes: yes, No: no, Fact: a.facts[q]})
			}
		}
		key := fmt.Sprint(yeses)
		if i, taken := rowOf[key]; taken {
			w.add(a.line, "no column tells two animals apart", "no column tells %q from %q; both are kept, and players are asked which they mean", a.name, alike[i][0])
			alike[i] = append(alike[i], a.name)
			continue
		}
		rowOf[key], rows, alike = len(rows), append(rows, row), append(alike, []string{a.name})
	}
	nodes, err := grow.Tree(rows, nil)
	for _, n := range nodes {
		if !n.IsLeaf {
			s.Tree = append(s.Tree, kb.Step{Question: t.asked[n.Index]})
			continue
		}
		for i, name := range alike[n.Index] {
			if i < len(alike[n.Index])-1 {
				s.Tree = append(s.Tree, kb.Step{Question: unasked})
			}
			s.Tree = append(s.Tree, kb.Step{Animal: name})
		}
	}
	return s, err
}
