package guesser

import (
	"math"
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

// lengthened returns s with zeros added, if it is shorter than n.
func lengthened[T comparable](s []T, n int) []T { return append(s, make([]T, max(n-len(s), 0))...) }

// A tally counts up to 15 for each of 64 animals, with a word for each binary digit.
type tally struct{ ones, twos, fours, eights uint64 }

// plus counts one more for some animals. Past 15, it goes on from 8.
func (t tally) plus(animals uint64) tally {
	twos := t.ones & animals
	fours := t.twos & twos
	return tally{t.ones ^ animals, t.twos ^ twos, t.fours ^ fours, t.eights | t.fours&fours}
}

// differences returns the animals whose count is another in the other tally.
func (t tally) differences(other tally) uint64 {
	return (t.ones ^ other.ones) | (t.twos ^ other.twos) | (t.fours ^ other.fours) | (t.eights ^ other.eights)
}

// shortlist returns a belief with no weights yet. Left in it are the animals that the fewest
// answers plainly contradict. It starts afresh at each move, so an animal comes back if later answers
// suit it. Outsiders are picked apart from the rest, so that no number of them can push another off the list.
func (m *Model) shortlist(given knowledge.Replies) *belief {
	b, _ := beliefs.Get().(*belief)
	b.m, b.weight = m, lengthened(b.weight, len(m.animals))
	all, insiders := m.fields[untried].members, m.fields[m.bar()].members
	contradicted := make([]bitset, 0, 64)
	for _, r := range given {
		if yes, leans := r.Leans(); leans {
			contradicted = append(contradicted, m.questions[r.Question].against[terms.OneIf(yes)])
		}
	}
	b.contradictions, b.outsiders = b.contradictions[:0], b.outsiders[:0]
	for word := range all {
		var t tally
		for _, animals := range contradicted {
			if word < len(animals) {
				t = t.plus(animals[word])
			}
		}
		b.contradictions, b.outsiders = append(b.contradictions, t), append(b.outsiders, all[word]&^insiders[word])
	}
	b.pick(enoughInsiders, insiders)
	b.insiders = len(b.left)
	b.pick(enoughOutsiders, b.outsiders)
	return b
}

// pick adds animals to left, the least contradicted first, until there are enough. It takes all of a tie.
func (b *belief) pick(enough int, among bitset) {
	enough += len(b.left)
	var sought tally // the same count for every animal
	for n := 0; n < 16 && len(b.left) < enough; n, sought = n+1, sought.plus(math.MaxUint64) {
		for word, t := range b.contradictions {
			for animals := among[word] &^ t.differences(sought); animals != 0; animals &= animals - 1 {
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
// their own. Each likelihood is taken relative to the usual one, so that animals without an entry keep their weight.
func (b *belief) weigh(q *column, likelihood *[256]float64, usual float64, ownOnly bool) {
	factors, scale := [256]float64{1}, 1/usual
	for c := 1; c < len(factors); c++ {
		factors[c] = scale * likelihood[c]
	}
	weight, chances := b.weight, q.byAnimal
	if ownOnly {
		chances = q.ownByAnimal
	}
	if chances == nil {
		for _, e := range q.entries {
			if e.own || !ownOnly {
				weight[e.animal] *= factors[e.chance]
			}
		}
		return
	}
	for _, i := range b.left {
		if i < len(chances) {
			weight[i] *= factors[chances[i]]
		}
	}
}
