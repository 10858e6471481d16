package meaning

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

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
		if word == unfinished || !strings.HasPrefix(word, unfinished) {
			continue
		}
		if i, _ := slices.BinarySearchFunc(words, word, order); i < maxCompletions {
			words = slices.Insert(words, i, word)
			words = words[:min(len(words), maxCompletions)]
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
	for _, known := range oneEditFrom(word) {
		if x.stems[known] == "" {
			continue
		}
		if _, likely := text.Misspells(word, known); likely {
			return known
		}
	}
	return word
}

// oneEditFrom lists the likelier slips first: two letters exchanged, one left out,
// one too many, and a wrong one.
func oneEditFrom(word string) []string {
	var swapped, longer, shorter, changed []string
	for i := range len(word) {
		if i > 0 {
			swapped = append(swapped, word[:i-1]+word[i:i+1]+word[i-1:i]+word[i+1:])
		}
		shorter = append(shorter, word[:i]+word[i+1:])
		for letter := 'a'; letter <= 'z'; letter++ {
			longer = append(longer, word[:i+1]+string(letter)+word[i+1:])
			changed = append(changed, word[:i]+string(letter)+word[i+1:])
		}
	}
	return slices.Concat(swapped, longer, shorter, changed)
}
