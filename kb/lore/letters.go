package lore

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

// These match a whole question, once the words of the role "in names" are gone.
var (
	nameRange = regexp.MustCompile(`^(?:name )?(?:(?:start|begin)s? with (?:a )?(?:letter )?|first letter (?:name )?)` +
		`(?:(before|after) ([a-z])|(?:between |from |in )?([a-z]) (?:and |to |through )?([a-z]))$`)
	edgeLetter = regexp.MustCompile(`^(?:name )?(not )?(start|begin|end|first letter|last letter)s? (?:name )?` +
		`(?:with |in )?(?:an? )?(?:letters? )?([a-z]|vowel|consonant)((?: or (?:an? )?[a-z])*)$`)
	edgeWord  = regexp.MustCompile(`^(?:name )?(not )?(start|begin|end)s? (?:with|in) (?:letters |word )?([a-z]+)()$`)
	nameCount = regexp.MustCompile(`^(?:name )?(?:(more|less|least|most) )?(?:length )?(?:than )?` +
		`(\d+) (letter|word)(?: long| in name| name)?$`)
	nameHolds = regexp.MustCompile(`^name (?:an? )?(?:letter |word )?([a-z]+)(?: in)?$` +
		`|^(?:an? )?(?:letter |word )?([a-z]+) in name$|^letter ([a-z])(?: in)?$`)

	orLetter = regexp.MustCompile(` or (an? )?`)
)

// aboutName reads a question about the spelling of the animal's name. The test takes the name's words, in lower case.
func (s *shelf) aboutName(words []string) (echo string, test func(name string) bool) {
	words = s.without("in names", words)
	asked := strings.Join(words, " ")
	if m := nameRange.FindStringSubmatch(asked); m != nil {
		from, to := (m[3] + "a")[0], (m[4] + "z")[0]
		echo = fmt.Sprintf("from %s to %s", strings.ToUpper(m[3]), strings.ToUpper(m[4]))
		switch m[1] {
		case "before":
			to, echo = m[2][0]-1, "before "+strings.ToUpper(m[2])
		case "after":
			from, echo = m[2][0]+1, "after "+strings.ToUpper(m[2])
		}
		return "start with a letter " + echo, func(name string) bool { return name != "" && from <= name[0] && name[0] <= to }
	}
	for _, pattern := range []*regexp.Regexp{edgeLetter, edgeWord} {
		if m := pattern.FindStringSubmatch(asked); m != nil {
			verb, at := "start", "^(%s)"
			if m[2] == "end" || m[2] == "last letter" {
				verb, at = "end", "(%s)$"
			}
			letters := orLetter.ReplaceAllString(m[3]+m[4], "|")
			shown := strings.ReplaceAll(strings.ToUpper(letters), "|", " or ")
			if class, ok := map[string]string{"vowel": "[aeiou]", "consonant": "[^aeiou]"}[letters]; ok {
				letters, shown = class, "a "+letters
			}
			edge := regexp.MustCompile(fmt.Sprintf(at, letters))
			return m[1] + verb + " with " + shown, func(name string) bool { return edge.MatchString(name) == (m[1] == "") }
		}
	}
	if m := nameCount.FindStringSubmatch(strings.Join(s.plain(words), " ")); m != nil {
		n, _ := strconv.ParseFloat(m[2], 64)
		how := map[string]string{"more": "more than ", "less": "fewer than ", "least": "at least ", "most": "at most "}
		if echo = "have " + how[m[1]] + m[2] + " " + m[3]; n != 1 {
			echo += "s"
		}
		return echo, func(name string) bool {
			count := len(strings.Fields(name))
			if m[3] == "letter" {
				count = utf8.RuneCountInString(name) - strings.Count(name, " ") - strings.Count(name, "'")
			}
			return compare(float64(count), m[1], n, true, 1) == Yes
		}
	}
	if m := nameHolds.FindStringSubmatch(asked); m != nil {
		// "A bear in its name" and "red in its name" ask for those letters, but "a colour in its name" does not.
		part := m[1] + m[2] + m[3]
		kind := s.kind([]string{part})
		literal := m[1] == "" && (kind != nil && !kind.group || s.plays("colour", part))
		if literal || len(part) == 1 || strings.Contains(asked, "word "+part) {
			return "have " + strings.ToUpper(part) + " in it", func(name string) bool { return strings.Contains(name, part) }
		}
	}
	return "", nil
}
