package meaning

import (
	"cmp"
	"iter"
	"strings"
	"unicode"

	"sshgames/internal/best"
	"sshgames/internal/text"
)

const (
	// startLetters is how much of a word must be typed before it is completed.
	startLetters   = 2
	maxCompletions = 12
	// longestWord bounds the work of looking for a slip.
	longestWord = 24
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

// corrected returns the known word of which an unknown one is a slip, or else the word itself.
func (x *Index) corrected(word string) string {
	if len(word) > longestWord || !isEnglishLetters(word) {
		return word
	}
	for edited := range oneEditFrom(word) {
		if x.stems[string(edited)] == "" {
			continue
		}
		if _, likely := text.Misspells(word, string(edited)); likely {
			return string(edited)
		}
	}
	return word
}

// oneEditFrom yields the likelier slips first: two letters exchanged, one left out,
// one too many, and a wrong one. Each overwrites the one before.
func oneEditFrom(word string) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		edited := make([]byte, 0, len(word)+1)
		stopped := false
		replace := func(from, to int, with ...byte) {
			edited = append(append(append(edited[:0], word[:from]...), with...), word[to:]...)
			stopped = stopped || !yield(edited)
		}
		anyLetter := func(from, to int) {
			for letter := byte('a'); letter <= 'z'; letter++ {
				replace(from, to, letter)
			}
		}
		for i := 1; i < len(word); i++ {
			replace(i-1, i+1, word[i], word[i-1])
		}
		for i := range len(word) {
			anyLetter(i+1, i+1)
		}
		for i := range len(word) {
			replace(i, i+1)
		}
		for i := range len(word) {
			anyLetter(i, i+1)
		}
	}
}
