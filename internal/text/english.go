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

// pluralRules are tried in order, on the end of a noun.
var pluralRules = []struct {
	ending *regexp.Regexp
	plural string
}{
	{regexp.MustCompile(`(?i)(species|series|fish|sheep|deer|craft|pok[eé]mon)$`), "$1"},
	{regexp.MustCompile(`(?i)(p)erson$`), "${1}eople"},
	{regexp.MustCompile(`(?i)(child)$`), "${1}ren"},
	{regexp.MustCompile(`(?i)\b(human|roman|german|norman|ottoman|shaman|talisman)$`), "${1}s"},
	{regexp.MustCompile(`(?i)(m)an$`), "${1}en"},
	{regexp.MustCompile(`(?i)(cact|fung|nucle|stimul|bacill)us$`), "${1}i"},
	{regexp.MustCompile(`(?i)(gen)us$`), "${1}era"},
	{regexp.MustCompile(`(?i)(bacteri|phyl|phenomen|tax)(um|on)$`), "${1}a"},
	{regexp.MustCompile(`(?i)\b(alga|larva|nebula|vertebra)$`), "${1}e"},
	{regexp.MustCompile(`(?i)(lea|loa|wol|el|kni)fe?$`), "${1}ves"},
	{regexp.MustCompile(`(?i)\b(m)ouse$`), "${1}ice"},
	{regexp.MustCompile(`(?i)\b(g|t|f)oo(se|th|t)$`), "${1}ee$2"},
	{regexp.MustCompile(`(?i)sis$`), "ses"},
	{regexp.MustCompile(`(?i)([^aeiou])y$`), "${1}ies"},
	{regexp.MustCompile(`(?i)(monarch|triarch|epoch|loch)$`), "${1}s"},
	{regexp.MustCompile(`(?i)(s|x|z|ch|sh|hero|ato|volcano)$`), "${1}es"},
}

// Plural returns the plural of an English noun: cacti, people, works of art.
func Plural(noun string) string {
	if head, rest, ok := strings.Cut(noun, " of "); ok {
		return Plural(head) + " of " + rest
	}
	for _, rule := range pluralRules {
		if rule.ending.MatchString(noun) {
			return rule.ending.ReplaceAllString(noun, rule.plural)
		}
	}
	return noun + "s"
}
