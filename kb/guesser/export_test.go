package guesser

import (
	"testing"

	"sshgames/kb/knowledge"
	"sshgames/kb/terms"
)

// CheckColumns compares the sums and copies of the model with its entries.
func (m *Model) CheckColumns(t *testing.T) {
	t.Helper()
	for _, q := range m.questions {
		sum := 0
		for i, e := range q.entries {
			s := m.entryOf(m.animals[e.animal], q)
			if s.chance != e.chance || s.own != e.own || s.chance != 0 && int(s.index) != i {
				t.Fatalf("entry %d of %q is %+v, but its slot is %+v", i, q.Text, e, s)
			}
			if q.byAnimal != nil && (q.byAnimal[e.animal] != e.chance || (q.ownByAnimal[e.animal] != 0) != e.own) {
				t.Fatalf("entry %d of %q is %+v, but is repeated as %d", i, q.Text, e, q.byAnimal[e.animal])
			}
			sum += int(e.chance) * terms.OneIf(e.own)
		}
		if sum != q.ownSum {
			t.Fatalf("the sum of %q is %d, want %d", q.Text, q.ownSum, sum)
		}
	}
}

// Afresh returns the first move without the memo, and whether the memo may lag behind it.
func (m *Model) Afresh() (step terms.Step, mayLag bool) {
	return m.infer(nil, terms.Trail{}, 3), m.memo.age > 0
}

// Neighbours returns the animals most like a.
func (m *Model) Neighbours(a *knowledge.Animal) (alike []*knowledge.Animal) {
	for _, n := range m.of(a).alike {
		alike = append(alike, n.Animal)
	}
	return alike
}

// Chance returns an entry, or zero for none, and whether it rests on a's own evidence.
func (m *Model) Chance(a *knowledge.Animal, q *knowledge.Question) (yes float64, own bool) {
	s := m.entryOf(m.of(a), m.questions[q.Index])
	return s.chance.float(), s.own
}
