package guesser

import (
	"cmp"
	"iter"
	"slices"

	"sshgames/kb/knowledge"
	"sshgames/kb/terms"
)

// A Model is what the guesser derives from the evidence: for animals and
// questions, the chance that a player says yes. It is a sparse table, with a column
// for each question and a profile for each animal. Where it has no entry, the
// column's mean stands in.
//
// It is never rebuilt as a whole. A game or a lesson redraws the profile of its own
// animal at once, and then a few others in turn. So each change does a small and
// bounded amount of work, counts in the very next game, and needs no goroutine. Only
// the first questions of a game may lag behind those changes; see [memo.noteChange].
type Model struct {
	k         *knowledge.Knowledge
	animals   []*profile // with the indexes that the knowledge gives them
	questions []*column
	memo      memo

	priors []prior // by animal
	// means repeats each column's mean, since a move reads those of most questions and nothing else of them.
	means []float64
	// standings counts the animals of each standing.
	standings [standings]int
	// fields sums, for each bar, over the animals that reach it.
	fields [standings]field

	stale []*profile // to be redrawn before the others
	turn  int        // the animal whose turn it is otherwise

	drafts  []draft // by question; all zero between uses
	drafted []int32
}

// set changes the entry that a slot finds, and the slot with it.
func (m *Model) set(s *slot, p chance, own bool) {
	q := m.questions[s.question]
	switch {
	case own && !s.own:
		m.move(q, s, int32(q.ownCount))
		q.ownCount++
	case s.own && !own:
		q.ownCount--
		m.move(q, s, int32(q.ownCount))
	}
	q.ownSum += int(p)*terms.OneIf(own) - int(s.chance)*terms.OneIf(s.own)
	m.means[q.Index] = q.mean()
	s.chance, s.own = p, own
	q.put(s.index, p, len(m.animals))
}

// move has a slot's entry change places with another of its column.
func (m *Model) move(q *column, s *slot, to int32) {
	if s.index == to {
		return
	}
	if other := m.animals[q.entries[to].animal].slot(q); other != nil {
		other.index = s.index
	}
	q.entries[s.index], q.entries[to] = q.entries[to], q.entries[s.index]
	s.index = to
}

// A profile is one animal's part of the model.
type profile struct {
	*knowledge.Animal
	slots []slot // sorted by question
	// alike are the animals most like it, and likenedTo those that count it among theirs.
	alike, likenedTo []neighbour
	searched         basis // of alike
	queued           bool
}

// A slot finds an entry, questions[question].entries[index], and repeats its chance.
// So the table can be read straight through by animal as well as by question.
type slot struct {
	question, index int32
	chance          chance
	own             bool
}

// slot returns nil if there is none.
func (p *profile) slot(q *column) *slot {
	i, found := slices.BinarySearchFunc(p.slots, q.Index, func(s slot, q int32) int { return cmp.Compare(s.question, q) })
	if !found {
		return nil
	}
	return &p.slots[i]
}

// entryOf returns a zero slot if there is no entry.
func (m *Model) entryOf(a *profile, q *column) slot {
	if s := a.slot(q); s != nil {
		return *s
	}
	return slot{}
}

// loadEffort bounds the entries that are read to find similar animals when a file
// is opened. Animals that it leaves out get theirs as games are played.
const loadEffort = 300_000_000

// New derives the whole model.
func New(k *knowledge.Knowledge) *Model {
	m := &Model{k: k}
	m.grow()
	for _, a := range m.animals {
		if a.Parent == nil {
			m.drawFamily(a)
		}
	}
	effort := 0
	for _, a := range slices.Backward(m.animals) {
		if effort < loadEffort && a.needsNeighbours() {
			effort += m.findNeighbours(a)
		}
	}
	for _, a := range m.animals {
		if len(a.alike)+len(a.likenedTo) > 0 || a.Parent != nil && len(m.of(a.Parent).alike) > 0 {
			m.draw(a)
		}
	}
	return m
}

func (m *Model) drawFamily(a *profile) {
	m.draw(a)
	for _, kind := range a.Kinds {
		m.drawFamily(m.of(kind))
	}
}

func (m *Model) of(a *knowledge.Animal) *profile { return m.animals[a.Index] }

// grow makes room for the animals and questions that are new to the knowledge.
func (m *Model) grow() {
	for _, a := range m.k.Animals[len(m.animals):] {
		m.animals, m.priors = append(m.animals, &profile{Animal: a}), append(m.priors, prior{})
	}
	for _, q := range m.k.Questions[len(m.questions):] {
		c := &column{Question: q}
		m.questions, m.means = append(m.questions, c), append(m.means, c.mean())
	}
}

// Known returns for how many animals a question rests on their own evidence.
func (m *Model) Known(q *knowledge.Question) int { return m.questions[q.Index].ownCount }

// Yeses yields those of them for which most players say yes.
func (m *Model) Yeses(q *knowledge.Question) iter.Seq[*knowledge.Animal] {
	return func(yield func(*knowledge.Animal) bool) {
		for _, e := range m.questions[q.Index].ownEntries() {
			if e.chance.float() > 0.5 && !yield(m.k.Animals[e.animal]) {
				return
			}
		}
	}
}
