// Package riddle is the rules of a riddle: the server thinks of an animal, and one
// player or a table of them has twenty questions to name it. It has no I/O, clock or
// randomness. Errors are reasons for the player, and a call that fails changes nothing.
package riddle

import (
	"slices"
	"strconv"
	"strings"

	"sshgames/engine/table"
	"sshgames/internal/text"
	"sshgames/kb"
)

// Questions is how many a riddle allows, guesses included. A table shares them.
const Questions = 20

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

// forms has each answer as a player reads it, as they paste it, and as a clue.
var forms = map[Answer]struct {
	words, mark string
	fact        kb.Fact
}{
	Yes:       {"Yes.", "Y", kb.Surely},
	No:        {"No.", "n", kb.SurelyNot},
	Sometimes: {"Sometimes.", "~", kb.Disputed},
	Unknown:   {"I don't know. That one is free.", "", kb.NoFact},
	Close:     {"No, but close!", "x", kb.NoFact},
	Right:     {"Yes!", "*", kb.NoFact},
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

// A Seat is one player's place.
type Seat struct {
	ID       string         `json:"id"`
	Name     string         `json:"name"`
	Guest    bool           `json:"guest,omitempty"`
	Presence table.Presence `json:"presence,omitempty"`
	Wins     int            `json:"wins,omitempty"` // at this table

	Missed bool `json:"missed,omitempty"` // their last turn ran out
	Eager  bool `json:"eager,omitempty"`  // has asked for a rematch
}

// A Board is all that anybody may know of a riddle.
type Board struct {
	Alone bool        `json:"alone,omitempty"`
	Phase table.Phase `json:"phase"`
	Seats []Seat      `json:"seats"`
	Host  string      `json:"host"`
	Turn  int         `json:"turn"`  // an index into Seats, while Playing
	Moves int         `json:"moves"` // counts every start, turn and pass ever made here
	Round int         `json:"round"` // counts the riddles

	Turns      []Turn   `json:"turns,omitempty"`
	Unanswered []string `json:"unanswered,omitempty"` // the latest questions that got Unknown
	Shrugged   bool     `json:"shrugged,omitempty"`   // the last of those came after the last turn

	// Glossary holds the words of the latest riddle. It is nil before the first, and in
	// one that was stored without it.
	Glossary *kb.Glossary `json:"glossary,omitempty"`

	// These are empty until the riddle is over.
	Animal string `json:"animal,omitempty"`
	Winner string `json:"winner,omitempty"` // the name of whoever found it
}

// Seat returns the seat that id owns, or nil.
func (b *Board) Seat(id string) *Seat {
	if i := slices.IndexFunc(b.Seats, func(s Seat) bool { return s.ID == id }); i >= 0 {
		return &b.Seats[i]
	}
	return nil
}

// TurnOf reports whether it is id's turn.
func (b *Board) TurnOf(id string) bool { return b.Phase == table.Playing && b.Seats[b.Turn].ID == id }

// HostName returns the name of the host.
func (b *Board) HostName() string {
	if host := b.Seat(b.Host); host != nil {
		return host.Name
	}
	return "nobody"
}

// Earlier returns the turn in which a question was asked, if it was.
func (b *Board) Earlier(question string) (Turn, bool) {
	return b.find(func(t Turn) bool { return t.Question == question })
}

func (b *Board) find(match func(Turn) bool) (Turn, bool) {
	if i := slices.IndexFunc(b.Turns, match); i >= 0 {
		return b.Turns[i], true
	}
	return Turn{}, false
}

// Clues returns a clue for each turn.
func (b *Board) Clues() []kb.Clue {
	clues := make([]kb.Clue, len(b.Turns))
	for i, t := range b.Turns {
		clues[i] = kb.Clue{Question: t.Question, Fact: forms[t.Answer].fact, Missed: t.Animal}
	}
	return clues
}

// Verdict words how the riddle ended.
func (b *Board) Verdict() string {
	was, questions := "It was "+text.A(b.Animal)+".", text.Count(len(b.Turns), "question")
	switch {
	case b.Winner != "" && b.Alone:
		return "You got it in " + questions + "! " + was
	case b.Winner != "":
		return b.Winner + " wins, after " + questions + "! " + was
	case len(b.Turns) == Questions:
		return "That was the last question. " + was
	case b.Alone:
		return "You gave up. " + was
	}
	return "Nobody is asking any more. " + was
}

// Trail draws the riddle without a word of it: a mark for each turn, and the count.
func (b *Board) Trail() string {
	var marks strings.Builder
	for i, t := range b.Turns {
		if i > 0 && i%5 == 0 {
			marks.WriteByte(' ')
		}
		if t.Question == "" && t.Answer == No {
			t.Answer = Close // so that every wrong guess looks the same
		}
		marks.WriteString(forms[t.Answer].mark)
	}
	used := "X"
	if b.Winner != "" {
		used = strconv.Itoa(len(b.Turns))
	}
	return strings.TrimSpace(used + "/" + strconv.Itoa(Questions) + " " + marks.String())
}
