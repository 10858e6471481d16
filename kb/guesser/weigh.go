package guesser

import (
	"math/bits"

	"sshgames/kb/knowledge"
	"sshgames/kb/terms"
)

// A bitset is a set of animals, by index.
type bitset []uint64

func (s *bitset) put(animal int32, in bool) {
	word, bit := int(animal/64), animal%64
	*s = lengthened(*s, word+1)
	(*s)[word] = (*s)[word]&^(1<<bit) | uint64(terms.OneIf(in))<<bit
}

func (s bitset) has(animal int) bool { return s[animal/64]>>(animal%64)&1 != 0 }

// lengthened returns s with zeros added, if it is shorter than n.
func lengthened[T comparable](s []T, n int) []T { return append(s, make([]T, max(n-len(s), 0))...) }

// A tally counts up to 15 for each of 64 animals, with a word for each binary digit.
type tally [4]uint64

// add counts one more for some animals. Past 15, it goes on from 8.
func (t *tally) add(animals uint64) {
	twos := t[0] & animals
	fours := t[1] & twos
	t[0], t[1], t[2], t[3] = t[0]^animals, t[1]^twos, t[2]^fours, t[3]|t[2]&fours
}

// at returns the animals whose count is n.
func (t *tally) at(n uint64) uint64 {
	return (t[0] ^ (n&1 - 1)) & (t[1] ^ (n>>1&1 - 1)) & (t[2] ^ (n>>2&1 - 1)) & (t[3] ^ (n>>3&1 - 1))
}

// shortlist returns a belief with no weights yet. Left in it are the animals that the fewest
// answers plainly contradict. It starts afresh at each move, so an animal comes back if later answers
// suit it. Outsiders are picked apart from the rest, so that no number of them can push another off the list.
func (m *Model) shortlist(given knowledge.Replies) *belief {
	b, _ := beliefs.Get().(*belief)
	b.m, b.weight = m, lengthened(b.weight, len(m.animals))
	all, insiders := m.fields[untried].members, m.fields[m.bar()].members
	b.contradictions = lengthened(b.contradictions[:0], len(all))
	for _, r := range given {
		if yes, leans := r.Leans(); leans {
			for i, animals := range m.questions[r.Question].against[terms.OneIf(yes)] {
				b.contradictions[i].add(animals)
			}
		}
	}
	b.pick(enoughInsiders, func(word int) uint64 { return insiders[word] })
	b.insiders = len(b.left)
	b.pick(enoughOutsiders, func(word int) uint64 { return all[word] &^ insiders[word] })
	return b
}

// pick adds animals to left, the least contradicted first, until there are enough. It takes all of a tie.
func (b *belief) pick(enough int, among func(word int) uint64) {
	enough += len(b.left)
	for n := uint64(0); n < 16 && len(b.left) < enough; n++ {
		for word := range b.contradictions {
			for animals := b.contradictions[word].at(n) & among(word); animals != 0; animals &= animals - 1 {
				b.left = append(b.left, 64*word+bits.TrailingZeros64(animals))
			}
		}
	}
}

// likelihoods holds the likelihood of each reply at each chance.
var likelihoods = func() (table [terms.Close][256]float64) {
	for r := range table {
		for c := range table[r] {
			table[r][c] = terms.Likelihood(terms.Reply(r), chance(c).float())
		}
	}
	return table
}()

// weigh applies Bayes' rule for one question to the animals in left, or only to those whose entry is
// their own. Each likelihood is taken relative to the usual one, so that animals without an entry need no work.
func (b *belief) weigh(q *column, likelihood *[256]float64, usual float64, ownOnly bool) {
	weight, scale := b.weight, 1/usual
	if q.byAnimal == nil {
		for _, e := range q.entries {
			if e.own || !ownOnly && e.chance != 0 {
				weight[e.animal] *= scale * likelihood[e.chance]
			}
		}
		return
	}
	for _, i := range b.left {
		if i < len(q.byAnimal) && q.byAnimal[i] != 0 && (!ownOnly || q.own.has(i)) {
			weight[i] *= scale * likelihood[q.byAnimal[i]]
		}
	}
}
