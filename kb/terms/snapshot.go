package terms

import (
	"slices"
	"strings"
	"time"

	"sshgames/internal/text"
)

// A Snapshot is a whole knowledge base as plain values.
type Snapshot struct {
	Subject text.Subject

	Tree       []Step // in preorder, the yes branch first
	Lessons    []Lesson
	Animals    []Animal // those that were played, or have a popularity or a parent
	Evidence   []Evidence
	Games, Won int

	OtherNames []OtherName
	Questions  []Question // those of which more is known than their text
	Recent     []RecentGame
	Retired    []Retired
	Removals   []Removal // the oldest first; not exported

	// BuiltIn marks the program's own animals, which come without lessons. kb.Base.Add
	// lets moderators' edits prevail over them. It is not stored.
	BuiltIn bool
	// Edition numbers the built-in facts, and Superseded has the grades that earlier
	// editions gave instead. Only the program's own animals have them.
	Edition    int
	Superseded []Evidence
}

// Sorted sorts the lists in place, so that equal knowledge gives equal snapshots.
func (s Snapshot) Sorted() Snapshot {
	slices.SortFunc(s.Animals, func(x, y Animal) int { return strings.Compare(x.Name, y.Name) })
	slices.SortFunc(s.Questions, func(x, y Question) int { return strings.Compare(x.Text, y.Text) })
	slices.SortFunc(s.Evidence, func(x, y Evidence) int {
		if x.Animal != y.Animal {
			return strings.Compare(x.Animal, y.Animal)
		}
		return strings.Compare(x.Question, y.Question)
	})
	return s
}

// MaxCount is the largest count. Counting stops there.
const MaxCount = 1 << 30

// An OtherName is a further name under which an animal is found.
type OtherName struct {
	Name   string `json:"name"`
	Animal string `json:"animal"`
}

// A Question is what is known of one question, whatever the animal.
type Question struct {
	Text string `json:"text"`
	// These estimate the shares of players who say yes where the facts say surely
	// not, who say no where they say surely, and who are not sure. The games
	// correct them. They are all zero if nobody has made an estimate.
	FalseYes float64 `json:"false_yes,omitempty"`
	FalseNo  float64 `json:"false_no,omitempty"`
	Doubt    float64 `json:"doubt,omitempty"`
	// NotSure is how often players did answer "not sure".
	NotSure int `json:"not_sure,omitempty"`
}

// Evidence is how often each answer was given for one animal and question.
type Evidence struct {
	Animal   string `json:"animal"`
	Question string `json:"question"`
	// Yes and No count all answers that lean that way, and the fact's votes.
	Yes int `json:"yes"`
	No  int `json:"no"`
	// Probably and ProbablyNot say how many of those answers were weak ones.
	Probably    int  `json:"probably,omitempty"`
	ProbablyNot int  `json:"probably_not,omitempty"`
	Fact        Fact `json:"fact,omitempty"`
}

// A RecentGame is a game that can still be undone, as it was counted.
type RecentGame struct {
	At       time.Time
	Owner    Owner
	Won      bool
	Animal   string // empty if the game was not believed, or its animal is gone
	Confirms bool   // it counts in its animal's Confirmed
	Answers  []Answer
}
