package lore

import (
	"slices"
	"strings"

	"sshgames/internal/text"
	"sshgames/kb/lore/english"
)

// A relation ties an animal to a thing. Its value is the word that words/same.txt gives for it.
type relation string

const (
	is       relation = "is"
	has      relation = "have"
	can      relation = "can"
	eats     relation = "eat"
	eatenBy  relation = "eatenby"
	livesIn  relation = "live"
	knownFor relation = "knownfor"
	related  relation = "related"
	looks    relation = "looklike"
)

var relations = map[string]relation{
	"is": is, "colour": is, "has": has, "can": can, "says": can,
	"eats": eats, "eaten by": eatenBy, "lives in": livesIn, "known for": knownFor,
}

// A trait is a relation and a thing, such as living in Kenya.
type trait struct {
	id       int32
	relation relation
	words    []string
	kind     *Card  // the animal or group that the thing is, for the relation "is"
	implies  []link // what follows from it
	checked  bool   // every riddle animal that has it says so
	common   bool   // many have it whose cards do not say so
	sound    bool   // some card says it
	uses     int    // how many cards name it
}

// firm reports whether there is a trait, and it is a name or is checked. Such a one is taken just as it stands.
func (t *trait) firm() bool { return t != nil && (t.kind != nil || t.checked) }

// A link is a trait with an answer to it.
type link struct {
	*trait
	answer Answer
}

type traitKey struct {
	relation relation
	thing    string // sorted, so that "is its tail long" meets "long tail"
}

func keyOf(r relation, words []string) traitKey {
	sorted := append(make([]string, 0, longestClause), words...) // on the stack
	slices.Sort(sorted)
	return traitKey{r, strings.Join(sorted, " ")}
}

// A shelf has all the cards, and every word and trait that the files know. It does not change once it is loaded.
type shelf struct {
	cards           []*Card
	animals, groups map[string]*Card // by name in lower case

	lazy, same text.Phrases
	spellings  map[string]int      // how often the files have each word
	roles      map[string][]string // the words that play each role in words/roles.txt
	traits     map[traitKey]*trait
	byWord     map[string][]*trait
	read       map[[2]string]link // by label and text, while loading
	units      map[string]amount
	objects    map[string]sizes
	grades     []grade
}

// plays reports whether a word has a role.
func (s *shelf) plays(role, word string) bool { return slices.Contains(s.roles[role], word) }

// role returns the test of whether a word has a role.
func (s *shelf) role(name string) func(string) bool {
	return func(word string) bool { return s.plays(name, word) }
}

// without returns a copy of words that lacks those of a role.
func (s *shelf) without(role string, words []string) []string {
	return slices.DeleteFunc(slices.Clone(words), s.role(role))
}

// thing leaves out the words that tie others together.
func (s *shelf) thing(words []string) []string { return s.without("tie", words) }

func (s *shelf) trait(r relation, words ...string) *trait { return s.traits[keyOf(r, words)] }

// kind returns the animal or group that some words name, or nil.
func (s *shelf) kind(words []string) *Card {
	if t := s.trait(is, words...); t != nil {
		return t.kind
	}
	return nil
}

func bases(words []string) []string {
	out := make([]string, len(words))
	for i, w := range words {
		out[i] = english.Base(w)
	}
	return out
}

// plain puts words into the vocabulary's own. It takes three rounds, since phrases are written in those.
func (s *shelf) plain(words []string) []string {
	words = bases(words)
	for range 3 {
		words = slices.Compact(s.same.Replace(words))
	}
	return words
}

// learn returns the words of a text from the files, and notes their spellings.
func (s *shelf) learn(phrase string) []string {
	words := english.Words(phrase)
	for _, w := range words {
		s.spellings[w]++
	}
	return words
}

func (s *shelf) meaning(phrase string) []string { return s.plain(s.learn(phrase)) }

// cue takes off the words that name or deny a relation, of which the last holds: "can not be eaten by".
func cue(r relation, words []string) (_ relation, rest []string, negated bool) {
	for ; len(words) > 1; words = words[1:] {
		switch next := relation(words[0]); {
		case next == "not":
			negated = !negated
		case next == is && r == knownFor:
		case slices.Contains([]relation{is, has, can, eats, eatenBy, livesIn, knownFor, related, looks}, next):
			r = next
		case next == "in" && (r == is || r == can):
			r = livesIn
		default:
			return r, words, negated
		}
	}
	return r, words, negated
}

func (s *shelf) intern(r relation, words []string) *trait {
	words = s.thing(words)
	key := keyOf(r, words)
	if s.traits[key] == nil {
		s.traits[key] = &trait{id: int32(len(s.traits)), relation: r, words: words}
		for _, w := range words {
			s.byWord[w] = append(s.byWord[w], s.traits[key])
		}
	}
	return s.traits[key]
}

// items reads a list of things under a label.
func (s *shelf) items(label, list string) (items []item) {
	for _, entry := range text.Items(list) {
		thing := strings.TrimLeft(entry, "~-")
		l := s.link(label, thing)
		switch entry[0] {
		case '~':
			l.answer = Sometimes
		case '-':
			l.answer = l.answer.not()
		}
		l.sound = l.sound || label == "says"
		items = append(items, item{l, label, thing})
	}
	return items
}

// link reads one thing under a label. Each counts once among the spellings, however many cards name it.
func (s *shelf) link(label, thing string) link {
	key := [2]string{label, thing}
	if s.read[key].trait == nil {
		r, words, negated := cue(relations[label], s.meaning(thing))
		if relations[label] == "" || len(s.thing(words)) == 0 {
			panic(label + ": " + thing + ": the label is unknown, or the words say nothing")
		}
		s.read[key] = link{s.intern(r, words), answerOf(!negated)}
	}
	return s.read[key]
}
