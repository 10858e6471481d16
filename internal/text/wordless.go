package text

import (
	"strings"
	"unicode"
)

// Wordless reports whether s has no letter, digit or picture that a player could read.
func Wordless(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool {
		return r != unicode.ReplacementChar && unicode.In(r, unicode.L, unicode.N, unicode.So) && (r < unicode.MaxASCII || !invisible(r))
	})
}

// AnyOf lists one or more animals: a cat, an owl or a dog.
func AnyOf(names ...string) string {
	list := A(names[0])
	for i, name := range names[1:] {
		if i == len(names)-2 {
			return list + " or " + A(name)
		}
		list += ", " + A(name)
	}
	return list
}

// ThinkingOf returns the question that picks out some animals when no other does.
func ThinkingOf(names ...string) string { return "Are you thinking of " + AnyOf(names...) + "?" }
