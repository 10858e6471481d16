package lore

import (
	"cmp"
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

func (a Answer) not() Answer { return [...]Answer{Unknown, Yes, Sometimes, No}[a] }

func (a Answer) and(b Answer) Answer {
	if a == No || b == No {
		return No
	}
	return min(a, b)
}

func (a Answer) or(b Answer) Answer {
	if a == Sometimes || b == Sometimes {
		return max(a, b)
	}
	return a.not().and(b.not()).not()
}

// A claim is a question that has been read, and can be put to any card.
type claim func(sheet) Answer

func both(a, b claim) claim { return func(s sheet) Answer { return a(s).and(b(s)) } }

// negate returns the opposite of a claim, if there is one and it is to be negated.
func negate(c claim, negated bool) claim {
	if c == nil || !negated {
		return c
	}
	return func(s sheet) Answer { return c(s).not() }
}

// A sheet is a card with all that it inherits and implies.
type sheet struct {
	*Card
	known []finding // by the traits' ids
}

// A finding is an answer, and how far up the lineage it came from.
type finding struct {
	answer   Answer
	distance uint8
}

// sheet is kept for the riddle animals, since a hint asks them all.
func (c *Card) sheet() sheet {
	if kept := c.kept.Load(); kept != nil {
		return *kept
	}
	s := c.newSheet()
	if c.Fact != "" {
		c.kept.Store(&s)
	}
	return s
}

func (c *Card) newSheet() sheet {
	s := sheet{c, make([]finding, len(library().traits))}
	var stated []*trait
	state := func(l link, distance uint8) {
		if l.answer != Unknown && s.said(l.trait) == Unknown {
			s.known[l.id], stated = finding{l.answer, distance}, append(stated, l.trait)
		}
	}
	for _, g := range library().grades {
		state(link{g.trait, g.of(c)}, 0)
	}
	for distance, from := range c.lineage {
		for _, it := range from.items {
			state(it.link, uint8(distance))
		}
		for _, t := range from.kinds {
			state(link{t, Yes}, uint8(distance))
		}
	}
	for _, t := range stated {
		// A card that denies the tail denies its group's long tail.
		if f := s.known[t.id]; t.kind == nil && slices.ContainsFunc(t.implies, func(l link) bool {
			return l.answer == Yes && l.relation == t.relation && s.said(l.trait) == No && s.known[l.id].distance < f.distance
		}) {
			s.known[t.id] = finding{No, f.distance}
		}
		s.follow(t)
	}
	return s
}

// follow adds what a trait implies. That prevails only over what a card further off says under the same relation.
func (s sheet) follow(t *trait) {
	cause := s.known[t.id]
	for _, l := range t.implies {
		if cause.answer == No || cause.answer == Sometimes && l.answer == No {
			continue
		}
		old, answer := s.known[l.id], min(l.answer, cause.answer)
		if old.answer == Unknown || answer == Yes && old.answer != Yes && l.relation == t.relation && old.distance > cause.distance {
			s.known[l.id] = finding{answer, cause.distance}
			if answer == Sometimes {
				s.known[l.id] = finding{answer, math.MaxUint8}
			}
			s.follow(l.trait)
		}
	}
}

// said returns what is stated or implied of a trait, which may be nil.
func (s sheet) said(t *trait) Answer {
	if t == nil {
		return Unknown
	}
	return s.known[t.id].answer
}

// judge answers from what is known, and otherwise decides whether silence means no.
func (s sheet) judge(t *trait, by ...*trait) Answer {
	if a := s.said(t); a != Unknown || slices.Contains(by, t) {
		return a
	}
	riddle := s.Fact != ""
	switch {
	case t.checked && riddle && !t.common, t.kind != nil && !t.checked && (riddle || len(t.kind.lineage) > 2):
		return No
	case slices.ContainsFunc(t.implies, func(l link) bool { return l.answer == Yes && s.judge(l.trait, append(by, t)...) == No }):
		return No
	case !riddle || t.common:
		return Unknown
	case t.relation == eats || t.relation == eatenBy || t.relation == livesIn:
		// A card names a few of its foods and places. If a wider one holds, this one may.
		return cmp.Or(s.taste(t), onlyNo(len(t.implies) == 0))
	}
	// So may a way of doing what it does.
	return onlyNo(t.relation != can || len(t.words) == 1 || s.said(library().trait(can, t.words[0])) < Sometimes)
}

func onlyNo(no bool) Answer {
	if no {
		return No
	}
	return Unknown
}

// taste is Sometimes for a food whose whole sort the animal eats, as apples are for one that eats fruit.
func (s sheet) taste(t *trait) Answer {
	if t.relation == eats && slices.ContainsFunc(t.implies, func(l link) bool {
		return library().plays("sort of food", l.words[0]) && s.said(l.trait) >= Sometimes
	}) {
		return Sometimes
	}
	return Unknown
}

// best returns the highest answer that is known for any of some traits.
func (s sheet) best(traits []*trait) (a Answer) {
	for _, t := range traits {
		a = max(a, s.said(t))
	}
	return a
}

// kin says whether the animal is related to another: yes within a family, and no across classes or wide orders.
func (s sheet) kin(other *Card) Answer {
	const family, order = 130, 300 // the most animals in one
	for at := other; at == other || at.members-other.members < order; at = at.parents[0] {
		switch {
		case s.isA(at) && at.members-other.members < family, s.said(at.kinds[0]) == Yes && at == other:
			return Yes
		case s.isA(at):
			return Unknown
		case len(at.parents) == 0:
			return No
		}
	}
	return No
}
