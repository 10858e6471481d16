package guesser

import (
	"cmp"
	"math"
	"slices"

	"sshgames/kb/knowledge"
	"sshgames/kb/terms"
)

// A draft gathers all that bears on one entry, while its animal is being drawn.
type draft struct {
	used, hasFact   bool
	sharesFact      bool   // with the parent
	inherited       chance // the parent's own, if it shares the fact
	tally           *knowledge.Tally
	slot            int32 // the index of the present one, plus one
	pathYes, pathNo int
	hearsay         hearsay
}

// hearsay is what is known of similar animals.
type hearsay struct{ yes, weight float64 }

// chance is the chance of yes by hearsay, which leans towards the mean as far as it is weak.
func (h hearsay) chance(mean float64) float64 {
	return (h.yes + meanSay*mean) / (h.weight + meanSay)
}

const (
	// Hearsay gets an entry only if it differs from the mean by noteworthy, and
	// only while the animal has room. That keeps a large tree's model sparse.
	noteworthy = 0.03
	roomFor    = 600
)

func (m *Model) draft(question int32) *draft {
	d := &m.drafts[question]
	if !d.used {
		d.used = true
		m.drafted = append(m.drafted, question)
	}
	return d
}

// draw works out a's profile and prior afresh.
func (m *Model) draw(a *profile) {
	m.gather(a)
	sorted := len(a.slots)
	a.slots = slices.Grow(a.slots, max(min(len(m.drafted), roomFor)-sorted, 0))
	for _, index := range m.drafted {
		d, q := &m.drafts[index], m.questions[index]
		p, own := m.judge(a, q, d)
		switch {
		case d.slot > 0:
			if s := &a.slots[d.slot-1]; s.chance != p || s.own != own {
				m.set(s, p, own)
			}
		case own || p != 0 && len(a.slots) < roomFor:
			a.slots = append(a.slots, slot{question: index, index: int32(len(q.entries))})
			q.entries = append(q.entries, entry{animal: a.Index})
			m.set(&a.slots[len(a.slots)-1], p, own)
		}
		*d = draft{}
	}
	if len(a.slots) > sorted {
		slices.SortFunc(a.slots, func(x, y slot) int { return cmp.Compare(x.question, y.question) })
	}
	m.assess(a)
}

// gather fills the drafts for a.
func (m *Model) gather(a *profile) {
	m.drafts = lengthened(m.drafts, len(m.questions))
	m.drafted = m.drafted[:0]
	for i, s := range a.slots {
		m.draft(s.question).slot = int32(i + 1)
	}
	if a.Removed {
		return
	}
	for i := range a.Tallies {
		t := &a.Tallies[i]
		d := m.draft(t.Question)
		d.tally, d.hasFact = t, t.Fact != terms.NoFact
	}
	for q, yes := range a.Paths {
		d := m.draft(q.Index)
		d.pathYes, d.pathNo = d.pathYes+terms.OneIf(yes), d.pathNo+terms.OneIf(!yes)
	}
	if a.Parent != nil {
		m.inherit(m.of(a.Parent))
		m.hear(neighbour{m.of(a.Parent), parentSay}, true)
	}
	if len(a.card.answers) > 0 && a.card.name == a.Name {
		m.hearCard(a)
	}
	for _, n := range a.alike {
		m.hear(n, false)
	}
}

// inherit notes in the drafts what players have said of the facts that a kind shares
// with its parent.
func (m *Model) inherit(parent *profile) {
	for i := range parent.Tallies {
		t := &parent.Tallies[i]
		if d := &m.drafts[t.Question]; d.hasFact && d.tally.Fact == t.Fact {
			d.sharesFact = true
		}
	}
	for _, s := range parent.slots {
		if d := &m.drafts[s.question]; d.sharesFact && s.own {
			d.inherited = s.chance
		}
	}
}

// hear adds what is known of a neighbour to the drafts. Only a parent passes on its
// own hearsay too.
func (m *Model) hear(n neighbour, parent bool) {
	for _, s := range n.slots {
		if (s.own || parent && s.chance != 0) && !m.drafts[s.question].hasFact {
			h := &m.draft(s.question).hearsay
			h.yes, h.weight = h.yes+n.weight*s.chance.float(), h.weight+n.weight
		}
	}
}

// judge returns the entry that a draft comes to, or zero for none.
func (m *Model) judge(a *profile, q *column, d *draft) (p chance, own bool) {
	if a.Removed || q.Removed {
		return 0, false
	}
	var t knowledge.Tally
	if d.tally != nil {
		t = *d.tally
	}
	yes, no := t.Weights()
	var expected, worth float64
	if t.Fact != terms.NoFact {
		expected, worth = m.expectFromFact(q, t.Fact.Grade())
		if d.inherited != 0 {
			expected = d.inherited.float()
		}
	} else {
		// A path repeats what was said, so it counts only where nothing else does.
		if yes+no == 0 {
			yes, no = float64(d.pathYes), float64(d.pathNo)
		}
		mean := q.mean()
		expected = d.hearsay.chance(mean)
		if yes+no == 0 && math.Abs(expected-mean) < noteworthy {
			return 0, false
		} else if yes+no == 0 {
			return chanceOf(expected), false
		}
		expected, worth = m.expectFromAnswers(q, expected, yes, no), inferredWorth
	}
	return chanceOf(clamp((yes+worth*expected)/(yes+no+worth), leastChance, 1-leastChance)), true
}

// expectFromFact returns the chance of yes that a fact leads one to expect, and how
// many answers that is worth.
func (m *Model) expectFromFact(q *column, fact terms.Fact) (expected, worth float64) {
	falseYes, falseNo := m.slips(q)
	worth = gradedWorth
	if fact == terms.Surely || fact == terms.SurelyNot {
		worth = sureWorth
	}
	truth := [...]float64{terms.MostlyNot: mostlyNotTrue, terms.Disputed: disputedTrue, terms.Mostly: mostlyTrue, terms.Surely: 1}[fact]
	return falseYes + truth*(1-falseYes-falseNo), worth
}

// expectFromAnswers applies Bayes' rule to whether the true answer is yes, and
// returns the chance that a player then says so. One answer to a reliable question
// settles it; one to a vague question hardly does.
func (m *Model) expectFromAnswers(q *column, before, yes, no float64) float64 {
	falseYes, falseNo := m.slips(q)
	span := 1 - falseYes - falseNo
	truth := clamp((before-falseYes)/span, leastTruth, 1-leastTruth)
	logOdds := math.Log(truth/(1-truth)) + yes*math.Log((1-falseNo)/falseYes) - no*math.Log((1-falseYes)/falseNo)
	return falseYes + span/(1+math.Exp(-logOdds))
}

// slips returns the chances of a yes where the answer is no, and of the reverse.
func (m *Model) slips(q *column) (falseYes, falseNo float64) {
	falseYes, falseNo = m.k.Slips(q.Question)
	return falseYes, min(falseNo+overlooked, 0.5)
}
