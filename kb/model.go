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
// bounded amount of work, counts in the very next game, and needs no goroutine.
type model struct {
	priors []prior // by animal
	// standings counts the animals of each standing.
	standings [standings]int

	stale []*animal // to be redrawn before the others
	next  int       // the animal whose turn it is otherwise

	drafts  []draft // by question; all zero between uses
	drafted []int32
}

type column struct {
	entries []entry
	// The sum and number of the entries that rest on their animal's own evidence.
	ownSum, ownCount int
}

type entry struct {
	animal int32
	chance chance
	own    bool // and not taken from similar animals
}

// A chance is a probability in 256ths. Zero marks an entry that is not in use.
type chance uint8

func chanceOf(p float64) chance { return chance(clamp(p*256+0.5, 1, 255)) }

func (c chance) float() float64 { return float64(c) / 256 }

// mean is the chance of yes for an animal of which nothing is known. Most
// questions are true of few animals.
func (c *column) mean() float64 {
	return clamp((float64(c.ownSum)/256+meanPrior*meanWorth)/(float64(c.ownCount)+meanWorth), 0.02, 0.98)
}

func (c *column) set(index int32, p chance, own bool) {
	e := &c.entries[index]
	if e.own {
		c.ownSum, c.ownCount = c.ownSum-int(e.chance), c.ownCount-1
	}
	e.chance, e.own = p, own
	if own {
		c.ownSum, c.ownCount = c.ownSum+int(p), c.ownCount+1
	}
}

// A profile is one animal's part of the model.
type profile struct {
	slots []slot // sorted by question
	// alike are the animals most like it, and likenedTo those that count it among theirs.
	alike, likenedTo []neighbour
	queued           bool
}

// A slot finds an entry: questions[question].entries[index].
type slot struct{ question, index int32 }

func (k *knowledge) entry(s slot) entry { return k.questions[s.question].entries[s.index] }

// entryOf returns a zero entry if there is none.
func (k *knowledge) entryOf(a *animal, q *question) entry {
	i, found := slices.BinarySearchFunc(a.slots, q.index, func(s slot, q int32) int { return cmp.Compare(s.question, q) })
	if !found {
		return entry{}
	}
	return q.entries[a.slots[i].index]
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
	if a.needsNeighbours() {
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
