package kb

import (
	"math/bits"
	"slices"
)

// maxSuspected bounds the well-known animals that are looked at to choose questions.
const maxSuspected = 256

// A lineup is a sample of the well-known animals, with all their settled answers.
type lineup struct {
	animals []*animal
	answers []division // by question; it may end before the questions do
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
func (d *division) with(answer Fact) *suspects {
	switch answer {
	case Surely:
		return &d.yes
	case SurelyNot:
		return &d.no
	}
	return &d.disputed
}

func (d *division) of(i int) Fact {
	switch {
	case d.yes.has(i):
		return Surely
	case d.no.has(i):
		return SurelyNot
	case d.disputed.has(i):
		return Disputed
	}
	return NoFact
}

// lineup returns a lineup that is valid while the lock is held.
func (k *knowledge) lineup() *lineup {
	if l := k.memo.lineup.Load(); l != nil {
		return l
	}
	l, known := &lineup{answers: make([]division, len(k.questions))}, k.household()
	for i := range min(len(known), maxSuspected) {
		l.add(known[i*max(len(known), maxSuspected)/maxSuspected])
	}
	k.memo.lineup.Store(l)
	return l
}

func (l *lineup) add(a *animal) {
	for i := range a.tallies {
		if t := &a.tallies[i]; t.settled != NoFact {
			l.answers[t.question].with(t.settled).add(len(l.animals))
		}
	}
	l.animals = append(l.animals, a)
}

// resettle follows a change in one settled answer. It needs the write lock.
func (l *lineup) resettle(a *animal, q *question, before, now Fact) {
	place := slices.Index(l.animals, a)
	if place < 0 {
		return
	}
	l.answers = append(l.answers, make([]division, max(int(q.index)+1-len(l.answers), 0))...)
	d := &l.answers[q.index]
	d.with(before).drop(place)
	if now != NoFact {
		d.with(now).add(place)
	}
}
