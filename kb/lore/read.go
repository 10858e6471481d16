package lore

import (
	"cmp"
	"slices"
	"strings"
)

// question reads plain words as a claim. It returns nil unless it accounts for every word.
func (s *shelf) question(words []string) claim {
	if slices.ContainsFunc(words, func(w string) bool { return w[0] > '9' && s.spellings[w] == 0 && s.byWord[w] == nil }) {
		return nil
	}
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

// longestClause bounds the work of reading, in words.
const longestClause = 6

// from reads all that follows a place, once.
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
	var whole claim
	if len(words) <= longestClause {
		whole = negate(r.clause(rel, words, false), negated)
	}
	// A name or a checked trait is not taken apart: a sloth bear is black, but no black bear.
	if t := r.trait(rel, r.thing(words)...); whole != nil && (t != nil && (t.kind != nil || t.checked) || r.comparison(rel, words) != nil || r.compound(rel, r.thing(words)) != nil) {
		return whole
	}
	parts := r.parts(rel, words, negated)
	switch {
	case whole == nil:
		return parts
	case parts == nil:
		return whole
	}
	return func(s sheet) Answer {
		if a := whole(s); a >= Sometimes {
			return a
		}
		return parts(s)
	}
}

// parts reads the longest first clause after which the rest can be read too.
func (r reader) parts(rel relation, words []string, negated bool) claim {
	for n := min(len(words)-1, longestClause); n > 0; n-- {
		joint, next := r.joint(rel, words[:n], words[n:])
		if joint == "" || negated && joint == "describes" {
			continue
		}
		first := negate(r.clause(rel, r.withNoun(rel, words, n), joint == "describes"), negated)
		if first == nil {
			continue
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
			return both(first, negate(second, true))
		case rel == has && n > 1 && r.trait(has, r.words[next.at]) != nil && (r.adjective(words[0]) || r.comparison(rel, words[:n]) != nil):
			// In "big ears or eyes", having eyes is not enough.
			wide := r.clause(has, append(slices.Clone(words[:n-1]), r.words[next.at]), false)
			return func(s sheet) Answer {
				if a := second(s); a == No || wide != nil && wide(s) == a {
					return first(s).or(a)
				}
				return first(s).or(Unknown)
			}
		default:
			return func(s sheet) Answer { return first(s).or(second(s)) }
		}
	}
	return nil
}

func (v *vocabulary) adjective(w string) bool {
	return w[0] <= '9' || v.plays("notable", w) || v.plays("shape", w) || v.plays("colour", w) || v.plays("texture", w)
}

// withNoun returns the first n words, and the noun that they wait for: "long hair" from "long or shaggy hair".
func (v *vocabulary) withNoun(rel relation, words []string, n int) []string {
	i := slices.IndexFunc(words[n-1:], func(w string) bool { return !v.adjective(w) && w != "and" && w != "or" })
	if rel != has || i < 3 {
		return words[:n]
	}
	return append(slices.Clone(words[:n]), words[n-1+i])
}

// joint says how the rest of a question is tied to its first words, if it can be, and where it starts.
func (r reader) joint(rel relation, first, rest []string) (joint string, next place) {
	at, more := len(r.words)-len(rest), len(rest) > 1
	t := r.trait(rel, r.thing(first)...)
	listed := slices.IndexFunc(rest, func(w string) bool { return w == "and" || w == "or" })
	switch w := rest[0]; {
	case rel == is && w == "like": // an example, as in "an amphibian, like a frog"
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
	case more && rel == livesIn && w == "of" && r.plays("setting", first[len(first)-1]):
		return "and", place{at + 1, rel}
	case rel == livesIn && t != nil && r.kind(rest[len(rest)-1:]) != nil && r.plays("opener", r.words[0]): // an African animal
		return "describes", place{at, is}
	case r.plays("tie", w), rel == is && len(r.thing(first)) < len(first):
	case listed > 0 && t != nil && (rel != is || t.kind != nil), rel == is && listed > 0 && rest[listed] == "or" && r.plays("colour", w):
		return rest[listed], place{at, rel} // a list, whose commas are lost
	case rel == is && (t == nil || t.kind == nil || t.checked || r.plays("roam", first[0])), // a tiger moth is no tiger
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
	for _, read := range []func(relation, []string) claim{s.comparison, s.placed, s.chiefly} {
		if c := read(rel, words); c != nil {
			return c
		}
	}
	words = s.sound(rel, s.thing(words))
	if len(words) == 0 || rel != knownFor && (slices.Contains(words, "and") || slices.Contains(words, "or")) {
		return nil
	}
	if i := slices.Index(words, "only"); i >= 0 {
		return s.only(rel, slices.Delete(words, i, i+1))
	}
	exact := s.trait(rel, words...)
	if exact == nil && words[len(words)-1] == "family" && (rel == is || rel == livesIn) {
		if rel = is; s.kind(words) == nil {
			rel = related
		}
		exact = s.trait(is, words...)
	}
	if rel == related || rel == looks {
		return s.likeness(rel, words)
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
		if t := s.trait(r, words...); t != nil && (t.kind == nil || t.checked) && (rel != has || r != is || len(words) > 1 || s.plays("colour", words[0]) || s.plays("texture", words[0])) {
			// One word of what another is known for says too little to deny.
			if alike = append(alike, t); r != knownFor || len(words) > 1 {
				exact = cmp.Or(exact, t)
			}
		}
	}
	if !leads {
		alike = append(alike, s.containing(rel, words)...)
		if core := slices.DeleteFunc(slices.Clone(words), func(w string) bool { return s.plays("light", w) }); len(core) < len(words) && len(core) > 0 && rel != eats && (rel != has || len(core) > 1) {
			alike = append(alike, s.containing(rel, core)...)
		}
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

// likeness reads being related to an animal, or looking like something.
func (s *shelf) likeness(rel relation, words []string) claim {
	if last := len(words) - 1; last > 0 && words[last] == "family" {
		words = words[:last]
	}
	stated, other := s.trait(rel, words...), s.kind(words)
	if stated == nil && other == nil {
		return nil
	}
	return func(s sheet) Answer {
		if a := s.said(stated); a != Unknown || other == nil {
			return s.judge(stated)
		}
		a := s.kin(other)
		if rel == looks && a != Yes {
			return onlyNo(a == No && s.sizes[legs] != other.sizes[legs])
		}
		return a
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

// only reads "only in Australia" and "all black": that thing, and none of its rivals.
func (s *shelf) only(rel relation, words []string) claim {
	role, name := "continent", strings.Join(words, " ")
	if rel != livesIn {
		rel, role = is, "colour"
	}
	t := s.trait(rel, words...)
	if t == nil || !s.plays(role, name) && (rel == is || !s.plays("island", name)) {
		return nil
	}
	var rivals []*trait
	for _, other := range s.roles[role] {
		if o := s.trait(rel, strings.Fields(other)...); o != t && !slices.Contains(t.implies, link{o, Yes}) {
			rivals = append(rivals, o)
		}
	}
	return func(s sheet) Answer {
		if s.best(rivals) == Yes {
			return onlyNo(rel != is || s.said(t) < Sometimes || s.said(library().trait(is, "domesticated")) != Yes) // breeds come in several colours
		}
		return s.judge(t).and(onlyNo(s.Fact != "").not())
	}
}

// chiefly reads "mostly white" and "black and white", which must include the first colour on the card.
func (s *shelf) chiefly(rel relation, words []string) claim {
	colours := words[min(1, len(words)):]
	if rel != is || len(colours) == 0 || words[0] != "chiefly" || slices.ContainsFunc(colours, func(w string) bool { return !s.plays("colour", w) }) {
		return nil
	}
	return func(s sheet) Answer {
		i := slices.IndexFunc(s.items, func(it item) bool { return it.label == "colour" && it.answer == Yes })
		a := onlyNo(i >= 0 && slices.Contains(colours, s.items[i].words[0])).not()
		for _, w := range colours {
			a = a.and(s.judge(library().trait(is, w)))
		}
		return a
	}
}

// containing returns the traits that say the same and more: "king of the jungle" for "king".
func (s *shelf) containing(rel relation, words []string) (found []*trait) {
	for _, t := range s.byWord[words[0]] {
		near := t.relation == rel && (len(words) > 1 || rel == has && !s.adjective(words[0])) || t.relation != is && slices.Contains(neighbours[rel], t.relation) && (len(words) > 1 || t.relation == knownFor && rel == livesIn)
		if near && t.kind == nil && t.uses > 0 && len(t.words) >= len(words) && !slices.Contains(t.words, "not") &&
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
	if rel == is && s.kind(words[1:]) != nil {
		return s.amongKind(words[0], s.trait(is, words[1:]...))
	}
	if verb := s.trait(can, words[0]); rel == can && verb != nil && s.plays("roam", words[0]) {
		// What swims, and lives in rivers, swims in rivers.
		how := s.trait(livesIn, words[1:]...)
		if s.plays("manner", words[1]) {
			how = s.trait(is, words[1:]...)
		}
		if how != nil && (how.checked || how.common || len(how.implies) > 0) {
			return func(s sheet) Answer { return s.judge(verb).and(s.judge(how)) }
		}
	}
	if food := s.trait(eats, words[1:]...); rel == can && food != nil && s.plays("take", words[0]) {
		// What eats mice catches them, but a dog chases more than it eats.
		return func(s sheet) Answer {
			a := s.judge(food)
			return cmp.Or(onlyNo(a == No && words[0] != "like" && words[0] != "chase"), s.said(food).or(Unknown))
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
	count, counted := number(adjective)
	onLegs := s.plays("one to a leg", noun)
	if named == nil && whole == nil && !s.plays("notable", adjective) && !s.plays("shape", adjective) && !counted {
		return nil
	}
	paired, texture := counted && s.plays("paired", noun), s.plays("texture", adjective)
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
		case counted && onLegs:
			return compare(s.sizes[legs], "", count, true, 1)
		case paired && s.Fact != "" && s.sizes[legs] <= 4:
			return answerOf(adjective == "2")
		}
		return onlyNo(notable && s.Fact != "" && (named == nil || !named.common))
	}
}
