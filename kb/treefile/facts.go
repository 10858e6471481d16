package treefile

import (
	"sshgames/internal/text"
	"sshgames/kb"
	"sshgames/kb/grow"
	"sshgames/kb/knowledge"
)

// A factTable is what a table says, with each animal and each question once.
type factTable struct {
	animals, asked     []string
	lines              []int       // by animal
	facts              [][]kb.Fact // by question, then by animal
	byName, byQuestion index
	known              int // how many facts there are
}

// An index finds texts in a list by their keys.
type index map[string]int

// of returns the place of s in the list, to which it is added if it is new.
func (x *index) of(s string, list *[]string) (i int, isNew bool) {
	if *x == nil {
		*x = index{}
	}
	i, known := (*x)[text.Key(s)]
	if !known {
		i, *list = len(*list), append(*list, s)
		(*x)[text.Key(s)] = i
	}
	return i, !known
}

func (t *factTable) addAnimal(name string, line int, w *warnings) int {
	i, isNew := t.byName.of(name, &t.animals)
	if isNew {
		t.lines = append(t.lines, line)
	} else {
		w.add(line, "a name is repeated", "%q is on line %d too; the rows are joined", name, t.lines[i])
	}
	return i
}

// addQuestion must come after the last addAnimal.
func (t *factTable) addQuestion(question string) int {
	i, isNew := t.byQuestion.of(question, &t.asked)
	if isNew {
		t.facts = append(t.facts, make([]kb.Fact, len(t.animals)))
	}
	return i
}

func (t *factTable) set(animal, question int, fact kb.Fact, line int, w *warnings) {
	switch kept := &t.facts[question][animal]; {
	case fact == kb.NoFact || fact == *kept:
	case *kept == kb.NoFact:
		*kept, t.known = fact, t.known+1
	default:
		*kept = kb.Disputed
		w.add(line, "two answers differ", "%q has two answers to %q, which counts as disputed", t.animals[animal], t.asked[question])
	}
}

func (t *factTable) evidence() []kb.Evidence {
	all := make([]kb.Evidence, 0, t.known)
	for a, name := range t.animals {
		for q, question := range t.asked {
			if fact := t.facts[q][a]; fact != kb.NoFact {
				yes, no := fact.Votes()
				all = append(all, kb.Evidence{Animal: name, Question: question, Yes: yes, No: no, Fact: fact})
			}
		}
	}
	return all
}

// tree puts no animal under an answer that the table does not give for it. Those that
// no question tells apart are left for [terms.Snapshot.StandIn] to ask for by name.
func (t *factTable) tree(w *warnings) (steps []kb.Step) {
	rows := make([]grow.Animal, len(t.animals))
	for a := range rows {
		rows[a].Weight = 1
		for q := range t.asked {
			if yes, no := t.facts[q][a].Votes(); yes != no {
				rows[a].Chances = append(rows[a].Chances, grow.Chance{Question: q, Yes: float64(yes) / float64(yes+no)})
			}
		}
	}
	batches := 0
	for _, n := range grow.Stated(rows) {
		switch {
		case n.IsLeaf:
			steps = append(steps, kb.Step{Animal: t.animals[n.Index]})
		case n.ByName:
			steps = append(steps, kb.Step{Question: unasked})
			w.add(t.lines[n.Index], "no column tells one from the others", "no column tells %q from those like it; it is kept, and asked for by name", t.animals[n.Index])
		case n.Apart:
			batches++
			steps = append(steps, kb.Step{Question: knowledge.Batch(batches)})
		default:
			steps = append(steps, kb.Step{Question: t.asked[n.Index]})
		}
	}
	return steps
}
