package lore

import (
	"math"
	"slices"
)

// An Answer is what a card says to a question.
type Answer uint8

// The answers.
const (
	Unknown Answer = iota
	No
	Sometimes
	Yes
)

func (a Answer) String() string { return [...]string{"unknown", "no", "sometimes", "yes"}[a] }

func answerOf(yes bool) Answer {
	if yes {
		return Yes
	}
	return No
}

func onlyNo(no bool) Answer {
	if no {
		return No
	}
	return Unknown
}

func (a Answer) not() Answer { return [...]Answer{Unknown, Yes, Sometimes, No}[a] }

func (a Answer) and(b Answer) Answer {
	if a == No || b == No {
		return No
	}
	return min(a, b)
}

func (a Answer) or(b Answer) Answer {
	if max(a, b) == No {
		return min(a, b)
	}
	return max(a, b)
}

// A claim is a question that has been read, and can be put to any card.
type claim func(*Card) Answer

func both(a, b claim) claim { return func(c *Card) Answer { return a(c).and(b(c)) } }

// negate returns the opposite of a claim, if there is one and it is to be negated.
func negate(a claim, negated bool) claim {
	if a == nil || !negated {
		return a
	}
	return func(c *Card) Answer { return a(c).not() }
}

// findings hold all that a card states, inherits and implies, by the traits' ids.
type findings map[int32]finding

// A finding is an answer, and how far up the lineage it came from.
type finding struct {
	answer   Answer
	distance uint8
}

func (c *Card) infer(grades []grade) findings {
	known := findings{}
	var stated []*trait
	state := func(l link, distance int) {
		if l.answer != Unknown && known[l.id].answer == Unknown {
			known[l.id], stated = finding{l.answer, uint8(distance)}, append(stated, l.trait)
		}
	}
	for _, g := range grades {
		state(link{g.trait, g.of(c)}, 0)
	}
	for distance, from := range c.lineage {
		for _, it := range from.items {
			state(it.link, distance)
		}
		for _, t := range from.kinds {
			state(link{t, Yes}, distance)
		}
	}
	for _, t := range stated {
		// A card that denies the tail denies its group's long tail.
		if f := known[t.id]; t.kind == nil && slices.ContainsFunc(t.implies, func(l link) bool {
			return l.answer == Yes && l.relation == t.relation && known[l.id].answer == No && known[l.id].distance < f.distance
		}) {
			known[t.id] = finding{No, f.distance}
		}
		known.follow(t)
	}
	return known
}

// follow adds what a trait implies. That prevails only over what a card further off says under the same relation.
func (known findings) follow(t *trait) {
	cause := known[t.id]
	for _, l := range t.implies {
		if cause.answer == No || cause.answer == Sometimes && l.answer == No {
			continue
		}
		old, f := known[l.id], finding{min(l.answer, cause.answer), cause.distance}
		if f.answer == Sometimes {
			f.distance = math.MaxUint8
		}
		nearer := l.relation == t.relation && f.distance < old.distance
		if old.answer == Unknown || nearer && f.answer == Yes && old.answer != Yes {
			known[l.id] = f
			known.follow(l.trait)
		}
	}
}

// said returns the highest answer that is stated or implied for any of some traits, which may be nil.
func (c *Card) said(traits ...*trait) (a Answer) {
	known := c.findings()
	for _, t := range traits {
		if t != nil {
			a = max(a, known[t.id].answer)
		}
	}
	return a
}

// judge answers from what is known, and otherwise decides whether silence means no. It came to t by way of some traits.
func (c *Card) judge(t *trait, by ...*trait) Answer {
	if a := c.said(t); a != Unknown || slices.Contains(by, t) {
		return a
	}
	denied := func(l link) bool { return l.answer == Yes && c.judge(l.trait, append(by, t)...) == No }
	eatenSort := func(l link) bool { return c.said(l.trait) >= Sometimes && library().plays("sort of food", l.words[0]) }
	switch {
	case t.checked && c.full() && !t.common,
		t.kind != nil && !t.checked && (c.full() || len(t.kind.lineage) > 2),
		slices.ContainsFunc(t.implies, denied):
		return No
	case !c.full() || t.common:
		return Unknown
	case t.relation == eats && slices.ContainsFunc(t.implies, eatenSort): // apples, for one that eats fruit
		return Sometimes
	case t.relation == eats || t.relation == eatenBy || t.relation == livesIn:
		// A card names a few of its foods and places. If a wider one holds, this one may.
		return onlyNo(len(t.implies) == 0)
	}
	// So may a way of doing what it does.
	return onlyNo(t.relation != can || len(t.words) == 1 || c.said(library().trait(can, t.words[0])) < Sometimes)
}

// kin says whether the animal is related to another: yes within a family, and no across classes or wide orders.
func (c *Card) kin(other *Card) Answer {
	const family, order = 130, 300 // the most animals in one
	for at := other; at == other || at.members-other.members < order; at = at.parents[0] {
		switch {
		case c.isA(at) && at.members-other.members < family, c.said(at.kinds[0]) == Yes && at == other:
			return Yes
		case c.isA(at):
			return Unknown
		case len(at.parents) == 0:
			return No
		}
	}
	return No
}
