package text

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// The article follows a name's first sound, not its first letter.
var (
	vowelSound     = regexp.MustCompile(`^([aeiou8]|hour|heir|honest|hono|x[- ])`)
	consonantSound = regexp.MustCompile(`^(eu|ewe|one\b|ua|uni[^dmn]|u[bfgklrstv][aeiou])`)
)

// A returns name with its indefinite article: a zebra, an owl, a unicorn.
func A(name string) string {
	bare := strings.ToLower(norm.NFD.String(name))
	if vowelSound.MatchString(bare) && !consonantSound.MatchString(bare) {
		return "an " + name
	}
	return "a " + name
}

// Count returns n with a regular noun in the right number: 1 point, 2 points.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Few lists the first few of some items, and counts the rest: "ada, bob, cy and 2 more".
func Few(items []string) string {
	const shown = 4
	if len(items) > shown {
		return fmt.Sprintf("%s and %d more", strings.Join(items[:shown-1], ", "), len(items)-shown+1)
	}
	return strings.Join(items, ", ")
}

// Sentence returns err as a sentence for a player to read.
func Sentence(err error) string { return Capital(err.Error()) + "." }

// Capital makes the first letter of s a capital.
func Capital(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return s
	}
	return string(unicode.ToTitle(first)) + s[size:]
}
