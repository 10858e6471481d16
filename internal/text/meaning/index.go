package meaning

import (
	"cmp"
	"slices"
	"strings"

	"sshgames/internal/best"
)

// An Index holds questions, each under a small number of the caller's choice.
// Same and Find may run at once; Put needs it to itself.
type Index struct {
	questions []entry            // by number
	having    map[string][]int32 // the questions that have each term or sense, the oldest first
	stems     map[string]string  // of every word met so far
	words     []string           // those that are no numbers
}

// An entry is empty for a question that cannot be found.
type entry struct {
	terms []string // its sense, then the terms of that, and then any that it only mentions
	core  int      // how many terms the sense has
}

// senseOf returns what questions that mean the same share. No term looks like one.
func senseOf(terms []string) string { return strings.Join(terms, " ") + "?" }

// NewIndex returns an empty index.
func NewIndex() *Index {
	x := &Index{having: map[string][]int32{}, stems: map[string]string{}}
	x.learn(sameList)
	return x
}

// Put adds a question, in place of any other of that number. An empty one is never found.
func (x *Index) Put(number int32, question string) {
	for len(x.questions) <= int(number) {
		x.questions = append(x.questions, entry{})
	}
	e := &x.questions[number]
	for _, term := range e.terms {
		x.having[term] = slices.DeleteFunc(x.having[term], func(n int32) bool { return n == number })
	}
	*e = entry{}
	all := x.learn(question)
	mentioned := termsOf(all)
	core := mentioned
	if short := withoutAside(question); short != question {
		core = termsOf(x.learn(short))
	}
	if len(core) == 0 {
		return
	}
	e.terms = make([]string, 0, len(core)+2)
	post := func(terms ...string) {
		for _, term := range terms {
			if !isFiller(term) && !slices.Contains(e.terms, term) {
				e.terms, x.having[term] = append(e.terms, term), append(x.having[term], number)
			}
		}
	}
	post(senseOf(core))
	post(core...)
	e.core = len(e.terms) - 1
	post(mentioned...)
	post(all...)
}

// Same returns the questions that mean the same as one that was typed: they say
// the same things in the same order, whatever the framing, endings and synonyms.
func (x *Index) Same(question string) []int32 {
	return slices.Clone(x.having[senseOf(termsOf(stems(withoutAside(question))))])
}

// learn returns the stems of a text, and remembers its words.
func (x *Index) learn(s string) []string {
	words := split(s)
	for i, word := range words {
		if x.stems[word] == "" {
			if x.stems[word] = stem(word); word[0] > '9' {
				x.words = append(x.words, word)
			}
		}
		words[i] = x.stems[word]
	}
	return words
}

// completions returns the shortest known words that begin with an unfinished one.
func (x *Index) completions(unfinished string) (words []string) {
	const most = 12
	order := func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) }
	for _, word := range x.words {
		if word != unfinished && strings.HasPrefix(word, unfinished) {
			words = best.Keep(words, word, most, order)
		}
	}
	return words
}
