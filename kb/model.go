package kb

import (
	"cmp"
	"slices"
)

// The model is what the guesser derives from the evidence: for animals and
// questions, the chance that a player says yes. It is a sparse table, with a column
// for each question and a profile for each animal. Where it has no entry, the
// column's mean stands in.
//
// It is never rebuilt as a whole. A game or a lesson redraws the profile of its own
// animal at once, and then a few others in turn. So each change does a small and
// bounded amount of work, counts in the very next game, and needs no goroutine. Only
// the first questions of a game may lag behind those changes; see [memo.noteChange].
type model struct {
	priors []prior // by animal
	// means repeats each column's mean, since a move reads those of most questions and nothing else of them.
	means []float64
	// standings counts the animals of each standing.
	standings [standings]int
	// fields sums, for each bar, over the animals that reach it.
	fields [standings]field

	stale []*animal // to be redrawn before the others
	next  int       // the animal whose turn it is otherwise

	drafts  []draft // by question; all zero between uses
	drafted []int32
}

// set changes the entry that a slot finds, and the slot with it.
func (k *knowledge) set(s *slot, p chance, own bool) {
	q := k.questions[s.question]
	switch {
	case own && !s.own:
		k.move(q, s, int32(q.ownCount))
		q.ownCount++
	case s.own && !own:
		q.ownCount--
		k.move(q, s, int32(q.ownCount))
	}
	q.ownSum += int(p)*count(own) - int(s.chance)*count(s.own)
	k.model.means[q.index] = q.mean()
	s.chance, s.own = p, own
	q.put(s.index, p, len(k.animals))
}

// move has a slot's entry change places with another of its column.
func (k *knowledge) move(q *question, s *slot, to int32) {
	if s.index == to {
		return
	}
	if other := k.animals[q.entries[to].animal].slot(q); other != nil {
		other.index = s.index
	}
	q.entries[s.index], q.entries[to] = q.entries[to], q.entries[s.index]
	s.index = to
}

// A profile is one animal's part of the model.
type profile struct {
	slots []slot // sorted by question
	// alike are the animals most like it, and likenedTo those that count it among theirs.
	alike, likenedTo []neighbour
	searched         basis // of alike
	queued           bool
	wellKnown        bool // when it was last drawn
}

// A slot finds an entry, questions[question].entries[index], and repeats its chance.
// So the table can be read straight through by animal as well as by question.
type slot struct {
	question, index int32
	chance          chance
	own             bool
}

// slot returns nil if there is none.
func (p *profile) slot(q *question) *slot {
	i, found := slices.BinarySearchFunc(p.slots, q.index, func(s slot, q int32) int { return cmp.Compare(s.question, q) })
	if !found {
		return nil
	}
	return &p.slots[i]
}

// entryOf returns a zero slot if there is no entry.
func (k *knowledge) entryOf(a *animal, q *question) slot {
	if s := a.slot(q); s != nil {
		return *s
	}
	return slot{}
}

// chance returns the chance that a player who thinks of a says yes to q.
func (k *knowledge) chance(a *animal, q *question) float64 {
	if e := k.entryOf(a, q); e.chance != 0 {
		return e.chance.float()
	}
	return q.mean()
}

// loadEffort bounds the entries that are read to find similar animals when a file
// is opened. Animals that it leaves out get theirs as games are played.
const loadEffort = 300_000_000

// drawModel derives the whole model, for knowledge that has none yet.
func (k *knowledge) drawModel() {
	for _, a := range k.animals {
		if a.parent == nil {
			k.drawFamily(a)
		}
	}
	effort := 0
	for _, a := range slices.Backward(k.animals) {
		if effort < loadEffort && a.needsNeighbours() {
			effort += k.findNeighbours(a)
		}
	}
	for _, a := range k.animals {
		if len(a.alike)+len(a.likenedTo) > 0 || a.parent != nil && len(a.parent.alike) > 0 {
			k.draw(a)
		}
	}
}

func (k *knowledge) drawFamily(a *animal) {
	k.draw(a)
	for _, kind := range a.kinds {
		k.drawFamily(kind)
	}
}

// update follows a change to what is known of a.
func (k *knowledge) update(a *animal) {
	k.draw(a)
	if a.needsNeighbours() && k.basisFor(a).outgrows(a.searched) {
		k.findNeighbours(a)
		k.draw(a)
	}
	k.outdate(a.kinds...)
}

// outdate has animals redrawn soon.
func (k *knowledge) outdate(animals ...*animal) {
	for _, a := range animals {
		if !a.queued {
			a.queued = true
			k.model.stale = append(k.model.stale, a)
		}
	}
}

// redraw brings up to so many outdated animals up to date, and reports whether more are left.
func (k *knowledge) redraw(limit int) bool {
	m := &k.model
	n := min(limit, len(m.stale))
	for _, a := range m.stale[:n] {
		a.queued = false
		k.draw(a)
	}
	m.stale = m.stale[n:]
	return len(m.stale) > 0
}

// catchUp is redraw, and then updates the animal whose turn it is. That is how
// all learn, in time, of a change in a question's reliability.
func (k *knowledge) catchUp(limit int) {
	k.redraw(limit)
	m := &k.model
	m.next = (m.next + 1) % len(k.animals)
	if a := k.animals[m.next]; !a.removed {
		k.update(a)
	}
}
