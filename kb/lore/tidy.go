package lore

import (
	"slices"
	"strings"

	"sshgames/kb/lore/english"
)

// A Reply is a card's response to a typed question. Only its Answer depends on the card.
type Reply struct {
	// Understood is the question that Answer is for, such as "Is it smaller than a dog?"
	// It is empty if the words could not be read.
	Understood string
	Answer     Answer
	// Offer says that Understood is not all that was typed. The player must accept it before seeing the Answer.
	// Asking Understood gives the same Answer, and no offer.
	Offer bool
}

// mostWords bounds the work of reading a question.
const mostWords = 20

// Ask answers a typed question.
func (c *Card) Ask(typed string) Reply {
	s := library()
	words := english.Words(typed)
	if len(words) == 0 || len(words) > mostWords {
		return Reply{}
	}
	if echo, ask := s.aboutName(words); ask != nil {
		return Reply{Understood: echo, Answer: ask(sheet{Card: c})}
	}
	words, doubt := s.correct(s.lazy.Replace(words))
	words = s.frame(s.lazy.Replace(words))
	if len(words) == 0 || s.plays("open question", words[0]) {
		return Reply{}
	}
	for i, try := range s.shortenings(words) {
		if ask := s.question(s.plain(try)); ask != nil {
			reply := Reply{Understood: s.echo(try), Offer: doubt || i > 0}
			if len(c.lineage) > 0 {
				reply.Answer = ask(c.sheet())
			}
			return reply
		}
	}
	return Reply{}
}

// correct mends words that are neither English nor in the files. It is in doubt if one is short, or could be several.
func (v *vocabulary) correct(words []string) (_ []string, doubt bool) {
	const mostTypos = 3
	typos := 0
	for i, w := range words {
		if len(w) < 3 || len(w) > 20 || strings.Trim(w, "abcdefghijklmnopqrstuvwxyz") != "" || strings.Contains(w, "'") ||
			v.spellings[w] > 0 || english.Real(w) || v.spellings[english.Base(w)] > 0 {
			continue
		}
		if typos++; typos > mostTypos {
			break
		}
		near := slices.DeleteFunc(english.Slips(w), func(n string) bool { return v.spellings[n] == 0 })
		if len(near) > 0 {
			words[i] = slices.MaxFunc(near, func(a, b string) int { return v.spellings[a] - v.spellings[b] })
			doubt = doubt || len(w) < 4 || len(slices.Compact(bases(near))) > 1
		}
	}
	return words, doubt
}

// frame makes a question of a statement or a few bare words.
func (v *vocabulary) frame(words []string) []string {
	statement := len(words) > 1 && (words[0] == "it" || words[0] == "they")
	if statement {
		words = words[1:]
	}
	if len(words) == 0 {
		return nil
	}
	begin := func(start string, rest []string) []string { return append(strings.Fields(start), rest...) }
	first := words[0]
	switch subject := len(words) > 1 && slices.ContainsFunc(words[1:], func(w string) bool { return v.plays("subject", w) }); {
	case v.plays("opener", first) && subject, v.plays("open question", first):
		return words
	case first == "has" || first == "have":
		return begin("does it have", words[1:])
	case first == "are" || first == "do":
		return begin(first+" they", words[1:])
	case v.plays("opener", first):
		return begin(first+" it", words[1:])
	case first == "its":
		return begin("is it", words[1:])
	case len(words) > 1 && v.plays("verb", english.Base(first)), statement && v.trait(can, english.Base(first)) != nil:
		return begin("does it "+english.Base(first), words[1:])
	case slices.Contains(words, "legs"):
		return begin("does it have", words)
	}
	// The relation that most cards use wins: "fly" is a deed, and "fish" a kind.
	thing := v.thing(v.plain(words))
	framed, most := begin("is it", words), 0
	for _, f := range []struct {
		relation
		start string
	}{{is, "is it"}, {can, "does it"}, {has, "does it have"}, {livesIn, "does it live in"}} {
		t := v.trait(f.relation, thing...)
		if t == nil {
			continue
		}
		uses, rest := t.uses, words
		if t.checked || t.kind != nil && t.kind.group {
			uses += 1000
		}
		if f.relation == can {
			rest = append(bases(words[:1]), words[1:]...)
		} else if f.relation == is && (t.kind != nil && !t.checked || v.plays("noun", first)) && !v.plays("article", first) {
			rest = begin(english.Article(first), words[1:])
		}
		if uses > most || most == 0 {
			framed, most = begin(f.start, rest), uses
		}
	}
	return framed
}

// shortenings returns a question, and then what may be offered in its place: it without an ending or without one word.
func (v *vocabulary) shortenings(words []string) [][]string {
	const mostTries = 4
	tries := [][]string{words}
	for i := len(words) - 2; i > 2; i-- {
		if last := words[i-1]; v.plays("break", words[i]) && !v.plays("break", last) && !v.plays("vague", last) {
			tries = append(tries, words[:i])
		}
	}
	for i := 3; i < len(words)-1; i++ {
		w, next := words[i], words[i+1]
		if v.spellings[w] > 2 || v.plays("vital", w) || strings.HasSuffix(w, "est") || v.plays("break", next) || v.plays("vague", next) {
			continue
		}
		try := slices.Concat(words[:i], words[i+1:])
		if try[i-1] == "a" || try[i-1] == "an" {
			try[i-1], _, _ = strings.Cut(english.Article(next), " ")
		}
		tries = append(tries, try)
	}
	return tries[:min(len(tries), mostTries)]
}

func (v *vocabulary) echo(words []string) string {
	shown := slices.Clone(words)
	for i, w := range shown {
		if i == 0 || v.plays("capital", w) {
			shown[i] = strings.ToUpper(w[:1]) + w[1:]
		} else if v.plays("capitals", w) {
			shown[i] = strings.ToUpper(w)
		}
	}
	return strings.Join(shown, " ") + "?"
}
