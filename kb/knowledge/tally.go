package knowledge

import (
	"cmp"
	"slices"

	"sshgames/kb/terms"
)

// A Tally is what is known about one animal and one question. Only pairs that
// have a fact, an answer or a lesson have one.
type Tally struct {
	Question int32
	Fact     terms.Fact
	Settled  terms.Fact // what settle makes of the rest
	Counts
	// What the lessons say. It is derived from them, and not stored.
	taughtYes, taughtNo int32
}

// Counts are players' answers. Yes and no include the weak ones.
type Counts struct{ Yes, No, Probably, ProbablyNot int32 }

// Plus keeps a count between zero and MaxCount. A total that was loaded beyond that
// stays where it is.
func Plus[N int | int32](count, more N) N {
	return N(min(max(int64(count)+int64(more), 0), max(int64(count), terms.MaxCount)))
}

// Add keeps each count within its bounds.
func (c *Counts) Add(more Counts) {
	c.Yes, c.No = Plus(c.Yes, more.Yes), Plus(c.No, more.No)
	c.Probably, c.ProbablyNot = min(Plus(c.Probably, more.Probably), c.Yes), min(Plus(c.ProbablyNot, more.ProbablyNot), c.No)
}

// CountsOf returns one reply as counts, or with a sign of -1 what takes it back.
func CountsOf(r terms.Reply, sign int32) Counts {
	switch r {
	case terms.Yes:
		return Counts{Yes: sign}
	case terms.No:
		return Counts{No: sign}
	case terms.Probably:
		return Counts{Yes: sign, Probably: sign}
	case terms.ProbablyNot:
		return Counts{No: sign, ProbablyNot: sign}
	}
	return Counts{}
}

// Weights returns how much speaks for yes and for no, beside the fact. A weak answer is half of one.
func (t *Tally) Weights() (yes, no float64) {
	allYes, allNo := t.Answers()
	return float64(allYes) - float64(t.Probably)/2, float64(allNo) - float64(t.ProbablyNot)/2
}

// Answers returns how many were given each way, in games and in lessons. None counts against a ruling.
func (t *Tally) Answers() (yes, no int) {
	yes, no = int(t.Yes)+int(t.taughtYes), int(t.No)+int(t.taughtNo)
	return yes * terms.OneIf(t.Fact != terms.RuledNo), no * terms.OneIf(t.Fact != terms.RuledYes)
}

func (t *Tally) evidence(a *Animal, q *Question) terms.Evidence {
	yes, no := t.Fact.Votes()
	return terms.Evidence{
		Animal: a.Name, Question: q.Text, Yes: Plus(int(t.Yes), yes), No: Plus(int(t.No), no),
		Probably: int(t.Probably), ProbablyNot: int(t.ProbablyNot), Fact: t.Fact,
	}
}

func (a *Animal) findTally(question int32) (int, bool) {
	if last := len(a.Tallies) - 1; last < 0 || a.Tallies[last].Question < question {
		return last + 1, false // which spares a load most of its searches
	}
	return slices.BinarySearchFunc(a.Tallies, question, func(t Tally, q int32) int { return cmp.Compare(t.Question, q) })
}

// Tally returns a zero tally if there is none.
func (a *Animal) Tally(question int32) Tally {
	if i, found := a.findTally(question); found {
		return a.Tallies[i]
	}
	return Tally{Question: question}
}

// Amend is the one way to change a tally. It keeps the sums over tallies right,
// and notes what must be saved.
func (k *Knowledge) Amend(a *Animal, q *Question, change func(*Tally)) {
	i, found := a.findTally(q.Index)
	if !found {
		a.Tallies = slices.Insert(a.Tallies, i, Tally{Question: q.Index})
		q.Tallies++
	}
	t := &a.Tallies[i]
	before := *t
	change(t)
	if before.Fact.IsRuling() && !t.Fact.IsRuling() && t.Fact != terms.NoFact {
		t.Fact = before.Fact
	}
	switch t.Fact {
	case terms.RuledYes:
		t.No, t.ProbablyNot = 0, 0
	case terms.RuledNo:
		t.Yes, t.Probably = 0, 0
	}
	t.Settled = t.settle()
	k.noteDissent(q, &before, -1)
	k.noteDissent(q, t, +1)
	a.Heard += int64(t.Yes) + int64(t.No) - int64(before.Yes) - int64(before.No)
	gained := terms.OneIf(t.Fact != terms.NoFact) - terms.OneIf(before.Fact != terms.NoFact)
	a.Facts, q.Facts = a.Facts+gained, q.Facts+gained

	a.Settled += terms.OneIf(t.Settled != terms.NoFact) - terms.OneIf(before.Settled != terms.NoFact)

	if t.Fact != before.Fact {
		k.Unsaved.Animals.Add(a)
	}
	if t.Counts != before.Counts {
		k.Unsaved.Tallies.Add(pair{a, q})
	}
	if *t == (Tally{Question: q.Index}) {
		a.Tallies = slices.Delete(a.Tallies, i, i+1)
		q.Tallies--
	}
}

// AddCounts adds answers to a tally, or takes negative ones back.
func (k *Knowledge) AddCounts(a *Animal, q *Question, more Counts) {
	k.Amend(a, q, func(t *Tally) { t.Add(more) })
}

// ClearTally forgets all that was said of a and q.
func (k *Knowledge) ClearTally(a *Animal, q *Question) {
	k.Amend(a, q, func(t *Tally) { *t = Tally{Question: q.Index} })
}

// AddGames adds to a count of games and of those won, or takes from them.
func AddGames(games, won *int, moreGames, moreWon int) {
	lost := Plus(*games-*won, moreGames-moreWon)
	*won = Plus(*won, moreWon)
	*games = *won + lost
}

// Disputes returns the evidence on each answer that most others gave differently,
// in the order of the answers. It counts facts and what teachers said too. Call it
// before the game is recorded.
func (k *Knowledge) Disputes(name string, answers []terms.Answer) []terms.Evidence {
	a := k.Find(name)
	if a == nil {
		return nil
	}
	var disputes []terms.Evidence
	for _, answer := range answers {
		q := k.Question(answer.Question)
		yes, leans := answer.Reply.Leans()
		if q == nil || !leans {
			continue
		}
		t := a.Tally(q.Index)
		e := t.evidence(a, q)
		allYes, allNo := t.Answers()
		e.Question, e.Yes, e.No = answer.Question, e.Yes+allYes-int(t.Yes), e.No+allNo-int(t.No)
		for asked, said := range a.Paths {
			if asked == q && t.Fact == terms.NoFact {
				e.Yes, e.No = e.Yes+terms.OneIf(said), e.No+terms.OneIf(!said)
			}
		}
		if yes && e.No > e.Yes || !yes && e.Yes > e.No {
			disputes = append(disputes, e)
		}
	}
	return disputes
}

// Said is the chance of yes, going only by what has been said of the animal itself.
func (t *Tally) Said() float64 {
	yes, no := t.Weights()
	factYes, factNo := t.Fact.Votes()
	yes, no = yes+float64(factYes), no+float64(factNo)
	return (yes + 1) / (yes + no + 2)
}

// settle returns Surely, SurelyNot or Disputed, or NoFact if the evidence is too weak.
func (t *Tally) settle() terms.Fact {
	const (
		// A fact's votes count double, so that a single player cannot overturn it.
		factSay        = 2
		leastToSettle  = 2
		leastToDispute = 4
		majority       = 0.65
	)
	yes, no := t.Weights()
	factYes, factNo := t.Fact.Votes()
	yes, no = yes+factSay*float64(factYes), no+factSay*float64(factNo)
	switch all := yes + no; {
	case t.Fact.IsRuling():
		return t.Fact.Grade()
	case yes >= leastToSettle && yes >= majority*all:
		return terms.Surely
	case no >= leastToSettle && no >= majority*all:
		return terms.SurelyNot
	case all >= leastToDispute:
		return terms.Disputed
	}
	return terms.NoFact
}
