package text

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Subject is what a tree is about. The zero value is animals.
type Subject struct {
	Noun string `json:"noun,omitempty"` // in the singular
	// Proper names take no article, and lose none: Henry VIII, An Lushan, the Beatles.
	Proper bool `json:"proper_names,omitempty"`
}

var validNoun = regexp.MustCompile(`^\pL[\pL\pM\d '’-]{0,23}$`)

// NewSubject returns the subject with a noun, as an operator typed it.
func NewSubject(noun string, proper bool) (Subject, error) {
	noun, _ = Animal(noun)
	if !validNoun.MatchString(noun) {
		return Subject{}, fmt.Errorf("the subject %.40q is not a noun of up to 24 letters, such as plant", noun)
	}
	if Same(noun, "animal") {
		noun = ""
	}
	return Subject{noun, proper}, nil
}

// LooksProper reports whether a name begins with a capital, perhaps after "the".
func LooksProper(name string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimPrefix(Clean(name), "the "))
	return unicode.IsUpper(first)
}

// IsAnimals reports whether what is built in about animals applies.
func (s Subject) IsAnimals() bool { return s.Noun == "" }

// One returns the noun.
func (s Subject) One() string { return cmp.Or(s.Noun, "animal") }

// Many returns its plural.
func (s Subject) Many() string { return Plural(s.One()) }

// Count returns n with the noun in the right number.
func (s Subject) Count(n int) string {
	if n == 1 {
		return "1 " + s.One()
	}
	return strconv.Itoa(n) + " " + s.Many()
}

var animalWord = regexp.MustCompile(`(?:--|\b[Aa]n )?\b(?:[Aa]nimals?|ANIMAL)\b`)

// Say puts the subject in place of "animal" in the program's own wording, and leaves the
// option --animal. It must never be given a text with a player's words in it.
func (s Subject) Say(wording string) string {
	if s.IsAnimals() {
		return wording
	}
	return animalWord.ReplaceAllStringFunc(wording, func(found string) string {
		said := s.Noun
		switch {
		case found[0] == '-':
			return found
		case found == "ANIMAL":
			return strings.ToUpper(strings.ReplaceAll(said, " ", "-"))
		case strings.HasSuffix(found, "s"):
			said = s.Many()
		}
		if strings.Contains(found, " ") {
			said = A(said)
		}
		if found[0] == 'A' {
			return Capital(said)
		}
		return said
	})
}

// Example returns a sample question, or in place of one about animals, one that suits anything.
func (s Subject) Example(aboutAnimals string) string {
	if s.IsAnimals() {
		return aboutAnimals
	}
	return "Is it from Europe?"
}

// Errorf is [fmt.Errorf] with a format that has been through [Subject.Say].
func (s Subject) Errorf(format string, texts ...any) error {
	return fmt.Errorf(s.Say(format), texts...)
}

// Name returns a typed name, cleaned, and without its article unless it is a proper one.
func (s Subject) Name(typed string) (string, error) {
	if !s.Proper {
		return Animal(typed)
	}
	name := Clean(typed)
	return name, check("name", name, MaxAnimal)
}

// A returns a name as in "Is it a rose?" and "Is it Henry VIII?".
func (s Subject) A(name string) string {
	if s.Proper {
		return name
	}
	return A(name)
}

// The returns a name as in "I know the rose" and "I know Henry VIII".
func (s Subject) The(name string) string {
	if s.Proper {
		return name
	}
	return "the " + name
}

// AnyOf lists one or more names: a cat, an owl or a dog.
func (s Subject) AnyOf(names ...string) string {
	list := s.A(names[0])
	for i, name := range names[1:] {
		if i == len(names)-2 {
			return list + " or " + s.A(name)
		}
		list += ", " + s.A(name)
	}
	return list
}

// ThinkingOf returns the question that picks out some names when no other does.
func (s Subject) ThinkingOf(names ...string) string {
	return "Are you thinking of " + s.AnyOf(names...) + "?"
}
