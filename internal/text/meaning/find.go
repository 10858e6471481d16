package meaning

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"sshgames/internal/best"
)

const (
	// These say how well a term stands for a typed word, where the word's own term is 1.
	completionFit = 0.9
	longerWordFit = 0.35 // for "cattle", when "cat" may be finished already
	// mentionFit scales a term that a question has only in an aside, or within a phrase.
	mentionFit = 0.6
	// leastShare is how much of the typed words' weight a question must match.
	leastShare = 0.3
	// brevity is the part of a score that depends on the question saying nothing else.
	brevity = 0.35
	// leadBonus is what a score gains if the question begins with a term that is wanted.
	leadBonus = 0.1
	// fameBonus is what a score gains each time that the animals known grow e-fold.
	fameBonus = 0.05

	// maxWords and maxCandidates bound the cost of a search, whatever the index holds.
	maxWords      = 16
	maxCandidates = 600
)

// A want is one typed term, with the terms that would do for it.
type want struct {
	options []option
	weight  float64
}

type option struct {
	*posting
	fit float64
}

// Find returns at most limit questions for a few words, the best first. The last
// word may be unfinished. Among like matches it prefers
// the question for which known, a number of animals, is larger.
func (x *Index) Find(typed string, limit int, known func(number int32) int) []int32 {
	wants, sense := x.understand(typed)
	type match struct {
		number int32
		score  float64
	}
	order := func(a, b match) int { return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(a.number, b.number)) }
	var kept []match
	for _, number := range x.candidates(wants, sense) {
		score := x.questions[number].score(wants, sense)
		if score == 0 {
			continue
		}
		m := match{number, score * (1 + fameBonus*math.Log1p(float64(known(number))))}
		kept = best.Keep(kept, m, limit, order)
	}
	numbers := make([]int32, len(kept))
	for i, m := range kept {
		numbers[i] = m.number
	}
	return numbers
}

func (x *Index) understand(typed string) (wants []want, sense string) {
	words := split(typed)
	words = words[:min(len(words), maxWords)]
	if !slices.ContainsFunc(words, func(word string) bool { return !x.lexicon.filler[x.stems[word]] }) {
		return nil, ""
	}
	last := len(words) - 1
	var completions []string
	if r, _ := utf8.DecodeLastRuneInString(typed); unicode.IsLetter(r) {
		completions = x.completions(words[last])
	}
	fit := longerWordFit
	if !x.knows(words[last]) {
		fit = completionFit
	}
	stems := x.stemAll(words)
	terms := x.lexicon.terms(stems)
	sense = strings.Join(terms, " ")
	for i, term := range terms {
		var w want
		x.offer(&w, term, 1)
		if i == len(terms)-1 && term == stems[last] {
			for _, word := range completions {
				for _, completed := range x.termsOf(word) {
					x.offer(&w, completed, fit)
				}
			}
		}
		w.weight = x.weigh(term, w.options)
		wants = append(wants, w)
	}
	return wants, sense
}

// offer adds a term to the options of a want.
func (x *Index) offer(w *want, term string, fit float64) {
	if p := x.byTerm[term]; p != nil && len(p.questions) > 0 {
		w.options = append(w.options, option{p, fit})
	}
}

// weigh makes a rare term count for more than a common one. One that no question
// has counts most, so that "Does it eat pizza?" finds little.
func (x *Index) weigh(term string, options []option) float64 {
	if x.lexicon.weak[term] {
		return 1
	}
	questions := 1
	if len(options) > 0 {
		questions = len(options[0].questions)
	}
	return 1 + math.Log(1+float64(x.count)/float64(questions))
}

// candidates takes the questions of the rarest terms first. Of a term that very
// many have, it takes the oldest.
func (x *Index) candidates(wants []want, sense string) []int32 {
	lists := [][]int32{x.bySense[sense]}
	for _, w := range wants {
		for _, o := range w.options {
			lists = append(lists, o.questions)
		}
	}
	slices.SortFunc(lists, func(a, b []int32) int { return len(a) - len(b) })
	var numbers []int32
	for i, list := range lists {
		room := (maxCandidates - len(numbers)) / (len(lists) - i)
		numbers = append(numbers, list[:min(len(list), room)]...)
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

// score is 2 for the very same sense, up to about 1 for other matches, and 0 for none.
func (e *entry) score(wants []want, sense string) float64 {
	if e.sense == sense {
		return 2
	}
	var matched, total, covered, lead float64
	for _, w := range wants {
		var best float64
		for _, o := range w.options {
			switch i := slices.Index(e.terms, o.posting); {
			case i >= e.core:
				best = max(best, o.fit*mentionFit)
			case i == 0:
				best, lead = max(best, o.fit), leadBonus
			case i > 0:
				best = max(best, o.fit)
			}
		}
		matched, total, covered = matched+best*w.weight, total+w.weight, covered+best
	}
	if matched < leastShare*total {
		return 0
	}
	return matched / total * (1 + lead - brevity + brevity*min(covered/float64(max(e.core, 1)), 1))
}
