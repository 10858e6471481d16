package lore

import (
	"cmp"
	"slices"
)

// An Answer is what a card says to a question.
type Answer int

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

// A sheet is a card with all that it inherits and implies.
type sheet struct {
	*Card
	known map[*trait]Answer
}

func (c *Card) sheet() sheet {
	s := sheet{c, make(map[*trait]Answer, 512)}
	for _, g := range library().grades {
		if a := g.of(c); a != Unknown {
			s.known[g.trait] = a
		}
	}
	// A hint yields to all that is stated, even on a card further off.
	var hints []link
	for _, from := range c.lineage {
		var fresh []link
		state := func(l link) {
			denied := func(i link) bool {
				return i.answer == Yes && s.known[i.trait] == No && !slices.Contains(fresh, link{i.trait, No})
			}
			if s.known[l.trait] == Unknown && (l.answer == No || l.kind != nil || !slices.ContainsFunc(l.implies, denied)) {
				s.known[l.trait], fresh = l.answer, append(fresh, l)
			}
		}
		for _, it := range from.items {
			state(it.link)
		}
		for _, t := range from.kinds {
			state(link{t, Yes})
		}
		for i := 0; i < len(fresh); i++ {
			for _, l := range fresh[i].implies {
				if cause := fresh[i]; cause.answer == Yes && l.answer == Yes && cause.relation == l.relation {
					state(l)
				} else if cause.answer != No {
					hints = append(hints, cause)
					break
				}
			}
		}
	}
	for _, strength := range []Answer{Yes, Sometimes} {
		for _, h := range hints {
			s.follow(h, strength)
		}
	}
	return s
}

// follow fills in what a trait implies, as far as that is as sure as strength.
func (s sheet) follow(cause link, strength Answer) {
	for _, l := range cause.implies {
		if l.answer != No {
			l.answer = min(l.answer, cause.answer)
		} else if cause.answer != Yes {
			continue
		}
		if s.known[l.trait] == Unknown && (l.answer == No || l.answer >= strength) {
			s.known[l.trait] = l.answer
		}
		if l.answer != No && s.known[l.trait] == l.answer {
			s.follow(l, strength)
		}
	}
}

// judge answers from what is known, and otherwise decides whether silence means no.
func (s sheet) judge(t *trait) Answer {
	if a := s.known[t]; a != Unknown || len(s.lineage) == 0 {
		return a
	}
	riddle := s.Fact != ""
	switch {
	case t.kind != nil && t.uses == 0 && (riddle || !t.kind.group || len(t.kind.lineage) > 2), t.checked && riddle && !t.common:
		return No
	case slices.ContainsFunc(t.implies, func(l link) bool { return l.answer == Yes && s.judge(l.trait) == No }):
		return No
	case !riddle || t.common:
		return Unknown
	case t.relation == eats || t.relation == eatenBy || t.relation == livesIn:
		// A card names a few of its foods and places. If a wider one holds, this one may.
		return cmp.Or(s.taste(t), onlyNo(len(t.implies) == 0))
	}
	return onlyNo(t.relation != can || len(t.implies) == 0 || len(t.words) > 1)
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
		return library().plays("sort of food", l.words[0]) && s.known[l.trait] >= Sometimes
	}) {
		return Sometimes
	}
	return Unknown
}

// best returns the highest answer that is known for any of some traits.
func (s sheet) best(traits []*trait) (a Answer) {
	for _, t := range traits {
		a = max(a, s.known[t])
	}
	return a
}

// kin says whether the animal is related to another: yes within a family, and no across classes or wide orders.
func (s sheet) kin(other *Card) Answer {
	const family, order = 130, 300 // the most animals in one
	if len(s.lineage) == 0 {
		return Unknown
	}
	for at := other; at == other || at.members-other.members < order; at = at.parents[0] {
		switch {
		case s.isA(at) && at.members-other.members < family, s.known[at.kinds[0]] == Yes && at == other:
			return Yes
		case s.isA(at):
			return Unknown
		case len(at.parents) == 0:
			return No
		}
	}
	return No
}
