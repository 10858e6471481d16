// Package meaning finds questions by what they ask, and not by how they are put.
//
// It knows the endings of English words and the synonyms of everyday talk about
// animals. Other languages match by their plain words.
package meaning

import (
	_ "embed" // for the synonyms
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/kljensen/snowball/english"

	"sshgames/internal/text"
)

//go:embed same.txt
var sameList string

var (
	synonyms = text.ReadPhrases(sameList, stems)
	// framing is all that a gist leaves out.
	framing = strings.Fields(`is are be do does can could will would got it its they their them a an the
		usually often generally typically normally commonly`)
	// fillers frame a question, or soften it, and do not change what it is about.
	fillers = stems(strings.Join(framing, " ") + ` being might may has have he she his her
		this that of to in on at as for with any some mostly mainly really very quite`)
	// roles are the terms that say what an animal does, even after "Is it a".
	roles = stems("pet eat hunt pest live")

	contractions = strings.NewReplacer("can't", "can not", "won't", "will not", "n't", " not", "'s", "")
)

// Gist returns what a question says, without its framing and its words' endings. It knows
// no synonyms, so two questions with one gist have one answer. Riddles in progress store
// checksums of gists.
func Gist(question string) string {
	words := split(withoutAside(question))
	gist := make([]string, 0, len(words))
	for i, word := range words {
		article := word == "a" || word == "an"
		switch {
		case article && (i == 2 && words[0] == "is" || i == len(words)-1): // "Is it a fly?", "Is it type A?"
			gist = append(gist, "a")
		case word == "has":
			gist = append(gist, "have")
		case !slices.Contains(framing, word):
			gist = append(gist, stem(word))
		}
	}
	return strings.Join(gist, " ")
}

// split returns the words of s in lower case and without accents. A symbol is a word,
// and so is each character of a script that is written without spaces.
func split(s string) []string {
	if strings.ContainsFunc(s, func(r rune) bool { return r >= utf8.RuneSelf }) {
		s = strings.ReplaceAll(text.Latin(s), "’", "'")
	} else {
		s = strings.ToLower(s)
	}
	if strings.Contains(s, "'") {
		s = contractions.Replace(s)
	}
	words := make([]string, 0, 12)
	start := 0
	for i, r := range s {
		sign := r == '-' && start == i
		unspaced := r >= utf8.RuneSelf && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai)
		alone := sign || unspaced || unicode.IsSymbol(r)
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

// stem leaves two endings on, because "hunted" is not "hunts", nor "colourful" "colour".
func stem(word string) string {
	if strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") != "" || strings.HasSuffix(word, "ed") || strings.HasSuffix(word, "ful") {
		return word
	}
	return english.Stem(word, true)
}

func stems(s string) []string {
	words := split(s)
	for i, word := range words {
		words[i] = stem(word)
	}
	return words
}

// withoutAside cuts off a closing remark that only explains, as in "Does it have
// pincers, like a crab?".
func withoutAside(question string) string {
	for _, aside := range []string{", like ", ", such as ", ", at least in part"} {
		question, _, _ = strings.Cut(question, aside)
	}
	return question
}

func isFiller(stem string) bool { return slices.Contains(fillers, stem) }

// termsOf reduces stems to what they say, in order: phrases become their usual
// form, and words that only frame a question go.
func termsOf(stems []string) []string {
	const kind, animal, family = "kind", "anim", "famili" // "kind" marks "Is it a fly?" off from "Can it fly?"
	terms := synonyms.Replace(stems)
	letter := len(terms) > 0 && terms[len(terms)-1] == "a" // which is no article in "Is it type A?"
	if terms = slices.DeleteFunc(terms, isFiller); letter {
		terms = append(terms, "a")
	}
	if len(terms) > 1 && terms[0] == kind && terms[1] == kind { // "Is it a kind of"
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
	case last == 1 && terms[last] == family && terms[0] != kind && terms[0] != "live":
		return []string{kind, terms[0]}
	case last < 1 || terms[0] != kind:
		return terms
	case last > 1 && terms[last] == animal: // "Is it a fast animal?"
		return terms[1:last]
	case slices.Contains(roles, terms[1]): // "Is it a pet?"
		return terms[1:]
	}
	return terms
}
