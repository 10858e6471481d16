// Package meaning finds questions by what they ask, and not by how they are put.
//
// It knows the endings of English words and the synonyms of everyday talk about
// animals. Other languages match by their plain words.
package meaning

import (
	"slices"
	"strings"
)

// An Index holds questions, each under a small number of the caller's choice.
// Same and Find may run at once; Put and Remove need it to themselves.
type Index struct {
	lexicon   *lexicon
	questions []entry // by number
	count     int
	bySense   map[string][]int32
	byTerm    map[string]*posting
	stems     map[string]string   // of every word met so far
	byStart   map[string][]string // those words, by their first letters
}

type entry struct {
	sense string     // its terms in order, which questions that mean the same share
	terms []*posting // those of the sense first, and then any that it only mentions
	core  int        // how many are of the sense
}

// A posting lists the questions that have a term, the oldest first.
type posting struct{ questions []int32 }

// NewIndex returns an empty index.
func NewIndex() *Index {
	x := &Index{
		lexicon: animalTalk(), bySense: map[string][]int32{}, byTerm: map[string]*posting{},
		stems: map[string]string{}, byStart: map[string][]string{},
	}
	for word, itsStem := range x.lexicon.stems {
		x.learnWord(word, itsStem)
	}
	return x
}

// Put adds a question, in place of any other of that number.
func (x *Index) Put(number int32, question string) {
	x.Remove(number)
	words := split(question)
	for _, word := range words {
		if x.stems[word] == "" {
			x.learnWord(word, stem(word))
		}
	}
	stems := x.stemAll(words)
	terms := x.lexicon.terms(stems)
	mentioned := terms
	if core := withoutAside(question); core != question {
		terms = x.termsOf(core)
	}
	if len(terms) == 0 {
		return
	}

	e := entry{sense: strings.Join(terms, " "), terms: make([]*posting, 0, len(terms)+1)}
	x.post(&e, number, terms)
	e.core = len(e.terms)
	x.post(&e, number, mentioned)
	x.post(&e, number, stems)
	if missing := int(number) + 1 - len(x.questions); missing > 0 {
		x.questions = append(x.questions, make([]entry, missing)...)
	}
	x.questions[number] = e
	x.bySense[e.sense] = append(x.bySense[e.sense], number)
	x.count++
}

func (x *Index) post(e *entry, number int32, terms []string) {
	for _, term := range terms {
		if x.lexicon.filler[term] {
			continue
		}
		p := x.byTerm[term]
		if p == nil {
			p = new(posting)
			x.byTerm[term] = p
		}
		if !slices.Contains(e.terms, p) {
			e.terms, p.questions = append(e.terms, p), append(p.questions, number)
		}
	}
}

// Remove takes out the question of a number, if there is one.
func (x *Index) Remove(number int32) {
	if int(number) >= len(x.questions) || x.questions[number].sense == "" {
		return
	}
	e := x.questions[number]
	for _, p := range e.terms {
		p.questions = without(p.questions, number)
	}
	x.bySense[e.sense] = without(x.bySense[e.sense], number)
	x.questions[number] = entry{}
	x.count--
}

func without(numbers []int32, number int32) []int32 {
	i := slices.Index(numbers, number)
	return slices.Delete(numbers, i, i+1)
}

// Same returns the questions that mean the same as one that was typed: they say
// the same things in the same order, whatever the framing, endings and synonyms.
func (x *Index) Same(question string) []int32 {
	return slices.Clone(x.bySense[strings.Join(x.termsOf(withoutAside(question)), " ")])
}

func (x *Index) termsOf(s string) []string { return x.lexicon.terms(x.stemAll(split(s))) }

func (x *Index) stemAll(words []string) []string {
	stems := make([]string, len(words))
	for i, word := range words {
		if stems[i] = x.stems[word]; stems[i] == "" {
			stems[i] = stem(word)
		}
	}
	return stems
}
