package text

import (
	"strings"
	"unicode"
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
