package meaning

import (
	"cmp"
	"strings"
	"unicode"

	"sshgames/internal/best"
)

const (
	// startLetters is how much of a word must be typed before it is completed.
	startLetters   = 2
	maxCompletions = 12
)

func (x *Index) learnWord(word, itsStem string) {
	x.stems[word] = itsStem
	if s := start(word); s != "" {
		x.byStart[s] = append(x.byStart[s], word)
	}
}

// start returns the first letters of a word, or "" if it is too short or is a number.
func start(word string) string {
	letters := 0
	for i, r := range word {
		if unicode.IsDigit(r) {
			return ""
		}
		letters++
		if letters == startLetters {
			return word[:i+len(string(r))]
		}
	}
	return ""
}

// completions returns the shortest known words that begin with an unfinished one.
func (x *Index) completions(unfinished string) (words []string) {
	order := func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) }
	for _, word := range x.byStart[start(unfinished)] {
		if word != unfinished && strings.HasPrefix(word, unfinished) {
			words = best.Keep(words, word, maxCompletions, order)
		}
	}
	return words
}

func (x *Index) knows(word string) bool { return x.stems[word] != "" || x.byTerm[stem(word)] != nil }
