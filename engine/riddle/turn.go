package riddle

import (
	"slices"

	"sshgames/internal/text"
	"sshgames/internal/text/meaning"
	"sshgames/kb/lore"
)

// An Answer is what the server says to a question or a guess. Its values are stored.
type Answer string

// The answers.
const (
	Yes       Answer = "yes"
	No        Answer = "no"
	Sometimes Answer = "sometimes"
	Unknown   Answer = "unknown" // which costs nothing
	Close     Answer = "close"   // to a wrong guess
	Right     Answer = "right"   // to a guess
)

// forms has each answer as a player reads it, as they paste it (in no sign that Markdown eats), and as a clue.
var forms = map[Answer]struct {
	words, mark, square string
	clue                lore.Answer
}{
	Yes:       {"Yes.", "Y", "🟩", lore.Yes},
	No:        {"No.", "n", "⬜", lore.No},
	Sometimes: {"Sometimes.", "s", "🟨", lore.Sometimes},
	Unknown:   {"I don't know. That one is free.", "", "", lore.Unknown},
	Close:     {"No, but close!", "x", "🟥", lore.Unknown},
	Right:     {"Yes!", "!", "🎯", lore.Unknown},
}

// String returns the answer as a sentence.
func (a Answer) String() string { return forms[a].words }

// A Turn is a question or a guess that was paid for, with its answer.
type Turn struct {
	Question string `json:"question,omitempty"` // empty for a guess
	Animal   string `json:"animal,omitempty"`   // that was named, as a question may do too
	Proper   bool   `json:"proper,omitempty"`   // that name takes no article
	Answer   Answer `json:"answer"`
	Shares   string `json:"shares,omitempty"` // what a wrong guess has in common with the animal
}

// Asked returns the turn as a question.
func (t Turn) Asked() string {
	if t.Question != "" {
		return t.Question
	}
	return isIt(text.Subject{Proper: t.Proper}, t.Animal)
}

func isIt(about text.Subject, animal string) string { return "Is it " + about.A(animal) + "?" }

// in returns the index of the first of some turns that asks the same or names the same animal, or -1.
func (t Turn) in(turns []Turn) int {
	gist := meaning.Gist(t.Question)
	return slices.IndexFunc(turns, func(other Turn) bool {
		return t.Animal != "" && t.Animal == other.Animal || t.Question != "" && gist == meaning.Gist(other.Question)
	})
}

// Said returns the answer as the player hears it.
func (t Turn) Said() string {
	if t.Question != "" && t.Animal != "" && t.Answer != No {
		return t.Answer.String() + ` But "` + t.Animal + `" is not the answer.`
	}
	if t.Shares != "" {
		return t.Answer.String() + " " + text.Capital(t.Shares) + "."
	}
	return t.Answer.String()
}

// String returns the question and its answer.
func (t Turn) String() string { return t.Asked() + " " + t.Said() }
