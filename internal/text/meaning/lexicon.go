package meaning

import (
	_ "embed"
	"strings"
	"sync"
)

//go:embed same.txt
var sameList string

const (
	// fillers frame a question, or soften it, and do not change what it is about.
	fillers = `a an the is are be being do does can could would will might may has have got it its they them their he she his her
		this that of to in on at as for with any some usually often mostly mainly generally typically normally commonly really very quite`
	// roles are the terms that say what an animal does, even after "Is it a".
	roles = "pet eat hunt pest live"
	// weakWords tell two questions apart, but say little of what a player is looking for.
	weakWords = "kind animal creature live eat people like look or and than not was from by go make lot one come good get see somewhere"
)

// A lexicon is what is known of English. It does not change once it is read.
type lexicon struct {
	stems   map[string]string   // of the words in its lists
	phrases map[string][]phrase // by their first stem
	filler  map[string]bool
	roles   map[string]bool
	weak    map[string]bool
}

type phrase struct{ stems, usual []string }

var animalTalk = sync.OnceValue(func() *lexicon {
	l := &lexicon{stems: map[string]string{}, phrases: map[string][]phrase{}}
	l.filler, l.roles, l.weak = l.set(fillers), l.set(roles), l.set(weakWords)
	eachEntry(sameList, func(usual, other string) {
		p := phrase{l.read(other), l.read(usual)}
		l.phrases[p.stems[0]] = append(l.phrases[p.stems[0]], p)
	})
	return l
})

// eachEntry reads lines of the form "head: entry, entry".
func eachEntry(list string, use func(head, entry string)) {
	for line := range strings.Lines(list) {
		head, entries, ok := strings.Cut(line, ":")
		if !ok || strings.HasPrefix(line, "#") {
			continue
		}
		for entry := range strings.SplitSeq(entries, ",") {
			use(head, entry)
		}
	}
}

// read returns the stems of some words, and remembers them.
func (l *lexicon) read(words string) (stems []string) {
	for _, word := range split(words) {
		l.stems[word] = stem(word)
		stems = append(stems, l.stems[word])
	}
	return stems
}

func (l *lexicon) set(words string) map[string]bool {
	set := map[string]bool{}
	for _, s := range l.read(words) {
		set[s] = true
	}
	return set
}
