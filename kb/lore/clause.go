package lore

import (
	"cmp"
	"slices"
	"strings"
)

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
	if len(words) == 0 || rel != knownFor && slices.ContainsFunc(words, isJoint) {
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
	if exact.firm() || exact != nil && rel == livesIn {
		return func(c *Card) Answer { return c.judge(exact) }
	}
	return s.loosely(rel, words, exact, leads)
}

// loosely reads a thing that cards may put in other ways than exact, which may be nil.
func (s *shelf) loosely(rel relation, words []string, exact *trait, leads bool) claim {
	var alike []*trait
	ofCoat := len(words) > 1 || s.plays("colour", words[0]) || s.plays("texture", words[0])
	for _, r := range neighbours[rel] {
		if t := s.trait(r, words...); t != nil && (t.kind == nil || t.checked) && (rel != has || r != is || ofCoat) {
			// One word of what another is known for says too little to deny.
			if alike = append(alike, t); r != knownFor || len(words) > 1 {
				exact = cmp.Or(exact, t)
			}
		}
	}
	if !leads {
		alike = append(alike, s.containing(rel, words)...)
		core := s.without("light", words)
		if len(core) < len(words) && len(core) > 0 && rel != eats && (rel != has || len(core) > 1) {
			alike = append(alike, s.containing(rel, core)...)
		}
	}
	rest := s.compound(rel, words)
	if exact == nil && alike == nil {
		return rest
	}
	return func(c *Card) Answer {
		switch a := cmp.Or(c.said(exact), c.said(alike...)); {
		case a != Unknown:
			return a
		case rest != nil:
			return rest(c)
		case exact != nil:
			return c.judge(exact)
		}
		return onlyNo(len(words) > 1 && c.judge(alike[0]) == No)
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
	return func(c *Card) Answer {
		if a := c.said(stated); a != Unknown || other == nil {
			return c.judge(stated)
		}
		a := c.kin(other)
		if rel == looks && a != Yes {
			return onlyNo(a == No && c.sizes[legs] != other.sizes[legs])
		}
		return a
	}
}

// sound takes "go moo" and "make a honking noise" for the sounds themselves.
func (s *shelf) sound(rel relation, words []string) []string {
	if rel == can && len(words) > 1 && (words[0] == "go" || words[0] == "make") {
		rest := s.without("noise", words[1:])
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
	return func(c *Card) Answer {
		if c.said(rivals...) == Yes {
			// Breeds come in several colours.
			return onlyNo(rel != is || c.said(t) < Sometimes || c.said(s.trait(is, "domesticated")) != Yes)
		}
		return c.judge(t).and(onlyNo(c.full()).not())
	}
}

// chiefly reads "mostly white" and "black and white", which must include the first colour on the card.
func (s *shelf) chiefly(rel relation, words []string) claim {
	if rel != is || len(words) < 2 || words[0] != "chiefly" || len(s.without("colour", words[1:])) > 0 {
		return nil
	}
	colours := words[1:]
	return func(c *Card) Answer {
		i := slices.IndexFunc(c.items, func(it item) bool { return it.label == "colour" && it.answer == Yes })
		a := onlyNo(i >= 0 && slices.Contains(colours, c.items[i].words[0])).not()
		for _, w := range colours {
			a = a.and(c.judge(s.trait(is, w)))
		}
		return a
	}
}

// containing returns the traits that say the same and more: "king of the jungle" for "king".
func (s *shelf) containing(rel relation, words []string) (found []*trait) {
	several := len(words) > 1
	for _, t := range s.byWord[words[0]] {
		own := t.relation == rel && (several || rel == has && !s.adjective(words[0]))
		near := t.relation != is && slices.Contains(neighbours[rel], t.relation) &&
			(several || t.relation == knownFor && rel == livesIn)
		lacks := func(w string) bool { return !slices.Contains(t.words, w) }
		if (own || near) && t.kind == nil && t.uses > 0 && len(t.words) >= len(words) &&
			lacks("not") && !slices.ContainsFunc(words, lacks) {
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
			return func(c *Card) Answer { return c.judge(verb).and(c.judge(how)) }
		}
	}
	if food := s.trait(eats, words[1:]...); rel == can && food != nil && s.plays("take", words[0]) {
		// What eats mice catches them, but a dog chases more than it eats.
		return func(c *Card) Answer {
			a := c.judge(food)
			return cmp.Or(onlyNo(a == No && words[0] != "like" && words[0] != "chase"), c.said(food).or(Unknown))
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
	all := claim(func(c *Card) Answer { return c.judge(part) })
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
	return func(c *Card) Answer {
		switch a := c.said(alike...); {
		case a != Unknown:
			return a
		case coat && whole != nil && (colour || texture || noun == "body"):
			return c.judge(whole)
		case colour:
			return onlyNo(!ownColour && c.judge(whole) == No)
		case counted && onLegs:
			return compare(c.sizes[legs], "", count, true, 1)
		case paired && c.full() && c.sizes[legs] <= 4:
			return answerOf(adjective == "2")
		}
		return onlyNo(notable && c.full() && (named == nil || !named.common))
	}
}
