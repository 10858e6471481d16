package treefile

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"sshgames/internal/text"
	"sshgames/kb/terms"
)

const (
	// unasked holds the place of a wordless question until [terms.Snapshot.StandIn] words it.
	unasked  = "?"
	nameless = terms.Nameless
)

// A textKind is the rules for names, or for questions.
type textKind struct {
	noun    string
	asTyped func(string) (string, error)
	limit   int
	standIn string // for a text without words
	instead string // tells the operator of the stand-in
}

var (
	names     = textKind{"name", text.Animal, text.MaxAnimal, nameless, `it is now "` + nameless + `"`}
	questions = textKind{"question", text.StoredQuestion, text.MaxQuestion + 1, unasked, "players are asked about the names under it instead"}
)

// storable reports whether kb would keep s, so that an export may hold it.
func (k textKind) storable(s string) bool { return text.Key(s) != "" && text.Safe(s, k.limit) }

// A tidied text is fit to store. Its fault is what the operator must be told, if anything.
type tidied struct{ text, fault string }

const (
	faultWordless = "has no words"
	faultLong     = "is too long"
)

// tidy mends s and treats it as if it had been typed, except that it refuses nothing.
func (k textKind) tidy(s string) tidied {
	s, fault := mend(text.Clean(s))
	if text.Wordless(s) {
		return tidied{k.standIn, faultWordless}
	}
	if typed, _ := k.asTyped(s); k.storable(typed) && !text.Wordless(typed) {
		return tidied{typed, fault}
	}
	if k.storable(s) {
		return tidied{s, fault}
	}
	return tidied{k.tidy(shorten(s, k.limit-len("...?"))).text, faultLong}
}

// shorten cuts s to so many characters, between words if it can, and marks the cut.
func shorten(s string, length int) string {
	runes := []rune(s)
	s = string(runes[:min(length, len(runes)-len("..."))])
	if space := strings.LastIndexByte(s, ' '); space > len(s)/2 {
		s = s[:space]
	}
	return s + "…"
}

// keep tidies s only if it cannot be stored. It does join letters to their accents,
// which some editors save apart.
func (k textKind) keep(s string) tidied {
	joined := norm.NFC.String(s)
	switch {
	case !k.storable(joined):
		return k.tidy(s)
	case strings.Contains(joined, lostCharacter):
		return tidied{joined, faultLost}
	}
	return tidied{text: joined}
}

// A memo remembers what each text became. One that a file repeats is then worked
// on once, and all its mentions share their memory.
type memo map[string]tidied

func (m memo) of(s string, work func(string) tidied) tidied {
	result, known := m[s]
	if !known {
		if result = work(s); result.text == s {
			result.text = s // so that the key and the result are one copy
		}
		m[s] = result
	}
	return result
}

// clean applies [text.Clean].
func (m memo) clean(all ...*string) {
	for _, s := range all {
		*s = m.of(*s, func(s string) tidied { return tidied{text: text.Clean(s)} }).text
	}
}

// A tidier tidies the texts of one file, and warns of each that it had to mend.
type tidier struct {
	*warnings
	names, questions memo
	nameKind         textKind
}

func newTidier(o Options) tidier {
	kind := names
	kind.asTyped = o.tidyName
	return tidier{new(warnings), memo{}, memo{}, kind}
}

func (t tidier) name(s string, line int) string {
	return t.report(names, s, t.names.of(s, t.nameKind.tidy), line)
}

func (t tidier) question(s string, line int) string {
	return t.report(questions, s, t.questions.of(s, questions.tidy), line)
}

// report warns of the fault in a text, if it had one, and returns what it became.
func (w *warnings) report(kind textKind, was string, now tidied, line int) string {
	switch now.fault {
	case "":
	case faultWordless:
		w.add(line, "a "+kind.noun+" "+now.fault, "the %s %.60q %s; %s", kind.noun, was, now.fault, kind.instead)
	default:
		w.add(line, "a text "+now.fault, "the %s %s; it is read as %q", kind.noun, now.fault, now.text)
	}
	return now.text
}
