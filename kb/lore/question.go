package lore

import (
	"slices"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"sshgames/internal/text"
	"sshgames/kb/lore/english"
)

// A Question is what was made of some typed words. It can be put to any number of cards.
type Question struct {
	// Understood is what a card answers, such as "Is it smaller than a dog?" It is empty if the words could not be read.
	Understood string
	// Offer says that Understood is not all that was typed. The player must accept it before seeing the answer.
	// Asking Understood gives the same answer, and no offer.
	Offer bool

	claim  claim
	ofName func(name string) bool // in place of a claim
}

// A Reply is a [Question] with one card's answer.
type Reply struct {
	Understood string
	Answer     Answer
	Offer      bool
}

// Ask answers a typed question.
func (c *Card) Ask(typed string) Reply {
	q := Read(typed)
	return Reply{q.Understood, c.Answer(q), q.Offer}
}

// Answer answers a question that has been read.
func (c *Card) Answer(q Question) Answer {
	switch {
	case q.ofName != nil:
		return answerOf(q.ofName(strings.Join(english.Words(c.Name), " ")))
	case q.claim == nil || c.lineage == nil:
		return Unknown
	}
	return q.claim(c)
}

// lately has the questions that were read last. Reading is most of the work of an answer, and
// clues, wishes and the tree's own questions are put to card after card.
var lately, _ = lru.New[string, Question](2048) // It fails only for a size below 1.

// Read makes a question of some typed words.
func Read(typed string) Question {
	q, known := lately.Get(typed)
	if !known {
		q = read(typed)
		lately.Add(typed, q)
	}
	return q
}

func read(typed string) Question {
	const mostWords = 20 // which bounds the work
	s, words := library(), english.Words(typed)
	if len(words) == 0 || len(words) > mostWords {
		return Question{}
	}
	if echo, test := s.aboutName(words); test != nil {
		return Question{Understood: "Does its name " + echo + "?", ofName: test}
	}
	words, doubt := s.correct(s.lazy.Replace(words))
	words = s.frame(s.lazy.Replace(words))
	if len(words) == 0 || s.plays("open question", words[0]) {
		return Question{}
	}
	for i, try := range s.shortenings(words) {
		if ask := s.sentence(s.plain(try)); ask != nil {
			return Question{Understood: s.echo(try), Offer: doubt || i > 0, claim: ask}
		}
	}
	return Question{}
}

// correct mends words that are neither English nor in the files. It is in doubt if one is short, or could be several.
func (s *shelf) correct(words []string) (_ []string, doubt bool) {
	const mostTypos = 3
	typos := 0
	for i, w := range words {
		if len(w) < 3 || len(w) > 20 || strings.Trim(w, "abcdefghijklmnopqrstuvwxyz") != "" || strings.Contains(w, "'") ||
			s.spellings[w] > 0 || english.Real(w) || s.spellings[english.Base(w)] > 0 {
			continue
		}
		if typos++; typos > mostTypos {
			break
		}
		near := slices.DeleteFunc(english.Slips(w), func(n string) bool { return s.spellings[n] == 0 })
		if len(near) > 0 {
			words[i] = slices.MaxFunc(near, func(a, b string) int { return s.spellings[a] - s.spellings[b] })
			doubt = doubt || len(w) < 4 || len(slices.Compact(bases(near))) > 1
		}
	}
	return words, doubt
}

// frame makes a question of a statement or a few bare words.
func (s *shelf) frame(words []string) []string {
	statement := len(words) > 1 && (words[0] == "it" || words[0] == "they")
	if statement {
		words = words[1:]
	}
	if len(words) == 0 {
		return nil
	}
	begin := func(start string, rest []string) []string { return append(strings.Fields(start), rest...) }
	first := words[0]
	switch {
	case s.plays("opener", first) && slices.ContainsFunc(words[1:], s.role("subject")), s.plays("open question", first):
		return words
	case first == "has" || first == "have":
		return begin("does it have", words[1:])
	case first == "are" || first == "do":
		return begin(first+" they", words[1:])
	case s.plays("opener", first):
		return begin(first+" it", words[1:])
	case first == "its":
		return begin("is it", words[1:])
	case len(words) > 1 && s.plays("verb", english.Base(first)), statement && s.trait(can, english.Base(first)) != nil:
		return begin("does it "+english.Base(first), words[1:])
	case slices.Contains(words, "legs"):
		return begin("does it have", words)
	}
	// The relation that most cards use wins: "fly" is a deed, and "fish" a kind.
	thing := s.thing(s.plain(words))
	framed, most := begin("is it", words), 0
	for _, f := range []struct {
		relation
		start string
	}{{is, "is it"}, {can, "does it"}, {has, "does it have"}, {livesIn, "does it live in"}} {
		t := s.trait(f.relation, thing...)
		if t == nil {
			continue
		}
		uses, rest := t.uses, words
		if t.checked || t.kind != nil && t.kind.group {
			uses += 1000
		}
		if f.relation == can {
			rest = append(bases(words[:1]), words[1:]...)
		} else if f.relation == is && (t.kind != nil && !t.checked || s.plays("noun", first)) && !s.plays("article", first) {
			rest = begin(text.A(first), words[1:])
		}
		if uses > most || most == 0 {
			framed, most = begin(f.start, rest), uses
		}
	}
	return framed
}

// shortenings returns a question, and then what may be offered in its place: it without an ending or without one word.
func (s *shelf) shortenings(words []string) [][]string {
	const mostTries = 4
	tries := [][]string{words}
	for i := len(words) - 2; i > 2; i-- {
		if last := words[i-1]; s.plays("break", words[i]) && !s.plays("break", last) && !s.plays("vague", last) {
			tries = append(tries, words[:i])
		}
	}
	for i := 3; i < len(words)-1; i++ {
		w, next := words[i], words[i+1]
		matters := s.spellings[w] > 2 || s.plays("vital", w) || strings.HasSuffix(w, "est")
		if matters || s.plays("break", next) || s.plays("vague", next) {
			continue
		}
		try := slices.Concat(words[:i], words[i+1:])
		if try[i-1] == "a" || try[i-1] == "an" {
			try[i-1], _, _ = strings.Cut(text.A(next), " ")
		}
		tries = append(tries, try)
	}
	return tries[:min(len(tries), mostTries)]
}

func (s *shelf) echo(words []string) string {
	shown := slices.Clone(words)
	for i, w := range shown {
		if i == 0 || s.plays("capital", w) {
			shown[i] = text.Capital(w)
		} else if s.plays("capitals", w) {
			shown[i] = strings.ToUpper(w)
		}
	}
	return strings.Join(shown, " ") + "?"
}
