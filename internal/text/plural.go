package text

import (
	"regexp"
	"strings"
)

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
