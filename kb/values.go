package kb

import "time"

// A Reply is what a player said to a question.
type Reply int

// The possible replies.
const (
	No Reply = iota
	Yes
	NotSure
)

// ReplyOf returns Yes or No.
func ReplyOf(yes bool) Reply {
	if yes {
		return Yes
	}
	return No
}

// String returns the reply as a player would say it.
func (r Reply) String() string { return [...]string{"no", "yes", "not sure"}[r] }

// An Answer is a question and the reply to it.
type Answer struct {
	Question string
	Reply    Reply
}

// A Trail is a game so far.
type Trail struct {
	Answers []Answer
	Missed  []string // the wrong guesses
}

// A Step is either a question to ask or an animal. The zero Step is neither.
type Step struct {
	Question string `json:"question,omitempty"`
	Animal   string `json:"animal,omitempty"`
}

// A Teacher is the player behind a lesson, under the name they had at the time.
type Teacher struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// A Lesson is a question that tells an animal from a rival.
type Lesson struct {
	Animal   string    `json:"animal"`
	Rival    string    `json:"rival"` // empty once the rival has been removed
	Question string    `json:"question"`
	Yes      bool      `json:"yes"` // the answer for Animal
	Teacher  Teacher   `json:"teacher"`
	At       time.Time `json:"at"`

	// Teach sets these, for what was unknown until this lesson.
	NewAnimal   bool `json:"new_animal"`
	NewQuestion bool `json:"new_question"`
}

// An Outcome is how a game ended.
type Outcome struct {
	Won     bool   // the server guessed right
	Animal  string // empty if the game is not to count as evidence
	Answers []Answer
}

// An Animal is one name in the tree, however many leaves carry it.
type Animal struct {
	Name    string  `json:"name"`
	Games   int     `json:"games"`   // that ended with it
	Guessed int     `json:"guessed"` // of those, the ones that the server won
	Teacher Teacher `json:"-"`       // zero if it was built in or imported
}

// Evidence is how often players gave each answer for one animal and question.
type Evidence struct {
	Animal   string `json:"animal"`
	Question string `json:"question"`
	Yes      int    `json:"yes"`
	No       int    `json:"no"`
}

// Stats describes the tree and the games played on it.
type Stats struct {
	Animals   int     `json:"animals"`   // different names
	Leaves    int     `json:"leaves"`    // more than Animals only after an import
	Questions int     `json:"questions"` // different texts
	Depth     int     `json:"depth"`     // questions on the longest path
	MeanDepth float64 `json:"mean_depth"`
	Games     int     `json:"games"`
	Won       int     `json:"won"`
	ShareWon  float64 `json:"share_won"`
}
