package riddle

import (
	"sshgames/internal/text"
	"sshgames/kb"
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
	fact                kb.Fact
}{
	Yes:       {"Yes.", "Y", "🟩", kb.Surely},
	No:        {"No.", "n", "⬜", kb.SurelyNot},
	Sometimes: {"Sometimes.", "s", "🟨", kb.Disputed},
	Unknown:   {"I don't know. That one is free.", "", "", kb.NoFact},
	Close:     {"No, but close!", "x", "🟥", kb.NoFact},
	Right:     {"Yes!", "!", "🎯", kb.NoFact},
}

// String returns the answer as a sentence.
func (a Answer) String() string { return forms[a].words }

// A Turn is a question or a guess that was paid for, with its answer.
type Turn struct {
	Question string `json:"question,omitempty"` // empty for a guess
	Animal   string `json:"animal,omitempty"`   // that was named, as a question may do too
	Answer   Answer `json:"answer"`
}

// Asked returns the turn as a question.
func (t Turn) Asked() string {
	if t.Question != "" {
		return t.Question
	}
	return "Is it " + text.A(t.Animal) + "?"
}

// Said returns the answer as the player hears it.
func (t Turn) Said() string {
	if t.Question != "" && t.Animal != "" && t.Answer != No {
		return t.Answer.String() + ` But "` + t.Animal + `" is not the answer.`
	}
	return t.Answer.String()
}

// String returns the question and its answer.
func (t Turn) String() string { return t.Asked() + " " + t.Said() }
