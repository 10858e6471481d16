package meaning

import (
	"slices"
	"strings"
)

const (
	// matchDepth is how many of the questions that are found may be taken for a match.
	matchDepth = 6
	// keywords is how many words are a search, and not yet a sentence.
	keywords = 2
)

// Match returns the question whose answer is also the answer to what was typed, as
// far as words can tell. It refuses what Find would still list: a negation or an
// opposite, words that the question lacks, and a narrower question.
func (x *Index) Match(typed string, known func(number int32) int) (int32, bool) {
	sentence := len(split(typed)) > keywords
	if sentence {
		typed += " " // so that "Is it a car" is not completed to "carnivore"
	}
	wants, sense := x.understand(typed)
	for _, number := range x.Find(typed, matchDepth, known) {
		e := &x.questions[number]
		if e.sense == sense || x.answers(e, wants, sentence) {
			return number, true
		}
	}
	return 0, false
}

// answers reports whether a question asks all that is wanted, and little else.
func (x *Index) answers(e *entry, wants []want, sentence bool) bool {
	l, asked := x.lexicon, strings.Fields(e.sense)
	var typed []string
	met := map[*posting]bool{}
	for _, w := range wants {
		typed = append(typed, w.term)
		found := false
		for _, o := range w.options {
			if slices.Contains(e.terms, o.posting) && (o.fit == 1 || !l.opposite[w.term]) {
				found, met[o.posting] = true, true
			}
		}
		if !found && (!l.weak[w.term] || l.pivots[w.term]) {
			return false
		}
	}
	if !slices.ContainsFunc(wants, func(w want) bool { return !l.weak[w.term] }) || eatsPeople(typed) != eatsPeople(asked) {
		return false
	}
	for i, term := range asked {
		switch {
		case met[x.byTerm[term]], x.isAlternative(asked, i, met):
		case term == notTerm, sentence && (l.pivots[term] || l.narrowing[term]):
			return false
		case sentence && term == kindTerm && i == 0 && !slices.Contains(typed, kindTerm) && len(asked) > 1 && !met[x.byTerm[asked[1]]]:
			return false
		}
	}
	return true
}

// isAlternative reports whether an "or" joins the term at i to one that is met.
func (x *Index) isAlternative(asked []string, i int, met map[*posting]bool) bool {
	before := i >= 2 && asked[i-1] == "or" && met[x.byTerm[asked[i-2]]]
	return before || i+2 < len(asked) && asked[i+1] == "or" && met[x.byTerm[asked[i+2]]]
}

// eatsPeople tells "Does it eat people?" from "Do people eat it?".
func eatsPeople(terms []string) bool {
	eat := slices.Index(terms, "eat")
	return eat >= 0 && slices.Index(terms, peopleTerm) > eat
}
