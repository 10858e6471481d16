package kb

import (
	"cmp"
	"slices"
)

// MaxCount is the largest count. Counting stops there.
const MaxCount = 1 << 30

// A tally is what is known about one animal and one question. Only pairs that
// have a fact, an answer or a lesson have one.
type tally struct {
	question int32
	fact     Fact
	settled  Fact // what settle makes of the rest
	counts
	// What the lessons say. It is derived from them, and not stored.
	taughtYes, taughtNo int32
}

// counts are players' answers. Yes and no include the weak ones.
type counts struct{ yes, no, probably, probablyNot int32 }

// plus keeps a count between zero and MaxCount. A total that was loaded beyond that
// stays where it is.
func plus[N int | int32](count, more N) N {
	return N(min(max(int64(count)+int64(more), 0), max(int64(count), MaxCount)))
}

func (c *counts) add(more counts) {
	c.yes, c.no = plus(c.yes, more.yes), plus(c.no, more.no)
	c.probably, c.probablyNot = min(plus(c.probably, more.probably), c.yes), min(plus(c.probablyNot, more.probablyNot), c.no)
}

// countsOf returns one reply as counts, or with a sign of -1 what takes it back.
func countsOf(r Reply, sign int32) counts {
	switch r {
	case Yes:
		return counts{yes: sign}
	case No:
		return counts{no: sign}
	case Probably:
		return counts{yes: sign, probably: sign}
	case ProbablyNot:
		return counts{no: sign, probablyNot: sign}
	}
	return counts{}
}

// weights returns how much speaks for yes and for no, beside the fact. A weak answer is half of one.
func (t *tally) weights() (yes, no float64) {
	yes = float64(t.yes) - float64(t.probably)/2 + float64(t.taughtYes)
	no = float64(t.no) - float64(t.probablyNot)/2 + float64(t.taughtNo)
	return yes, no
}

func (t *tally) evidence(a *animal, q *question) Evidence {
	yes, no := t.fact.Votes()
	return Evidence{
		Animal: a.name, Question: q.text, Yes: plus(int(t.yes), yes), No: plus(int(t.no), no),
		Probably: int(t.probably), ProbablyNot: int(t.probablyNot), Fact: t.fact,
	}
}

func (a *animal) findTally(question int32) (int, bool) {
	if last := len(a.tallies) - 1; last < 0 || a.tallies[last].question < question {
		return last + 1, false // which spares a load most of its searches
	}
	return slices.BinarySearchFunc(a.tallies, question, func(t tally, q int32) int { return cmp.Compare(t.question, q) })
}

// tally returns a zero tally if there is none.
func (a *animal) tally(question int32) tally {
	if i, found := a.findTally(question); found {
		return a.tallies[i]
	}
	return tally{question: question}
}

// amend is the one way to change a tally. It keeps the sums over tallies right,
// and notes what must be saved.
func (k *knowledge) amend(a *animal, q *question, change func(*tally)) {
	i, found := a.findTally(q.index)
	if !found {
		a.tallies = slices.Insert(a.tallies, i, tally{question: q.index})
		q.tallies++
	}
	t := &a.tallies[i]
	before := *t
	change(t)
	t.settled = t.settle()
	k.noteDissent(q, &before, -1)
	k.noteDissent(q, t, +1)
	a.heard += int64(t.yes) + int64(t.no) - int64(before.yes) - int64(before.no)
	gained := count(t.fact != NoFact) - count(before.fact != NoFact)
	a.facts, q.facts = a.facts+gained, q.facts+gained

	if t.settled != before.settled {
		a.settled += count(t.settled != NoFact) - count(before.settled != NoFact)
		if l := k.memo.lineup.Load(); l != nil && a.wellKnown {
			l.resettle(a, q, before.settled, t.settled)
		}
	}

	if t.fact != before.fact {
		k.unsaved.animals.add(a)
	}
	if t.counts != before.counts {
		k.unsaved.tallies.add(pair{a, q})
	}
	if *t == (tally{question: q.index}) {
		a.tallies = slices.Delete(a.tallies, i, i+1)
		q.tallies--
	}
}

func (k *knowledge) addCounts(a *animal, q *question, more counts) {
	k.amend(a, q, func(t *tally) { t.add(more) })
}

func (k *knowledge) clearTally(a *animal, q *question) {
	k.amend(a, q, func(t *tally) { *t = tally{question: q.index} })
}

// addGames adds to a count of games and of those won, or takes from them.
func addGames(games, won *int, moreGames, moreWon int) {
	lost := plus(*games-*won, moreGames-moreWon)
	*won = plus(*won, moreWon)
	*games = *won + lost
}

// Disputes returns the evidence on each answer that most others gave differently,
// in the order of the answers. It counts facts and what teachers said too. Call it
// before the game is recorded.
func (b *Base) Disputes(name string, answers []Answer) []Evidence {
	b.mu.RLock()
	defer b.mu.RUnlock()
	a := b.k.find(name)
	if a == nil {
		return nil
	}
	var disputes []Evidence
	for _, answer := range answers {
		q := b.k.question(answer.Question)
		yes, leans := answer.Reply.Leans()
		if q == nil || !leans {
			continue
		}
		t := a.tally(q.index)
		e := t.evidence(a, q)
		e.Question, e.Yes, e.No = answer.Question, e.Yes+int(t.taughtYes), e.No+int(t.taughtNo)
		for asked, said := range a.paths {
			if asked == q && t.fact == NoFact {
				e.Yes, e.No = e.Yes+count(said), e.No+count(!said)
			}
		}
		if yes && e.No > e.Yes || !yes && e.Yes > e.No {
			disputes = append(disputes, e)
		}
	}
	return disputes
}
