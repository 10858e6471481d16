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
	words := split(typed)
	sentence := len(words) > keywords
	if sentence {
		typed += " " // so that "Is it a car" is not completed to "carnivore"
	}
	wants, sense := x.understand(typed)
	terms := strings.Fields(sense)
	l := x.lexicon
	vague := !slices.ContainsFunc(wants, func(w want) bool { return !l.weak[w.term] })
	onlySame := vague || l.misleading[sense] || l.open[stem(words[0])] || slices.Contains(terms, notTerm)
	for _, number := range x.Find(typed, matchDepth, known) {
		e := &x.questions[number]
		if e.sense == sense {
			return number, true
		}
		// If the best question that has all the words asks for more, the rest are worse.
		if met := x.meet(e, wants, terms); met != nil && !onlySame {
			return number, !x.asksMore(e, met, sentence)
		}
	}
	return 0, false
}

// meet returns the terms of a question that stand for the wants, or nil if one that
// matters is missing.
func (x *Index) meet(e *entry, wants []want, typed []string) map[*posting]bool {
	l, asked := x.lexicon, strings.Fields(e.sense)
	compares := slices.Contains(typed, thanTerm)
	if eatsPeople(typed) != eatsPeople(asked) || compares && !slices.Contains(asked, thanTerm) && !slices.Contains(asked, "bigger") {
		return nil
	}
	met := map[*posting]bool{}
	for _, w := range wants {
		found := false
		for _, o := range w.options {
			if slices.Contains(e.terms, o.posting) && (o.fit == 1 || !l.misleading[w.term]) {
				found, met[o.posting] = true, true
			}
		}
		if !found && (!l.weak[w.term] || w.term == eatTerm || compares && w.term == peopleTerm) {
			return nil
		}
	}
	return met
}

// asksMore reports whether a question has a term that was not typed, and that changes it.
func (x *Index) asksMore(e *entry, met map[*posting]bool, sentence bool) bool {
	asked := strings.Fields(e.sense)
	for i, term := range asked {
		changes := term == notTerm || sentence && x.lexicon.narrowing[term]
		if changes && !met[x.byTerm[term]] && !x.isAlternative(asked, i, met) {
			return true
		}
	}
	return false
}

// isAlternative reports whether an "or" joins the term at i to one that is met.
func (x *Index) isAlternative(asked []string, i int, met map[*posting]bool) bool {
	before := i >= 2 && asked[i-1] == "or" && met[x.byTerm[asked[i-2]]]
	return before || i+2 < len(asked) && asked[i+1] == "or" && met[x.byTerm[asked[i+2]]]
}

// eatsPeople tells "Does it eat people?" from "Do people eat it?".
func eatsPeople(terms []string) bool {
	eat := slices.Index(terms, eatTerm)
	return eat >= 0 && slices.Index(terms, peopleTerm) > eat
}
