package text

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

const (
	auxiliary = `(?:is|are|was|were|do|does|did|has|have|can|could|will|would|should|may|might|must)(?:n?'?t)?`
	subject   = `(?:it|its|they|their|he|she|you|we|i|people|one|there|this|that|the)`
)

var (
	// An open question begins with a question word. "When" and "where" also begin a
	// condition, so they count only directly before the verb.
	openQuestion = regexp.MustCompile(`^(?:(?:in|on|at|of|from|to|for) )?(?:(?:what|which|who|whose|why|how)(?:'?s)?(?:[ ,]|$)` +
		`|(?:where|when)(?:'?s |$| (?:in the world |on earth |exactly )?` + auxiliary + ` ))`)
	// These begin like an open question, and are not: "What it eats is meat?", "How about wings?".
	seemsOpen = regexp.MustCompile(`^\w+ (?:it|they|about|if)\b`)
	// A later clause may do the asking: "It has a horn, doesn't it?".
	askingClause = regexp.MustCompile(`[,;:.?-] ?(?:` + auxiliary + ` ` + subject + `\b|(?:right|correct|true|yes|no|yes or no)$)`)

	choice    = regexp.MustCompile(`^((?:is|are|does|do) (?:it|they) (?:[a-z]+ )*?([a-z]+)),? or (?:(?:is it|a|an|in|on|at|by|the|during) )*([a-z]+)$`)
	statement = regexp.MustCompile(`^(it|they|he|she|(?:the|this|my) animal)('s|'re| [a-z']+)( .*)?$`)
	possessed = regexp.MustCompile(`^its [a-z]+`)
	isVerb    = regexp.MustCompile(`^` + auxiliary + `$`)
	verbEnd   = regexp.MustCompile(`(ss|sh|ch|x|zz|o)es$|s$`)
)

// opposites are the pairs between which a question plainly asks for a choice.
var opposites = [][2]string{
	{"big", "small"}, {"large", "small"}, {"big", "little"}, {"bigger", "smaller"}, {"tall", "short"}, {"long", "short"},
	{"heavy", "light"}, {"fat", "thin"}, {"fast", "slow"}, {"hard", "soft"}, {"loud", "quiet"}, {"hot", "cold"}, {"warm", "cold"},
	{"wild", "tame"}, {"wild", "domestic"}, {"wild", "domesticated"}, {"wild", "pet"}, {"male", "female"},
	{"land", "water"}, {"land", "sea"}, {"day", "night"}, {"nocturnal", "diurnal"}, {"carnivore", "herbivore"}, {"predator", "prey"},
	{"real", "imaginary"}, {"real", "mythical"}, {"alive", "extinct"}, {"friendly", "dangerous"}, {"vertebrate", "invertebrate"},
}

// CheckYesNo refuses an English text that yes or no plainly cannot answer: an open
// question, a choice between opposites, or a statement. The error shows how to put
// it. Whatever is in doubt passes, and so does every other language.
func (s Subject) CheckYesNo(question string) error {
	typed := strings.TrimRight(strings.ReplaceAll(Clean(question), "’", "'"), " .!"+questionMarks)
	lower := strings.ToLower(typed)
	if askingClause.MatchString(lower) {
		return nil
	}
	if openQuestion.MatchString(lower) && !seemsOpen.MatchString(lower) {
		return fmt.Errorf("yes or no cannot answer that; ask something like %q", s.Example(exampleFor(lower)))
	}
	if m := choice.FindStringSubmatch(lower); m != nil && areOpposites(m[2], m[3]) && !strings.Contains(lower, " either ") {
		return fmt.Errorf("yes or no cannot answer a choice; ask about one side, like %q", Capital(m[1])+"?")
	}
	if asked := s.asQuestion(lower); asked != "" {
		return fmt.Errorf("that is a statement; put it as a question, like %q", asked)
	}
	return nil
}

func areOpposites(a, b string) bool {
	return slices.Contains(opposites, [2]string{a, b}) || slices.Contains(opposites, [2]string{b, a})
}

// exampleFor returns a yes-or-no question on the topic of an open one.
func exampleFor(open string) string {
	for _, topic := range [][2]string{
		{"colo", "Is it brown?"}, {"legs", "Does it have four legs?"}, {" eat", "Does it eat grass?"},
		{"where", "Does it live in Africa?"}, {" live", "Does it live in Africa?"}, {"when", "Does it come out at night?"},
		{"big", "Is it bigger than a cat?"}, {"size", "Is it bigger than a cat?"}, {"sound", "Does it bark?"},
	} {
		if strings.Contains(open, topic[0]) {
			return topic[1]
		}
	}
	return "Does it have stripes?"
}

// asQuestion turns a statement about the animal round. For anything else it returns "".
func (s Subject) asQuestion(said string) string {
	if possessed.MatchString(said) {
		return s.Example("Is its tail long?")
	}
	m := statement.FindStringSubmatch(said)
	if m == nil {
		return ""
	}
	verb, rest := strings.TrimSpace(m[2]), m[3]+"?"
	switch {
	case verb == "'s" && strings.HasPrefix(rest, " got "), verb == "has" && strings.HasPrefix(rest, " got "):
		return "Has it" + rest
	case verb == "'s", verb == "'re", verb == "are":
		return "Is it" + rest
	case verb == "has", verb == "have":
		return "Does it have" + rest
	case verb == "do":
		return "Does it" + rest
	case isVerb.MatchString(verb):
		return Capital(verb) + " it" + rest
	case m[1] == "they":
		return "Do they " + verb + rest
	case m[1] == "he" || m[1] == "she" || !strings.HasSuffix(verb, "s"):
		return "" // "He" begins sentences in Spanish and Finnish too.
	case len(verb) > len("lies") && strings.HasSuffix(verb, "ies"):
		return "Does it " + strings.TrimSuffix(verb, "ies") + "y" + rest
	}
	return "Does it " + verbEnd.ReplaceAllString(verb, "$1") + rest
}
