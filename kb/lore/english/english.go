// Package english splits typed text into words, and knows their spellings and endings.
// Its word list is SCOWL's: see NOTICE.
package english

import (
	"compress/gzip"
	_ "embed" // for the word list
	"io"
	"regexp"
	"slices"
	"sort"
	"strings"
	"sync"
)

//go:embed words.txt.gz
var packed string

// list has the words in order, each followed by a newline.
var list = sync.OnceValue(func() string {
	var words []byte
	r, err := gzip.NewReader(strings.NewReader(packed))
	if err == nil {
		words, err = io.ReadAll(r)
	}
	if err != nil {
		panic("the built-in word list is damaged: " + err.Error())
	}
	return string(words)
})

// Real reports whether a word of three or more lower-case letters is English.
func Real(word string) bool {
	words := list()
	_, found := sort.Find(len(words), func(i int) int {
		line, _, _ := strings.Cut(words[strings.LastIndexByte(words[:i], '\n')+1:], "\n")
		return strings.Compare(word, line)
	})
	return found
}

var word = regexp.MustCompile(`\d+(,\d{3})*(\.\d+)?|\pL+('\pL+)?|[&<>]`)

// Words returns the words and numbers of a text, in lower case.
func Words(text string) []string {
	return word.FindAllString(strings.ToLower(strings.ReplaceAll(text, "’", "'")), -1)
}

// Base takes a plural's or a possessive's ending, or "ing", off a word.
// It leaves "ed", since what is hunted need not hunt.
func Base(w string) string {
	w = strings.ReplaceAll(w, "'", "")
	var tries []string
	if stem, ok := strings.CutSuffix(w, "ing"); ok && len(stem) > 2 {
		tries = []string{stem + "e", stem}
		if last := len(stem) - 1; strings.HasSuffix(stem, "ng") {
			tries = tries[1:]
		} else if stem[last] == stem[last-1] && !strings.ContainsAny(stem[last:], "lszeo") {
			tries = []string{stem[:last]}
		}
	} else if stem, ok := strings.CutSuffix(w, "s"); ok && len(stem) > 2 && !strings.HasSuffix(stem, "s") {
		if !Real(w) {
			return stem
		}
		tries = []string{stem, strings.TrimSuffix(stem, "ie") + "y"}
		if strings.ContainsAny(stem[len(stem)-2:len(stem)-1], "sxzho") {
			tries = append(tries, strings.TrimSuffix(stem, "e"))
		}
	}
	if i := slices.IndexFunc(tries, Real); i >= 0 {
		return tries[i]
	}
	return w
}

// Slips returns all that is one slip of the fingers from a word: a letter added, lost, changed or swapped with the next.
func Slips(w string) (near []string) {
	for i := range len(w) + 1 {
		for c := 'a'; c <= 'z'; c++ {
			near = append(near, w[:i]+string(c)+w[i:])
			if i > 0 && i < len(w) {
				near = append(near, w[:i]+string(c)+w[i+1:])
			}
		}
		if i < len(w) {
			near = append(near, w[:i]+w[i+1:])
		}
		if i+1 < len(w) {
			near = append(near, w[:i]+w[i+1:i+2]+w[i:i+1]+w[i+2:])
		}
	}
	return near
}
