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
