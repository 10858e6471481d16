package lore

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"sshgames/kb/lore/english"
)

// These match a whole question, once the words of the role "in names" are gone.
var (
	nameEdge  = regexp.MustCompile(`^(?:name )?(not )?(start|begin|end|first letter|last letter)s? (?:name )?(?:with |in )?(?:an? )?(?:letters? )?([a-z]|vowel|consonant)((?: or (?:an? )?[a-z])*)$`)
	nameStart = regexp.MustCompile(`^(?:name )?(not )?(start|begin|end)s? (?:with|in) (?:letters |word )?([a-z]+)()$`)
	nameRange = regexp.MustCompile(`^(?:name )?(?:(?:start|begin)s? with (?:a )?(?:letter )?|first letter (?:name )?)(?:(before|after) ([a-z])|(?:between |from |in )?([a-z]) (?:and |to |through )?([a-z]))$`)
	nameHolds = regexp.MustCompile(`^name (?:an? )?(?:letter |word )?([a-z]+)(?: in)?$|^(?:an? )?(?:letter |word )?([a-z]+) in name$|^letter ([a-z])(?: in)?$`)
	nameCount = regexp.MustCompile(`^(?:name )?(?:(more|less|least|most) )?(?:length )?(?:than )?(\d+) (letter|word)(?: long| in name| name)?$`)
)

// aboutName reads a question about the spelling of the animal's name.
func (s *shelf) aboutName(words []string) (echo string, ask claim) {
	kept := s.without("in names", words)
	text := strings.Join(kept, " ")
	test := func(holds func(name string) bool) claim {
		return func(c *Card) Answer { return answerOf(holds(strings.Join(english.Words(c.Name), " "))) }
	}
	if m := nameRange.FindStringSubmatch(text); m != nil {
		from, to := (m[3] + "a")[0], (m[4] + "z")[0]
		echo = fmt.Sprintf("from %s to %s", strings.ToUpper(m[3]), strings.ToUpper(m[4]))
		switch m[1] {
		case "before":
			to, echo = m[2][0]-1, "before "+strings.ToUpper(m[2])
		case "after":
			from, echo = m[2][0]+1, "after "+strings.ToUpper(m[2])
		}
		return "Does its name start with a letter " + echo + "?", test(func(name string) bool { return name != "" && from <= name[0] && name[0] <= to })
	}
	for _, pattern := range []*regexp.Regexp{nameEdge, nameStart} {
		if m := pattern.FindStringSubmatch(text); m != nil {
			verb, at := "start", "^(%s)"
			if m[2] == "end" || m[2] == "last letter" {
				verb, at = "end", "(%s)$"
			}
			letters := strings.NewReplacer(" or an ", "|", " or a ", "|", " or ", "|").Replace(m[3] + m[4])
			shown := strings.ReplaceAll(strings.ToUpper(letters), "|", " or ")
			if class, ok := map[string]string{"vowel": "[aeiou]", "consonant": "[^aeiou]"}[letters]; ok {
				letters, shown = class, "a "+letters
			}
			edge := regexp.MustCompile(fmt.Sprintf(at, letters))
			return fmt.Sprintf("Does its name %s%s with %s?", m[1], verb, shown), test(func(name string) bool { return edge.MatchString(name) == (m[1] == "") })
		}
	}
	if m := nameCount.FindStringSubmatch(strings.Join(s.plain(kept), " ")); m != nil {
		n, _ := strconv.ParseFloat(m[2], 64)
		how := map[string]string{"more": "more than ", "less": "fewer than ", "least": "at least ", "most": "at most "}[m[1]]
		unit := m[3]
		if n != 1 {
			unit += "s"
		}
		return fmt.Sprintf("Does its name have %s%s %s?", how, m[2], unit), test(func(name string) bool {
			count := len(strings.Fields(name))
			if m[3] == "letter" {
				count = len([]rune(strings.NewReplacer(" ", "", "'", "").Replace(name)))
			}
			return compare(float64(count), m[1], n, true, 1) == Yes
		})
	}
	if m := nameHolds.FindStringSubmatch(text); m != nil {
		// "A colour in its name" does not ask for those letters.
		part := m[1] + m[2] + m[3]
		if t := s.trait(is, part); len(part) == 1 || strings.Contains(text, "word "+part) || t != nil && part != "animal" && m[1] == "" && (t.kind != nil && !t.kind.group || s.plays("colour", part)) {
			return "Does its name have " + strings.ToUpper(part) + " in it?", test(func(name string) bool { return strings.Contains(name, part) })
		}
	}
	return "", nil
}
