package treefile

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"sshgames/internal/text"
	"sshgames/kb/terms"
)

// unasked holds the place of a wordless question until [terms.Snapshot.StandIn] words it.
const unasked = "?"

// A textKind is the rules for names, or for questions.
type textKind struct {
	noun    string
	asTyped func(string) (string, error)
	limit   int
	standIn string // for a text without words
	instead string // tells the operator of the stand-in
}

var (
	names     = textKind{"name", text.Animal, text.MaxAnimal, terms.Nameless, `it is now "` + terms.Nameless + `"`}
	questions = textKind{"question", text.StoredQuestion, text.MaxQuestion + 1, unasked,
		"players are asked about the names under it instead"}
)

// names returns the subject's rules for names. While those are open, each name goes by its own look.
func (o Options) names() textKind {
	kind := names
	kind.asTyped = func(s string) (string, error) {
		if o.GuessProper {
			o.Subject.Proper = text.LooksProper(s)
		}
		return o.Subject.Name(s)
	}
	return kind
}

// storable reports whether kb would keep s, so that an export may hold it.
func (k textKind) storable(s string) bool { return text.Key(s) != "" && text.Safe(s, k.limit) }

// A tidied text is fit to store. Its fault is what the operator must be told, if anything.
type tidied struct{ text, fault string }

const faultWordless = "has no words"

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
	return tidied{k.tidy(shorten(s, k.limit-len("...?"))).text, "is too long"}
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
	switch joined := norm.NFC.String(s); {
	case !k.storable(joined):
		return k.tidy(s)
	case strings.Contains(joined, lostCharacter):
		return tidied{joined, faultLost}
	case k.standIn == unasked && text.Wordless(joined):
		return tidied{joined, faultWordless}
	default:
		return tidied{text: joined}
	}
}

// A tidier returns a text of the file as it is to be stored, and warns if it had a fault.
type tidier func(s string, line int) string

// tidier applies a rule once to each text, so that all the mentions of one share their memory.
func (f *reading) tidier(kind textKind, rule func(textKind, string) tidied) tidier {
	known := map[string]tidied{}
	return func(s string, line int) string {
		now, ok := known[s]
		if !ok {
			now = rule(kind, s)
			known[s] = now
		}
		if now.fault == faultWordless {
			f.warn(line, "a "+kind.noun+" "+now.fault, "the %s %.60q %s; %s", kind.noun, s, now.fault, kind.instead)
		} else if now.fault != "" {
			f.warn(line, "a text "+now.fault, "the %s %s; it is read as %q", kind.noun, now.fault, now.text)
		}
		return now.text
	}
}
