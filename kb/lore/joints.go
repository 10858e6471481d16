package lore

import (
	"slices"
)

// sentence reads plain words as a claim. It returns nil unless it accounts for every word.
func (s *shelf) sentence(words []string) claim {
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
	thing := r.thing(words)
	if whole != nil && (r.trait(rel, thing...).firm() || r.comparison(rel, words) != nil || r.compound(rel, thing) != nil) {
		return whole
	}
	parts := r.parts(rel, words, negated)
	switch {
	case whole == nil:
		return parts
	case parts == nil:
		return whole
	}
	return func(c *Card) Answer {
		if a := whole(c); a >= Sometimes {
			return a
		}
		return parts(c)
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
		if second == nil && isJoint(words[n]) {
			second = r.from(place{next.at, can})
		}
		switch {
		case second == nil:
		case joint != "or":
			return both(first, second)
		case negated && !slices.Contains(words[n:], "not"): // neither
			return both(first, negate(second, true))
		case rel == has && n > 1 && r.trait(has, r.words[next.at]) != nil &&
			(r.adjective(words[0]) || r.comparison(rel, words[:n]) != nil):
			// In "big ears or eyes", having eyes is not enough.
			wide := r.clause(has, append(slices.Clone(words[:n-1]), r.words[next.at]), false)
			return func(c *Card) Answer {
				if a := second(c); a == No || wide != nil && wide(c) == a {
					return first(c).or(a)
				}
				return first(c).or(Unknown)
			}
		default:
			return func(c *Card) Answer { return first(c).or(second(c)) }
		}
	}
	return nil
}

func isJoint(w string) bool { return w == "and" || w == "or" }

func (s *shelf) adjective(w string) bool {
	return w[0] <= '9' || s.plays("notable", w) || s.plays("shape", w) || s.plays("colour", w) || s.plays("texture", w)
}

// withNoun returns the first n words, and the noun that they wait for: "long hair" from "long or shaggy hair".
func (s *shelf) withNoun(rel relation, words []string, n int) []string {
	i := slices.IndexFunc(words[n-1:], func(w string) bool { return !s.adjective(w) && !isJoint(w) })
	if rel != has || i < 3 {
		return words[:n]
	}
	return append(slices.Clone(words[:n]), words[n-1+i])
}

// joint says how the rest of a question is tied to its first words, if it can be, and where it starts.
func (r reader) joint(rel relation, first, rest []string) (joint string, next place) {
	at, more := len(r.words)-len(rest), len(rest) > 1
	t := r.trait(rel, r.thing(first)...)
	listed := slices.IndexFunc(rest, isJoint)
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
	case listed > 0 && t != nil && (rel != is || t.kind != nil),
		rel == is && listed > 0 && rest[listed] == "or" && r.plays("colour", w):
		return rest[listed], place{at, rel} // a list, whose commas are lost
	case rel == is && (t == nil || t.kind == nil || t.checked || r.plays("roam", first[0])), // a tiger moth is no tiger
		rel == livesIn && r.plays("setting", rest[len(rest)-1]):
		return "describes", place{at, rel}
	}
	return "", next
}
