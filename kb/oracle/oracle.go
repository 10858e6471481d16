package oracle

import (
	"slices"
	"sync/atomic"

	"sshgames/kb/guesser"
	"sshgames/kb/knowledge"
)

// An Oracle answers from knowledge, and changes none of it.
type Oracle struct {
	*knowledge.Knowledge
	model *guesser.Model
	// Readers fill these two, and a writer mends or empties them.
	known    atomic.Pointer[[]*knowledge.Animal]
	sample   atomic.Pointer[lineup]
	changes  int // since they were emptied
	meanings meanings
}

// New returns an oracle that has worked nothing out yet.
func New(k *knowledge.Knowledge, m *guesser.Model) *Oracle { return &Oracle{Knowledge: k, model: m} }

// Forget must follow every edit.
func (o *Oracle) Forget() {
	o.known.Store(nil)
	o.sample.Store(nil)
	o.changes = 0
}

// Follow must follow every game or lesson that has become evidence on a.
func (o *Oracle) Follow(a *knowledge.Animal) {
	// Evidence on a may also make another animal's name that of a class, but only slowly.
	const animalsAChange = 32
	o.changes++
	known := o.known.Load()
	if o.changes > len(o.Animals)/animalsAChange || known != nil && o.fitsARiddle(a) != slices.Contains(*known, a) {
		o.Forget()
	}
	if l := o.sample.Load(); l != nil {
		l.answers = append(l.answers, make([]division, len(o.Questions)-len(l.answers))...)
		if place := slices.Index(l.animals, a); place >= 0 {
			l.note(place)
		}
	}
}

func (o *Oracle) fitsARiddle(a *knowledge.Animal) bool {
	return isWellKnown(a) && o.classQuestion(a) == nil
}
