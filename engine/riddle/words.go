package riddle

import (
	"regexp"
	"slices"
	"strings"

	"sshgames/internal/text"
	"sshgames/kb"
)

// A Choice is a question to ask, or a name to guess. With both, the question is
// answered if the name is wrong, since "Is it a cat?" may mean the family.
type Choice struct {
	Question, Name string
	typed          string // from which Name was found, and by which it is judged
}

// String words the choice for a list.
func (c Choice) String() string {
	switch {
	case c.Name == "":
		return c.Question
	case c.Question == "":
		return "Guess: " + c.Name
	}
	return "Guess: " + c.Name + ", or else: " + c.Question
}

// A Reading is what some words may mean, the likeliest first.
type Reading struct {
	Choices []Choice
	Sure    bool // the first choice may be played without asking the player
}

func (r *Reading) add(c Choice) {
	if !slices.Contains(r.Choices, c) {
		r.Choices = append(r.Choices, c)
	}
}

// guessing matches what may stand around a name. Its groups are the words that say that
// a name follows, and the name.
var guessing = regexp.MustCompile(`(?i)^(guess )?` +
	`(?:(?:i think|i guess|maybe|perhaps|so|then),? )?` +
	`(?:(?:is it|is this|is your animal|is the animal|it is|it['’]?s|could it be|are you thinking of|are you|how about|what about) )?` +
	`((?:an?|the|some) )?(?:(?:kind|type|sort) of (?:an? )?)?` +
	`(.+?)[ ?!.]*$`)

var negation = regexp.MustCompile(`(?i)\b(not|no|never|(isn|doesn|can)['’]?t|cannot)\b`)

// nameIn returns the part of some words that could be a name, and whether they mark it as one.
func nameIn(typed string) (name string, marked bool) {
	parts := guessing.FindStringSubmatch(typed)
	if parts == nil {
		return typed, false
	}
	return parts[3], parts[1]+parts[2] != ""
}

// A vocabulary reads what is typed in one riddle. Only the names of little-known animals
// are looked up in today's knowledge.
type vocabulary struct {
	glossary *kb.Glossary
	animals  *kb.Base
}

func (w vocabulary) portray(name string) (kb.Portrait, bool) {
	if p, ok := w.glossary.Find(name); ok {
		return p, true
	}
	return w.animals.Portray(name)
}

func (w vocabulary) read(typed string) (r Reading) {
	if strings.HasPrefix(strings.ToLower(typed), "ask ") {
		typed = typed[len("ask "):]
	}
	name, marked := nameIn(typed)
	animal, named := w.portray(name)
	question, asks := w.glossary.MatchQuestion(typed)
	same := "" // the question that says just what a name does
	if named && asks {
		same, _ = w.glossary.SameQuestion(typed)
	}
	guess := Choice{Name: animal.Name, typed: name}
	// "Fly" and "golden" are questions before they are names, and "crab" is not.
	ownName := slices.Contains(text.Numbers(text.Squash(name)), text.Squash(animal.Name))
	switch {
	case animal.Class != "" && (ownName || !asks):
		r.add(Choice{Question: animal.Class})
	case animal.Class != "":
		r.add(Choice{Question: question})
	case named && marked && ownName:
		r.add(Choice{Name: animal.Name, Question: same, typed: name})
	case named && marked:
		r.add(Choice{Name: animal.Name, Question: question, typed: name})
	case named && (!asks || ownName && same == ""):
		r.add(guess)
	case named:
		r.Choices = []Choice{{Question: question}, guess}
	case asks:
		r.add(Choice{Question: question})
	}
	r.Sure = len(r.Choices) > 0
	if !r.Sure {
		// A bare yes or no to a negation could mean either, so the plain question is only offered.
		if plainly := negation.ReplaceAllString(typed, " "); plainly != typed {
			return Reading{Choices: w.read(text.Clean(plainly)).Choices}
		}
		if similar, ok := w.animals.Similar(name); ok {
			r.add(Choice{Name: similar})
		}
	}
	for _, found := range w.glossary.FindQuestions(typed, mostChoices) {
		r.add(Choice{Question: found})
	}
	return r
}
