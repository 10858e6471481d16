package text

import (
	"math/bits"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
)

// Squash returns the form in which animals' names are compared loosely: the
// [Key], without spaces, hyphens, dots and apostrophes. One between two digits
// stays, so that "1.12" and "11.2" remain different.
func Squash(name string) string {
	key := Key(name)
	if !strings.ContainsFunc(key, isSeparator) {
		return key
	}
	var out strings.Builder
	var last, pending rune
	for _, r := range key {
		if isSeparator(r) {
			pending = r
			continue
		}
		if pending != 0 && unicode.IsDigit(last) && unicode.IsDigit(r) {
			out.WriteRune(pending)
		}
		out.WriteRune(r)
		last, pending = r, 0
	}
	if out.Len() == 0 {
		return key
	}
	return out.String()
}

func isSeparator(r rune) bool {
	return strings.ContainsRune(" .,'’_!", r) || unicode.Is(unicode.Pd, r)
}

// plurals pairs the endings of English nouns: the singular, then the plural.
var plurals = [][2]string{
	{"", "s"}, {"s", "ses"}, {"x", "xes"}, {"z", "zes"}, {"ch", "ches"}, {"sh", "shes"}, {"o", "oes"}, {"y", "ies"}, {"f", "ves"}, {"fe", "ves"},
	{"mouse", "mice"}, {"louse", "lice"}, {"goose", "geese"}, {"ox", "oxen"}, {"man", "men"}, {"child", "children"}, {"foot", "feet"},
	{"pus", "pi"}, {"mus", "mi"}, {"lus", "li"}, {"rus", "ri"}, {"ium", "ia"}, {"va", "vae"}, {"ba", "bae"},
}

// Numbers returns a squashed name, then what it could be the plural of, and then
// what could be its plural. Most of these are no words; a caller tries each against
// the names that it knows.
func Numbers(squashed string) []string {
	forms := []string{squashed}
	for _, way := range [][2]int{{1, 0}, {0, 1}} {
		for _, endings := range plurals {
			stem, ok := strings.CutSuffix(squashed, endings[way[0]])
			// "Bass" is not the plural of "bas", nor "as" of "a".
			if ok && (endings[0] != "" || len(stem) > 1 && !strings.HasSuffix(stem, "s")) {
				forms = append(forms, stem+endings[way[1]])
			}
		}
	}
	return forms
}

// Misspells reports whether one key is likely a slip for another, and by how
// many edits they differ. Short names differ by a letter all the time (cat, bat,
// rat), and so do numbered ones, so neither counts.
func Misspells(typed, known string) (edits int, likely bool) {
	if !sameDigits(typed, known) {
		return 0, false
	}
	a, b := []rune(typed), []rune(known)
	length := max(len(a), len(b))
	if length < 4 || length-min(len(a), len(b)) > 2 || a[0] != b[0] && length < 7 {
		return 0, false
	}
	if swapped(a, b) {
		return 1, true
	}
	edits = levenshtein.ComputeDistance(typed, known)
	if length < 5 {
		return edits, edits == 1 && len(a) != len(b)
	}
	return edits, edits == 1 || edits == 2 && length >= 7
}

// Letters sums up which characters a key has, to rule out most misspellings cheaply.
type Letters uint64

const digitLetters Letters = 1<<10 - 1

// LettersOf gives each digit a bit of its own. Other characters share the remaining bits.
func LettersOf(key string) (l Letters) {
	for _, r := range key {
		if r >= '0' && r <= '9' {
			l |= 1 << (r - '0')
		} else {
			l |= 1 << (10 + r%54)
		}
	}
	return l
}

// MayMisspell is false only if [Misspells] is, for the keys that have these letters.
func (l Letters) MayMisspell(known Letters) bool {
	const mostEdits = 2
	return (l^known)&digitLetters == 0 &&
		bits.OnesCount64(uint64(l&^known)) <= mostEdits && bits.OnesCount64(uint64(known&^l)) <= mostEdits
}

// swapped reports whether a is b with two neighbours exchanged.
func swapped(a, b []rune) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range len(a) - 1 {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && slices.Equal(a[i+2:], b[i+2:])
		}
	}
	return false
}

func sameDigits(a, b string) bool {
	const digits = "0123456789"
	for {
		i, j := strings.IndexAny(a, digits), strings.IndexAny(b, digits)
		if i < 0 || j < 0 || a[i] != b[j] {
			return i < 0 && j < 0
		}
		a, b = a[i+1:], b[j+1:]
	}
}
