package meaning

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/kljensen/snowball/english"

	"sshgames/internal/text"
)

var contractions = strings.NewReplacer("can't", "can not", "won't", "will not", "n't", " not", "'s", "", "’", "'")

// split returns the words of s in lower case and without accents. A symbol is a word,
// and so is each character of a script that is written without spaces.
func split(s string) []string {
	if isASCII(s) {
		s = strings.ToLower(s)
	} else {
		s = strings.ReplaceAll(text.Latin(s), "’", "'")
	}
	if strings.Contains(s, "'") {
		s = contractions.Replace(s)
	}
	words := make([]string, 0, 12)
	start := 0
	for i, r := range s {
		sign := r == '-' && start == i
		alone := sign || unicode.IsSymbol(r) || r >= utf8.RuneSelf && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai)
		if !alone && (unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r)) {
			continue
		}
		if start < i {
			words = append(words, s[start:i])
		}
		_, size := utf8.DecodeRuneInString(s[i:])
		start = i + size
		if alone {
			words = append(words, s[i:start])
		}
	}
	if start < len(s) {
		words = append(words, s[start:])
	}
	return words
}

func isASCII(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r >= utf8.RuneSelf })
}

func isEnglishLetters(word string) bool {
	return !strings.ContainsFunc(word, func(r rune) bool { return r < 'a' || r > 'z' })
}

// stem leaves two endings on, because "hunted" is not "hunts", nor "colourful" "colour".
func stem(word string) string {
	if !isEnglishLetters(word) || strings.HasSuffix(word, "ed") || strings.HasSuffix(word, "ful") {
		return word
	}
	return english.Stem(word, true)
}

// withoutAside cuts off a closing remark that only explains, as in "Does it have
// pincers, like a crab?".
func withoutAside(question string) string {
	for _, aside := range []string{", like ", ", such as ", ", at least in part"} {
		question, _, _ = strings.Cut(question, aside)
	}
	return question
}

// terms reduces stems to what they say, in order: phrases become their usual
// form, and words that only frame a question go.
func (l *lexicon) terms(stems []string) []string {
	terms := make([]string, 0, len(stems))
	for len(stems) > 0 {
		said, used := l.phraseAt(stems)
		// A closing "a" is no article, but a letter, as in "Is it type A?".
		if used == 0 && (!l.filler[stems[0]] || len(stems) == 1 && stems[0] == "a") {
			said = stems[:1]
		}
		terms, stems = append(terms, said...), stems[max(used, 1):]
	}
	return l.tidy(terms)
}

// phraseAt returns the usual form of the longest phrase with which stems begin.
func (l *lexicon) phraseAt(stems []string) (usual []string, used int) {
	for _, p := range l.phrases[stems[0]] {
		if n := len(p.stems); n > used && n <= len(stems) && slices.Equal(p.stems, stems[:n]) {
			usual, used = p.usual, n
		}
	}
	return usual, used
}

// The terms that have a rule of their own.
const (
	kindTerm   = "kind" // marks "Is it a fly?" off from "Can it fly?"
	animalTerm = "anim"
	familyTerm = "famili"
)

func (l *lexicon) tidy(terms []string) []string {
	if len(terms) > 1 && terms[0] == kindTerm && terms[1] == kindTerm { // "Is it a kind of"
		terms = terms[1:]
	}
	// Synonyms leave "fur or fur" behind.
	for i := len(terms) - 3; i >= 0; i-- {
		if i+2 >= len(terms) || terms[i+1] != "or" || terms[i] != terms[i+2] {
			continue
		}
		terms = slices.Delete(terms, i, i+2)
		if i > 0 && terms[i-1] == terms[i] {
			terms = slices.Delete(terms, i-1, i)
		}
	}
	last := len(terms) - 1
	switch {
	case last == 1 && terms[last] == familyTerm && terms[0] != kindTerm && terms[0] != "live":
		return []string{kindTerm, terms[0]}
	case last < 1 || terms[0] != kindTerm:
		return terms
	case last > 1 && terms[last] == animalTerm: // "Is it a fast animal?"
		return terms[1:last]
	case l.roles[terms[1]]: // "Is it a pet?"
		return terms[1:]
	}
	return terms
}
