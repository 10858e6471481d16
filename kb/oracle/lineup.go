package oracle

import (
	"math/bits"

	"sshgames/kb/knowledge"
	"sshgames/kb/terms"
)

// maxSuspected bounds the well-known animals that are looked at to choose questions.
const maxSuspected = 256

// A lineup is a sample of the well-known animals, with all their settled answers.
type lineup struct {
	animals []*knowledge.Animal
	answers []division // by question
}

// A division is how one question sorts a lineup.
type division struct{ yes, no, disputed suspects }

// suspects is a set of places in a lineup.
type suspects [maxSuspected / 64]uint64

func (s *suspects) add(i int)      { s[i/64] |= 1 << (i % 64) }
func (s *suspects) drop(i int)     { s[i/64] &^= 1 << (i % 64) }
func (s *suspects) has(i int) bool { return s[i/64]&(1<<(i%64)) != 0 }

// shared returns how many are in both sets.
func (s *suspects) shared(other *suspects) (n int) {
	for i := range s {
		n += bits.OnesCount64(s[i] & other[i])
	}
	return n
}

func (s *suspects) size() int { return s.shared(s) }

// split returns those that are in another set, and those that are not.
func (s *suspects) split(by *suspects) (in, out suspects) {
	for i := range s {
		in[i], out[i] = s[i]&by[i], s[i]&^by[i]
	}
	return in, out
}

// with returns those who have a settled answer.
func (d *division) with(answer terms.Fact) *suspects {
	switch answer {
	case terms.Surely:
		return &d.yes
	case terms.SurelyNot:
		return &d.no
	}
	return &d.disputed
}

func (d *division) of(i int) terms.Fact {
	switch {
	case d.yes.has(i):
		return terms.Surely
	case d.no.has(i):
		return terms.SurelyNot
	case d.disputed.has(i):
		return terms.Disputed
	}
	return terms.NoFact
}

// lineup returns a lineup that is valid while the lock is held.
func (o *Oracle) lineup() *lineup {
	if l := o.sample.Load(); l != nil {
		return l
	}
	l, known := &lineup{answers: make([]division, len(o.Questions))}, o.Household()
	for i := range min(len(known), maxSuspected) {
		l.animals = append(l.animals, known[i*max(len(known), maxSuspected)/maxSuspected])
		l.note(i)
	}
	o.sample.Store(l)
	return l
}

// note sets all the answers of the animal at a place.
func (l *lineup) note(place int) {
	tallies := l.animals[place].Tallies
	for i := range tallies {
		t := &tallies[i]
		d := &l.answers[t.Question]
		d.yes.drop(place)
		d.no.drop(place)
		d.disputed.drop(place)
		if t.Settled != terms.NoFact {
			d.with(t.Settled).add(place)
		}
	}
}
