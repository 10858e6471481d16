package lore

import (
	"cmp"
	"slices"
	"strings"
)

// question reads plain words as a claim. It returns nil unless it accounts for every word.
func (s *shelf) question(words []string) claim {
	// "Do lions eat it?"
	if n := len(words); n > 3 && words[0] == string(can) && words[n-2] == string(eats) && words[n-1] == "it" {
		words = append([]string{string(eatenBy)}, words[1:n-2]...)
	}
	r := reader{s, words, map[place]bool{}}
	return r.from(place{0, is})
}

// A reader parts a question into clauses.
type reader struct {
	*shelf
	words  []string
	failed map[place]bool
}

// A place is where a clause starts, with the relation that it has unless it names its own.
type place struct {
	at       int
	relation relation
}

// from reads the longest clause after which the rest can be read too.
func (r reader) from(p place) claim {
	if r.failed[p] {
		return nil
	}
	r.failed[p] = true
	rel, words, negated := p.relation, r.words[p.at:], false
	for before := 0; before != len(words); {
		before = len(words)
		if rel, words = cue(rel, words); len(words) > 1 && words[0] == "not" {
			words, negated = words[1:], !negated
		}
	}
	for n := len(words); n > 0; n-- {
		next, rest := place{len(r.words) - len(words) + n, rel}, words[n:]
		joined := len(rest) > 1 && (rest[0] == "and" || rest[0] == "or")
		switch {
		case joined:
			next.at++
		case len(rest) > 1 && rest[0] == "with":
			next = place{next.at + 1, has}
		case len(rest) > 0 && (negated || !r.runsOn(rel, words[:n], rest)):
			continue
		case len(rest) > 0 && (rel == can || rel == has):
			next.relation = is
		}
		first := r.clause(rel, words[:n], len(rest) > 0 && !joined)
		if first == nil {
			continue
		}
		if negated {
			plain := first
			first = func(s sheet) Answer { return plain(s).not() }
		}
		if len(rest) == 0 {
			r.failed[p] = false
			return first
		}
		second := r.from(next)
		if second == nil {
			continue
		}
		r.failed[p] = false
		switch {
		case rest[0] != "or":
			return both(first, second)
		case negated && !slices.Contains(rest, "not"): // neither
			return func(s sheet) Answer { return first(s).and(second(s).not()) }
		}
		return func(s sheet) Answer { return first(s).or(second(s)) }
	}
	return nil
}

// runsOn reports whether two claims may stand side by side: "small brown bird", "swim in rivers", "run fast".
func (r reader) runsOn(rel relation, first, rest []string) bool {
	switch last := first[len(first)-1]; {
	case rel == is:
		// A kind ends a name: a tiger moth is not both a tiger and a moth.
		t := r.trait(is, first...)
		return t == nil || t.kind == nil || t.uses > 0 || len(rest) > 1 && (rest[0] == "in" || r.plays("verb", rest[0]) || r.plays("opener", rest[0]))
	case rel == can:
		return len(first) == 1 && r.plays("roam", last) && (rest[0] == "in" || r.plays("manner", rest[0]))
	case rel == livesIn:
		return len(rest) > 1 && rest[0] == "in" || r.trait(livesIn, rest...) != nil && r.plays("setting", rest[len(rest)-1])
	}
	return false
}

// neighbours are the relations under which a card may have put the same thing.
var neighbours = map[relation][]relation{
	is: {can, knownFor}, can: {is, knownFor, has}, has: {knownFor, is},
	knownFor: {can, has, is}, livesIn: {knownFor},
}

// clause reads one relation and one thing. A clause that leads describes the noun after it, as in "desert animal".
func (s *shelf) clause(rel relation, words []string, leads bool) claim {
	if c := s.comparison(rel, words); c != nil {
		return c
	}
	if words = s.thing(words); len(words) == 0 {
		return nil
	}
	exact := s.trait(rel, words...)
	if last := len(words) - 1; exact == nil && words[last] == "family" && (rel == is || rel == livesIn) {
		rel, words = related, words[:last]
	}
	if rel == related {
		if t := s.trait(is, words...); t != nil && t.kind != nil {
			return func(s sheet) Answer { return s.kin(t.kind) }
		}
		return nil
	}
	if exact == nil && leads && rel == is {
		exact = s.trait(livesIn, words...)
	}
	if exact != nil && (exact.checked || exact.kind != nil || rel == livesIn) {
		return func(s sheet) Answer { return s.judge(exact) }
	}
	var alike []*trait
	for _, r := range neighbours[rel] {
		if t := s.trait(r, words...); t != nil && (t.kind == nil || t.uses > 0) {
			alike, exact = append(alike, t), cmp.Or(exact, t)
		}
	}
	if !leads {
		alike = append(alike, s.containing(rel, words)...)
	}
	rest := s.compound(rel, words)
	if exact == nil && alike == nil {
		return rest
	}
	return func(s sheet) Answer {
		if a := cmp.Or(s.said(exact), s.best(alike)); a != Unknown {
			return a
		}
		if rest != nil {
			return rest(s)
		}
		if exact != nil {
			return s.judge(exact)
		}
		return onlyNo(len(words) > 1 && s.judge(alike[0]) == No)
	}
}

// containing returns the traits that say the same and more: "king of the jungle" for "king".
func (s *shelf) containing(rel relation, words []string) (found []*trait) {
	for _, t := range s.byWord[words[0]] {
		near := t.relation == rel && (len(words) > 1 || rel == has) || t.relation != is && slices.Contains(neighbours[rel], t.relation) && (len(words) > 1 || t.relation == knownFor)
		if near && t.kind == nil && t.uses > 0 && len(t.words) > len(words) && !slices.Contains(t.words, "not") &&
			!slices.ContainsFunc(words, func(w string) bool { return !slices.Contains(t.words, w) }) {
			found = append(found, t)
		}
	}
	return found
}

// compound reads a thing from its parts, for the cards that do not name it whole.
func (s *shelf) compound(rel relation, words []string) claim {
	if len(words) < 2 {
		return nil
	}
	if t := s.trait(is, words[1:]...); rel == is && t != nil && t.kind != nil {
		return s.amongKind(words[0], t)
	}
	if rel != has {
		return nil
	}
	part, adjectives := s.trait(has, words[len(words)-1]), words[:len(words)-1]
	if part == nil || s.plays("colour", words[len(words)-1]) {
		part, adjectives = s.trait(has, words[0]), words[1:]
	}
	if part == nil {
		return nil
	}
	all := claim(func(s sheet) Answer { return s.judge(part) })
	for _, w := range adjectives {
		c := s.describedPart(w, part)
		if c == nil {
			return nil
		}
		all = both(all, c)
	}
	return all
}

// describedPart reads whether a body part, if there is one, is as an adjective says.
func (s *shelf) describedPart(adjective string, part *trait) claim {
	noun := part.words[0]
	named, whole := s.trait(has, adjective, noun), s.trait(is, adjective)
	coat, colour := s.plays("coat", noun), s.plays("colour", adjective)
	notable := s.plays("notable", adjective) || named != nil && named.checked
	number := strings.Trim(adjective, "0123456789") == ""
	if named == nil && whole == nil && !notable && !number {
		return nil
	}
	paired, texture := number && s.plays("paired", noun), s.plays("texture", adjective)
	alike := append(s.containing(has, []string{adjective, noun}), named)
	return func(s sheet) Answer {
		switch a := s.best(alike); {
		case a != Unknown:
			return a
		case coat && whole != nil && (colour || texture || noun == "body"):
			return s.judge(whole)
		case colour:
			return onlyNo(s.judge(whole) == No)
		case paired && s.Fact != "" && s.sizes[legs] <= 4:
			return answerOf(adjective == "2")
		}
		return onlyNo(notable && s.Fact != "" && (named == nil || !named.common))
	}
}
