package kb

import (
	"cmp"
	"math"
	"slices"
)

// A draft gathers all that bears on one entry, while its animal is being drawn.
type draft struct {
	used, hasFact   bool
	sharesFact      bool   // with the parent
	inherited       chance // the parent's own, if it shares the fact
	tally           *tally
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

	// These bound how much of the tree counts as evidence on one animal, or a
	// degenerate tree would take memory by the square of its size.
	maxPathSteps, maxPathLeaves = 64, 128
)

// paths yields the questions on the way to a's leaves, each with its answer.
func (a *animal) paths(yield func(q *question, yes bool) bool) {
	for _, leaf := range a.leaves[:min(len(a.leaves), maxPathLeaves)] {
		steps := 0
		for fork, yes := range leaf.above {
			if fork.isUnasked() {
				continue
			}
			if steps++; steps > maxPathSteps {
				break
			}
			if !yield(fork.question, yes) {
				return
			}
		}
	}
}

func (m *model) draft(question int32) *draft {
	d := &m.drafts[question]
	if !d.used {
		d.used = true
		m.drafted = append(m.drafted, question)
	}
	return d
}

// draw works out a's profile and prior afresh.
func (k *knowledge) draw(a *animal) {
	m := &k.model
	k.gather(a)
	sorted := len(a.slots)
	for _, index := range m.drafted {
		d, q := &m.drafts[index], k.questions[index]
		p, own := k.judge(a, q, d)
		switch {
		case d.slot > 0:
			if s := &a.slots[d.slot-1]; s.chance != p || s.own != own {
				k.set(s, p, own)
			}
		case own || p != 0 && len(a.slots) < roomFor:
			a.slots = append(a.slots, slot{question: index, index: int32(len(q.entries))})
			q.entries = append(q.entries, entry{animal: a.index})
			k.set(&a.slots[len(a.slots)-1], p, own)
		}
		*d = draft{}
	}
	if len(a.slots) > sorted {
		slices.SortFunc(a.slots, func(x, y slot) int { return cmp.Compare(x.question, y.question) })
	}
	k.assess(a)
	if known := a.isWellKnown(); known != a.wellKnown {
		a.wellKnown = known
		k.memo.forgetHousehold()
	}
}

// gather fills the drafts for a.
func (k *knowledge) gather(a *animal) {
	m := &k.model
	m.drafts = append(m.drafts, make([]draft, len(k.questions)-len(m.drafts))...)
	m.drafted = m.drafted[:0]
	for i, s := range a.slots {
		m.draft(s.question).slot = int32(i + 1)
	}
	if a.removed {
		return
	}
	for i := range a.tallies {
		t := &a.tallies[i]
		d := m.draft(t.question)
		d.tally, d.hasFact = t, t.fact != NoFact
	}
	for q, yes := range a.paths {
		d := m.draft(q.index)
		d.pathYes, d.pathNo = d.pathYes+count(yes), d.pathNo+count(!yes)
	}
	if a.parent != nil {
		m.inherit(a.parent)
		k.hear(neighbour{a.parent, parentSay}, true)
	}
	for _, n := range a.alike {
		k.hear(n, false)
	}
	for _, n := range a.likenedTo {
		if !slices.ContainsFunc(a.alike, n.is) {
			k.hear(n, false)
		}
	}
}

// inherit notes in the drafts what players have said of the facts that a kind shares
// with its parent.
func (m *model) inherit(parent *animal) {
	for i := range parent.tallies {
		t := &parent.tallies[i]
		if d := &m.drafts[t.question]; d.hasFact && d.tally.fact == t.fact {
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
func (k *knowledge) hear(n neighbour, parent bool) {
	for _, s := range n.slots {
		if (s.own || parent && s.chance != 0) && !k.model.drafts[s.question].hasFact {
			h := &k.model.draft(s.question).hearsay
			h.yes, h.weight = h.yes+n.weight*s.chance.float(), h.weight+n.weight
		}
	}
}

// judge returns the entry that a draft comes to, or zero for none.
func (k *knowledge) judge(a *animal, q *question, d *draft) (p chance, own bool) {
	if a.removed || q.removed {
		return 0, false
	}
	var t tally
	if d.tally != nil {
		t = *d.tally
	}
	yes, no := t.weights()
	var expected, worth float64
	if t.fact != NoFact {
		expected, worth = k.expectFromFact(q, t.fact)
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
		expected, worth = k.expectFromAnswers(q, expected, yes, no), inferredWorth
	}
	return chanceOf(clamp((yes+worth*expected)/(yes+no+worth), leastChance, 1-leastChance)), true
}

// expectFromFact returns the chance of yes that a fact leads one to expect, and how
// many answers that is worth.
func (k *knowledge) expectFromFact(q *question, fact Fact) (expected, worth float64) {
	falseYes, falseNo := k.slips(q)
	switch fact {
	case Surely:
		expected, worth = 1-falseNo, sureWorth
	case SurelyNot:
		expected, worth = falseYes, sureWorth
	case Mostly:
		expected, worth = min(mostlyChance, 1-1.5*falseNo), gradedWorth
	case MostlyNot:
		expected, worth = max(mostlyNotChance, 1.5*falseYes), gradedWorth
	default:
		expected, worth = 0.5, gradedWorth
	}
	return expected, worth
}

// expectFromAnswers applies Bayes' rule to whether the true answer is yes, and
// returns the chance that a player then says so. One answer to a reliable question
// settles it; one to a vague question hardly does.
func (k *knowledge) expectFromAnswers(q *question, before, yes, no float64) float64 {
	falseYes, falseNo := k.slips(q)
	span := 1 - falseYes - falseNo
	truth := clamp((before-falseYes)/span, leastTruth, 1-leastTruth)
	logOdds := math.Log(truth/(1-truth)) + yes*math.Log((1-falseNo)/falseYes) - no*math.Log((1-falseYes)/falseNo)
	return falseYes + span/(1+math.Exp(-logOdds))
}
