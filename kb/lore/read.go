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
	r := reader{s, words, map[place]claim{}}
	return r.from(place{0, is})
}

// A reader parts a question into clauses.
type reader struct {
	*shelf
	words []string
	read  map[place]claim
}

// A place is where a clause starts, with the relation that it has unless it names its own.
type place struct {
	at       int
	relation relation
}

// from reads the longest clause after which the rest can be read too.
func (r reader) from(p place) claim {
	c, ok := r.read[p]
	if !ok {
		c = r.clauses(p.relation, r.words[p.at:])
		r.read[p] = c
	}
	return c
}

func (r reader) clauses(rel relation, words []string) claim {
	rel, words, negated := cue(rel, words)
	for n := len(words); n > 0; n-- {
		joint, next := r.joint(rel, words[:n], words[n:])
		if n < len(words) && (joint == "" || negated && next.at == len(r.words)-len(words)+n) {
			continue
		}
		plain := r.clause(rel, words[:n], joint == "describes")
		if plain == nil {
			continue
		}
		first := plain
		if negated {
			first = func(s sheet) Answer { return plain(s).not() }
		}
		if n == len(words) {
			return first
		}
		// "Does it eat berries and hibernate?" goes back to its first verb.
		second := r.from(next)
		if second == nil && (words[n] == "and" || words[n] == "or") {
			second = r.from(place{next.at, can})
		}
		switch {
		case second == nil:
		case joint != "or":
			return both(first, second)
		case negated && !slices.Contains(words[n:], "not"): // neither
			return func(s sheet) Answer { return first(s).and(second(s).not()) }
		default:
			return func(s sheet) Answer { return first(s).or(second(s)) }
		}
	}
	return nil
}

// joint says how the rest of a question is tied to its first words, if it can be, and where it starts.
func (r reader) joint(rel relation, first, rest []string) (joint string, next place) {
	if len(rest) == 0 {
		return "", next
	}
	at, more := len(r.words)-len(rest), len(rest) > 1
	t := r.trait(rel, r.thing(first)...)
	listed := slices.IndexFunc(rest, func(w string) bool { return w == "and" || w == "or" })
	switch w := rest[0]; {
	case listed == 0 && more:
		return w, place{at + 1, rel}
	case more && w == "that" && rel == is:
		return "and", place{at + 1, can}
	case more && w == "with" && (rel == is || rel == has):
		return "and", place{at + 1, has}
	case more && (w == string(can) || w == string(is) && rel != has) && first[len(first)-1] != "that",
		more && rel == is && (w == "in" || r.plays("verb", w)),
		more && rel == livesIn && w == "in":
		return "and", place{at, rel}
	case r.plays("tie", w):
	case listed > 0 && t != nil && (rel != is || t.kind != nil), rel == is && listed > 0 && rest[listed] == "or" && r.plays("colour", w):
		return rest[listed], place{at, rel} // a list, whose commas are lost
	case rel == is && (t == nil || t.kind == nil || t.uses > 0 || r.plays("roam", first[0])), // a tiger moth is no tiger
		rel == livesIn && r.plays("setting", rest[len(rest)-1]):
		return "describes", place{at, rel}
	}
	return "", next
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
	if c := s.placed(rel, words); c != nil {
		return c
	}
	words = s.sound(rel, s.thing(words))
	if len(words) == 0 || rel != knownFor && (slices.Contains(words, "and") || slices.Contains(words, "or")) {
		return nil
	}
	if i := slices.Index(words, "only"); i >= 0 {
		return s.only(rel, slices.Delete(words, i, i+1))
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
	if leads && rel == is && s.plays("roam", words[0]) {
		exact = s.trait(can, words...)
	} else if leads && exact == nil {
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

// sound takes "go moo" and "make a honking noise" for the sounds themselves.
func (s *shelf) sound(rel relation, words []string) []string {
	if rel == can && len(words) > 1 && (words[0] == "go" || words[0] == "make") {
		rest := slices.DeleteFunc(slices.Clone(words[1:]), func(w string) bool { return s.plays("noise", w) })
		if t := s.trait(can, rest...); t != nil && t.sound {
			return rest
		}
	}
	return words
}

// placed reads "a hump on its back" as a hump, for the things that are always in such a place.
func (s *shelf) placed(rel relation, words []string) claim {
	i := slices.Index(words, "in")
	if rel != has || i < 1 || i != len(words)-2 || !s.plays("on "+words[i+1], words[i-1]) {
		return nil
	}
	return s.clause(has, words[:i], false)
}

// only reads "only in Australia" and "all black".
func (s *shelf) only(rel relation, words []string) claim {
	role := "continent"
	if rel != livesIn {
		rel, role = is, "colour"
	}
	t := s.trait(rel, words...)
	if t == nil || rel == is && !s.plays(role, strings.Join(words, " ")) {
		return nil
	}
	whole := s.plays(role, strings.Join(words, " ")) || s.plays("island", strings.Join(words, " "))
	return func(c sheet) Answer {
		a := c.judge(t)
		for other, f := range c.known {
			if f.answer == Yes && other != t && other.relation == rel && s.plays(role, strings.Join(other.words, " ")) && !slices.Contains(t.implies, link{other, Yes}) &&
				(whole || len(t.implies) > 0 && s.plays(role, strings.Join(t.implies[0].words, " "))) {
				return No
			}
		}
		if whole && c.Fact != "" {
			return a
		}
		return onlyNo(a == No)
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
	if verb := s.trait(can, words[0]); rel == can && verb != nil && s.plays("roam", words[0]) {
		// What swims, and lives in rivers, swims in rivers.
		how := s.trait(livesIn, words[1:]...)
		if s.plays("manner", words[1]) {
			how = s.trait(is, words[1:]...)
		}
		if how != nil {
			return func(s sheet) Answer { return s.judge(verb).and(s.judge(how)) }
		}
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
	adjective = cmp.Or(map[string]string{"huge": "big", "tiny": "small"}[adjective], adjective)
	named, whole := s.trait(has, adjective, noun), s.trait(is, adjective)
	coat, colour := s.plays("coat", noun), s.plays("colour", adjective)
	notable := s.plays("notable", adjective) && s.plays("noted", noun) || named != nil && named.checked
	number := strings.Trim(adjective, "0123456789") == ""
	if named == nil && whole == nil && !s.plays("notable", adjective) && !number {
		return nil
	}
	paired, texture := number && s.plays("paired", noun), s.plays("texture", adjective)
	ownColour := s.plays("own colour", noun)
	alike := append(s.containing(has, []string{adjective, noun}), named)
	return func(s sheet) Answer {
		switch a := s.best(alike); {
		case a != Unknown:
			return a
		case coat && whole != nil && (colour || texture || noun == "body"):
			return s.judge(whole)
		case colour:
			return onlyNo(!ownColour && s.judge(whole) == No)
		case paired && s.Fact != "" && s.sizes[legs] <= 4:
			return answerOf(adjective == "2")
		}
		return onlyNo(notable && s.Fact != "" && (named == nil || !named.common))
	}
}
