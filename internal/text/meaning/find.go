package meaning

import (
	"cmp"
	"math"
	"slices"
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

// weak terms tell two questions apart, but say little of what a player is looking for.
var weak = stems(`kind animal creature live eat people like look or and than not was from by
	go make lot one come good get see somewhere`)

// A want is one typed term, with the terms that would do for it.
type want struct {
	options []option
	weight  float64
}

type option struct {
	term string
	fit  float64
}

// Find returns at most limit questions for a few words, the best first. The last word may be unfinished.
// Among like matches it prefers the question for which known, a number of animals, is larger.
func (x *Index) Find(typed string, limit int, known func(number int32) int) (found []int32) {
	wants, sense := x.understand(typed)
	scores := map[int32]float64{}
	for _, number := range x.candidates(wants, sense) {
		if score := x.questions[number].score(wants, sense); score > 0 {
			scores[number] = score * (1 + fameBonus*math.Log1p(float64(known(number))))
			found = best.Keep(found, number, limit, func(a, b int32) int { return cmp.Compare(scores[b], scores[a]) })
		}
	}
	return found
}

func (x *Index) understand(typed string) (wants []want, sense string) {
	words, stemmed := split(typed), stems(typed)
	last := min(len(words), maxWords) - 1
	if !slices.ContainsFunc(stemmed[:last+1], func(stem string) bool { return !isFiller(stem) }) {
		return nil, ""
	}
	fit := completionFit
	if x.stems[words[last]] != "" || len(x.having[stemmed[last]]) > 0 {
		fit = longerWordFit
	}
	end, _ := utf8.DecodeLastRuneInString(typed)
	unfinished := unicode.IsLetter(end) && utf8.RuneCountInString(words[last]) > 1
	terms := termsOf(stemmed[:last+1])
	for i, term := range terms {
		options := []option{{term, 1}}
		if unfinished && i == len(terms)-1 && term == stemmed[last] {
			for _, word := range x.completions(words[last]) {
				for _, completed := range termsOf([]string{x.stems[word]}) {
					options = append(options, option{completed, fit})
				}
			}
		}
		options = slices.DeleteFunc(options, func(o option) bool { return len(x.having[o.term]) == 0 })
		wants = append(wants, want{options, x.weigh(term, options)})
	}
	return wants, senseOf(terms)
}

// weigh makes a rare term count for more than a common one. One that no question
// has counts most, so that "Does it eat pizza?" finds little.
func (x *Index) weigh(term string, options []option) float64 {
	if slices.Contains(weak, term) {
		return 1
	}
	questions := 1
	if len(options) > 0 {
		questions = len(x.having[options[0].term])
	}
	return 1 + math.Log(1+float64(len(x.questions))/float64(questions))
}

// candidates takes the questions of the rarest terms first. Of a term that very
// many have, it takes the oldest.
func (x *Index) candidates(wants []want, sense string) []int32 {
	lists := [][]int32{x.having[sense]}
	for _, w := range wants {
		for _, o := range w.options {
			lists = append(lists, x.having[o.term])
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
	if e.terms[0] == sense {
		return 2
	}
	var matched, total, covered, lead float64
	for _, w := range wants {
		var best float64
		for _, o := range w.options {
			switch i := slices.Index(e.terms[1:], o.term); {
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
