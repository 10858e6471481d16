package text

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"
)

// The longest texts that a player may type, in characters.
const (
	MaxAnimal   = 80
	MaxQuestion = 200
	MaxChat     = 160
)

const questionMarks = "?？؟"

var articles = regexp.MustCompile(`(?i)^(?:(?:an?|the) )+`)

// Animal returns the name in s, cleaned and without a leading article.
func Animal(s string) (string, error) {
	typed := Clean(s)
	name := typed[len(articles.FindString(typed)):]
	// In "An Elephant" the capital belongs to the phrase, not to the name.
	if name != typed && !strings.Contains(name, " ") && printableASCII(name) {
		name = strings.ToLower(name)
	}
	return name, check("name", name, MaxAnimal)
}

// Question returns s cleaned, with a capital and a question mark.
func Question(s string) (string, error) { return question(Clean(s), MaxQuestion) }

// StoredQuestion is Question for a text that may have been through it before,
// and so may be over the limit by the mark that it was given.
func StoredQuestion(s string) (string, error) {
	s = Clean(s)
	if strings.HasSuffix(s, "?") {
		return question(s, MaxQuestion+1)
	}
	return question(s, MaxQuestion)
}

func question(s string, limit int) (string, error) {
	if err := check("question", s, limit); err != nil {
		return s, err
	}
	if last, _ := utf8.DecodeLastRuneInString(s); !strings.ContainsRune(questionMarks, last) {
		s = strings.TrimRight(s, " .") + "?"
	}
	return Clean(Capital(s)), nil
}

// Chat returns s cleaned, as a line of chat.
func Chat(s string) (string, error) {
	if s = Clean(s); s == "" {
		return "", errors.New("the message is empty")
	}
	return s, checkLength("message", s, MaxChat)
}

func check(what, s string, limit int) error {
	switch {
	case s == "":
		return fmt.Errorf("the %s is empty", what)
	case Wordless(s):
		return fmt.Errorf("the %s has no letters in it", what)
	}
	return checkLength(what, s, limit)
}

func checkLength(what, s string, limit int) error {
	if n := utf8.RuneCountInString(s); n > limit {
		return fmt.Errorf("the %s is too long: %d characters, and the limit is %d", what, n, limit)
	}
	return nil
}
