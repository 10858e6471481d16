package kb

import "math/bits"

// maxSuspected bounds the well-known animals that are looked at to choose questions.
const maxSuspected = 256

// A lineup is a sample of the well-known animals, with all their settled answers.
type lineup struct {
	animals []*animal
	answers []division // by question; shorter than the questions if the last have none
}

// A division is how one question sorts a lineup.
type division struct{ yes, no, disputed suspects }

// suspects is a set of places in a lineup.
type suspects [maxSuspected / 64]uint64

func (s *suspects) add(i int)      { s[i/64] |= 1 << (i % 64) }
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

// lineup returns a lineup that must not be changed.
func (k *knowledge) lineup() *lineup {
	if l := k.memo.lineup.Load(); l != nil {
		return l
	}
	l, known := new(lineup), k.household()
	for i := range min(len(known), maxSuspected) {
		l.add(known[i*max(len(known), maxSuspected)/maxSuspected])
	}
	k.memo.lineup.Store(l)
	return l
}

func (l *lineup) add(a *animal) {
	place := len(l.animals)
	l.animals = append(l.animals, a)
	for i := range a.tallies {
		t := &a.tallies[i]
		if t.settled == NoFact {
			continue
		}
		l.answers = append(l.answers, make([]division, max(int(t.question)+1-len(l.answers), 0))...)
		switch d := &l.answers[t.question]; t.settled {
		case Surely:
			d.yes.add(place)
		case SurelyNot:
			d.no.add(place)
		default:
			d.disputed.add(place)
		}
	}
}
