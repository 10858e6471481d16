package lore

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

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
	id       int
	relation relation
	words    []string
	kind     *Card  // the animal or group that the thing is, for the relation "is"
	implies  []link // what follows from it
	checked  bool   // every riddle animal that has it says so
	common   bool   // many have it whose cards do not say so
	sound    bool   // some card says it
	uses     int    // how many cards name it
}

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

// A vocabulary has every word and trait that the files know.
type vocabulary struct {
	lazy, same english.Phrases
	spellings  map[string]int      // how often the files have each word
	roles      map[string][]string // the words that play each role in words/roles.txt
	traits     map[traitKey]*trait
	byWord     map[string][]*trait
	read       map[[2]string]link // by label and text, while loading
	units      map[string]amount
	objects    map[string]sizes
	grades     []grade
}

func (v *vocabulary) plays(role, word string) bool { return slices.Contains(v.roles[role], word) }

func (v *vocabulary) trait(r relation, words ...string) *trait { return v.traits[keyOf(r, words)] }

// kind returns the animal or group that some words name, or nil.
func (v *vocabulary) kind(words []string) *Card {
	if t := v.trait(is, words...); t != nil {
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
func (v *vocabulary) plain(words []string) []string {
	words = bases(words)
	for range 3 {
		words = slices.Compact(v.same.Replace(words))
	}
	return words
}

// learn returns the words of a text from the files, and notes their spellings.
func (v *vocabulary) learn(text string) []string {
	words := english.Words(text)
	for _, w := range words {
		v.spellings[w]++
	}
	return words
}

func (v *vocabulary) meaning(text string) []string { return v.plain(v.learn(text)) }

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

// thing leaves out the words that tie others together.
func (v *vocabulary) thing(words []string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(w string) bool { return v.plays("tie", w) })
}

func (v *vocabulary) intern(r relation, words []string) *trait {
	words = v.thing(words)
	key := keyOf(r, words)
	if v.traits[key] == nil {
		v.traits[key] = &trait{id: len(v.traits), relation: r, words: words}
		for _, w := range words {
			v.byWord[w] = append(v.byWord[w], v.traits[key])
		}
	}
	return v.traits[key]
}

// items reads a list of things under a label.
func (v *vocabulary) items(label, texts string) (items []item, err error) {
	r, ok := relations[label]
	if !ok {
		return nil, fmt.Errorf("%q is no label", label)
	}
	for _, text := range list(texts) {
		it := item{link{answer: Yes}, label, strings.TrimLeft(text, "~-")}
		switch text[0] {
		case '~':
			it.answer = Sometimes
		case '-':
			it.answer = No
		}
		key := [2]string{label, it.text}
		if v.read[key].trait == nil {
			r, words, negated := cue(r, v.meaning(it.text))
			if len(v.thing(words)) == 0 {
				return nil, fmt.Errorf("%q says nothing", text)
			}
			v.read[key] = link{v.intern(r, words), answerOf(!negated)}
		}
		if it.trait = v.read[key].trait; v.read[key].answer == No {
			it.answer = it.answer.not()
		}
		it.sound = it.sound || label == "says"
		items = append(items, it)
	}
	return items, nil
}

// eachEntry passes on the lines of a file of words, which read "head: text".
func (s *shelf) eachEntry(dir fs.FS, name string, take func(head, text string) error) {
	s.eachLine(dir, "words/"+name+".txt", func(line string) error {
		head, text, ok := strings.Cut(line, ":")
		if !ok {
			return fmt.Errorf("no colon in %q", line)
		}
		return take(head, text)
	})
}

// loadWords reads the files that are needed to read the cards.
func (s *shelf) loadWords(dir fs.FS) {
	s.vocabulary = vocabulary{
		spellings: map[string]int{}, roles: map[string][]string{}, traits: map[traitKey]*trait{}, byWord: map[string][]*trait{},
		read: map[[2]string]link{}, units: map[string]amount{}, objects: map[string]sizes{},
	}
	s.same.Skipped = []string{"a", "an", "the", "its", "their"}
	eachItem := func(name string, take func(head string, words []string)) {
		s.eachEntry(dir, name, func(head, text string) error {
			for _, item := range list(text) {
				take(head, s.learn(item))
			}
			return nil
		})
	}
	eachItem("lazy", func(head string, words []string) { s.lazy.Add(words, s.learn(head)) })
	eachItem("same", func(head string, words []string) { s.same.Add(bases(words), bases(s.learn(head))) })
	eachItem("roles", func(head string, words []string) { s.roles[head] = append(s.roles[head], strings.Join(words, " ")) })
	s.eachEntry(dir, "units", s.addUnit)
}

// loadMeanings reads the files that speak of traits, and adds what follows from the traits' own words.
func (s *shelf) loadMeanings(dir fs.FS) {
	mark := func(name string, set func(*trait)) {
		s.eachEntry(dir, name, func(label, text string) error {
			items, err := s.items(label, text)
			for _, it := range items {
				set(it.trait)
			}
			return err
		})
	}
	mark("checklist", func(t *trait) { t.checked = true })
	mark("common", func(t *trait) { t.common = true })
	s.eachEntry(dir, "implies", s.addImplications)
	s.eachEntry(dir, "objects", s.addObject)
	s.eachEntry(dir, "grades", s.addGrade)
	for _, c := range s.cards {
		for _, r := range []relation{eats, eatenBy} {
			for _, name := range c.kinds {
				for _, p := range c.parents {
					if t := s.intern(r, name.words); name.kind == c && !s.plays("no food", strings.ToLower(p.Name)) {
						t.implies = append(t.implies, link{s.intern(r, p.kinds[0].words), Yes})
					}
				}
			}
		}
	}
	for _, c := range s.cards {
		for _, it := range c.items {
			s.addHead(it.trait)
		}
	}
}

// addHead has a long tail imply a tail, and hunting in packs imply hunting.
func (s *shelf) addHead(t *trait) {
	if len(t.words) < 2 || s.plays("idiom", strings.Join(t.words, " ")) {
		return
	}
	head := t.words[len(t.words)-1:]
	switch {
	case t.relation == can:
		head = t.words[:1]
	case t.relation == has:
	case t.relation != livesIn && t.relation != eats, s.trait(is, t.words...) != nil:
		return
	}
	if l := (link{s.intern(t.relation, head), Yes}); !slices.Contains(t.implies, l) {
		t.implies = append(t.implies, l)
		l.common = l.common || l.uses == 0 && !l.checked && l.relation != has
	}
}

func (s *shelf) addImplications(label, text string) error {
	parts := strings.Split(text, ">")
	causes, err := s.items(label, parts[0])
	if err != nil {
		return err
	}
	for _, part := range parts[1:] {
		to, things, ok := strings.Cut(part, ":")
		if !ok {
			to, things = label, part
		}
		effects, err := s.items(strings.TrimSpace(to), things)
		if err != nil {
			return err
		}
		for _, cause := range causes {
			for _, effect := range effects {
				cause.implies = append(cause.implies, effect.link)
			}
		}
	}
	return nil
}
