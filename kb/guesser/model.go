package guesser

import (
	"cmp"
	"iter"
	"slices"
	"sync/atomic"

	"sshgames/kb/knowledge"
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

	cardsWanted atomic.Bool

	priors []prior // by animal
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
	s.chance, s.own = p, own
	m.questions[s.question].put(s.index, p, own, len(m.animals))
}

// A profile is one animal's part of the model.
type profile struct {
	*knowledge.Animal
	slots    []slot      // sorted by question
	alike    []neighbour // the animals most like it
	searched basis       // of alike
	queued   bool
	card     reading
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
	m.Grow()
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
		if len(a.alike) > 0 || a.Parent != nil && len(m.of(a.Parent).alike) > 0 {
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

// Grow makes room for the animals and questions that are new to the knowledge.
func (m *Model) Grow() {
	for _, a := range m.k.Animals[len(m.animals):] {
		m.animals, m.priors = append(m.animals, &profile{Animal: a}), append(m.priors, prior{})
	}
	for bar := range m.fields {
		m.fields[bar].members = lengthened(m.fields[bar].members, (len(m.animals)+63)/64)
	}
	for _, q := range m.k.Questions[len(m.questions):] {
		m.questions = append(m.questions, &column{Question: q})
	}
}

// Known returns for how many animals a question rests on their own evidence.
func (m *Model) Known(q *knowledge.Question) int { return m.questions[q.Index].ownCount }

// Yeses yields those of them for which most players say yes.
func (m *Model) Yeses(q *knowledge.Question) iter.Seq[*knowledge.Animal] {
	return func(yield func(*knowledge.Animal) bool) {
		for _, e := range m.questions[q.Index].entries {
			if e.own && e.chance.float() > 0.5 && !yield(m.k.Animals[e.animal]) {
				return
			}
		}
	}
}
