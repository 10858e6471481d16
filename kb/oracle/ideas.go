package oracle

import (
	"cmp"
	"slices"

	"sshgames/internal/best"
	"sshgames/kb/knowledge"
)

// Ideas returns at most limit new questions that divide the well-known animals which
// fit the clues. Each is the best to follow those before it, so they differ in subject.
// They are the glossary's questions, in its words.
func (o *Oracle) Ideas(g *Glossary, clues []Clue, limit int) (ideas []string) {
	l := o.lineup()
	groups := []group{o.groupBy(l, clues)}
	dividers := o.shortlist(l, g, groups, clues, max(shortlisted, limit))
	for len(ideas) < limit && len(dividers) > 0 {
		next := slices.MinFunc(dividers, bestFirst)
		if next.gain == 0 {
			break
		}
		if ideas = append(ideas, next.wording); len(ideas) == limit {
			break
		}
		groups = divide(groups, &l.answers[next.Index])
		for i, d := range dividers {
			dividers[i].gain = o.gainOf(d.Question, &l.answers[d.Index], groups)
		}
	}
	return ideas
}

// shortlisted is how many of the best first questions are tried as later ones.
const shortlisted = 32

// A divider is a question, with how evenly it splits some groups.
type divider struct {
	*knowledge.Question
	wording string // in the glossary
	gain    float64
}

func bestFirst(a, b divider) int { return cmp.Compare(b.gain, a.gain) }

// shortlist returns at most limit of the best dividers that are not among the clues.
func (o *Oracle) shortlist(l *lineup, g *Glossary, groups []group, clues []Clue, limit int) []divider {
	kept := make([]divider, 0, min(limit, len(g.Questions)))
	for _, listed := range g.Questions {
		q, asked := o.QuestionOnce(listed.Text), func(c Clue) bool { return c.Question == listed.Text }
		if q == nil {
			continue
		}
		if gain := o.gainOf(q, &l.answers[q.Index], groups); gain > 0 && !slices.ContainsFunc(clues, asked) {
			kept = best.Keep(kept, divider{q, listed.Text, gain}, limit, bestFirst)
		}
	}
	return kept
}

// A group is animals that the questions so far do not tell apart: those that fit the
// clues best, and those that come near.
type group struct {
	best, near suspects
	part       float64 // the weight of one that is near, where one of the best has 1
	total      float64 // the weight of all
}

func newGroup(best, near suspects, part float64) group {
	return group{best, near, part, float64(best.size()) + part*float64(near.size())}
}

// leastSuspected is how many animals a first group has, if there are so many. Fewer
// would soon be told apart, and leave nothing more to ask.
const leastSuspected = 32

func (o *Oracle) groupBy(l *lineup, clues []Clue) (g group) {
	var room, sortedRoom [maxSuspected]float64
	weights := room[:len(l.animals)]
	if len(weights) == 0 {
		return g
	}
	for i := range weights {
		weights[i] = 1
	}
	for _, clue := range clues {
		if i := slices.Index(l.animals, o.Exactly(clue.Missed)); i >= 0 {
			weights[i] = 0
		}
		if q := o.QuestionOnce(clue.Question); q != nil {
			for i := range weights {
				weights[i] *= clue.fit(l.answers[q.Index].of(i))
			}
		}
	}

	sorted := append(sortedRoom[:0], weights...)
	slices.Sort(sorted)
	most := sorted[len(sorted)-1]
	least := min(most*afterContradiction, sorted[max(len(sorted)-leastSuspected, 0)])
	var near float64
	for i, w := range weights {
		switch {
		case w == 0:
		case w >= afterNuance*most:
			g.best.add(i)
		case w >= least:
			g.near.add(i)
			near += w / most
		}
	}
	return newGroup(g.best, g.near, near/float64(max(g.near.size(), 1)))
}

func (g *group) weight(of *suspects) float64 {
	return float64(g.best.shared(of)) + g.part*float64(g.near.shared(of))
}

// gainOf is the larger, the more evenly a question splits the groups. One on which people
// slip counts for less, since its answer misleads them too.
func (o *Oracle) gainOf(q *knowledge.Question, d *division, groups []group) (gain float64) {
	for i := range groups {
		g := &groups[i]
		if yes := g.weight(&d.yes); yes > 0 {
			gain += yes * g.weight(&d.no) / g.total
		}
	}
	if gain == 0 {
		return 0
	}
	falseYes, falseNo := o.Slips(q)
	return gain * (1 - falseYes - falseNo)
}

// divide splits each group into those with a yes and the rest. It leaves out a part
// that is too small to be divided again.
func divide(groups []group, by *division) []group {
	parts := make([]group, 0, 2*len(groups))
	for _, g := range groups {
		bestYes, bestRest := g.best.split(&by.yes)
		nearYes, nearRest := g.near.split(&by.yes)
		parts = append(parts, newGroup(bestYes, nearYes, g.part), newGroup(bestRest, nearRest, g.part))
	}
	return slices.DeleteFunc(parts, func(g group) bool { return g.best.size()+g.near.size() < 2 })
}
