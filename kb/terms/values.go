package terms

import (
	"net/netip"
	"time"
)

// A Reply is what a player said to a question or a guess.
type Reply int8

// The possible replies.
const (
	No Reply = iota
	Yes
	NotSure
	Probably    // a weaker yes
	ProbablyNot // a weaker no
	Close       // to a guess only: it is a kind of that, or much like it
)

// ReplyOf returns Yes or No.
func ReplyOf(yes bool) Reply {
	if yes {
		return Yes
	}
	return No
}

var replyWords = [...]string{No: "no", Yes: "yes", NotSure: "not sure", Probably: "probably", ProbablyNot: "probably not", Close: "close"}

// String returns the reply as a player would say it.
func (r Reply) String() string { return replyWords[r] }

// Leans reports which way a reply goes, firmly or not, and whether it goes either.
func (r Reply) Leans() (yes, leans bool) {
	yes = r == Yes || r == Probably
	return yes, yes || r == No || r == ProbablyNot
}

// IsAnswer reports whether the reply can be given to a question.
func (r Reply) IsAnswer() bool {
	_, leans := r.Leans()
	return leans || r == NotSure
}

// An Answer is a question and the reply to it.
type Answer struct {
	Question string
	Reply    Reply
}

// A Trail is a game so far.
type Trail struct {
	Answers []Answer
	Missed  []string // the wrong guesses
	Close   []string // those of them that the player called close
}

// GivenBack returns how many guesses were given back for being close: two at most.
func (t Trail) GivenBack() int { return min(len(t.Close), 2) }

// Guesses returns how many guesses a game has in all, if it began with so many. A
// classic walk has one, whatever was close.
func (t Trail) Guesses(atFirst int) int {
	if atFirst == 1 {
		return 1
	}
	return atFirst + t.GivenBack()
}

// A Step is either a question to ask or an animal. The zero Step is neither.
type Step struct {
	Question string `json:"question,omitempty"`
	Animal   string `json:"animal,omitempty"`
}

// A Lesson is a question that tells an animal from its rival, which is the animal
// that the server took it for.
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

	// Address is where the teacher was. It is forgotten after [OwnersKept].
	Address netip.Addr `json:"-"`
	// Anywhere lets kb.Base.Teach choose the leaf of a new animal, so that the
	// answers need not lead to the rival. It is not stored.
	Anywhere bool `json:"-"`
}

// An Outcome is how a game ended.
type Outcome struct {
	Won     bool   // the server guessed right
	Animal  string // empty if the game is not to count as evidence
	Answers []Answer

	// A game with an owner and a time can be undone for [OwnersKept].
	Owner Owner
	At    time.Time
	// LossRecorded says that kb.Base.RecordLoss has counted this game already.
	LossRecorded bool
}

// An Animal is one name in the tree, however many leaves carry it.
type Animal struct {
	Name    string  `json:"name"`
	Games   int     `json:"games"`   // that ended with it
	Guessed int     `json:"guessed"` // of those, the ones that the server won
	Teacher Teacher `json:"-"`       // zero if it was built in or imported

	// Confirmed is how many of the games were played by others than its teacher.
	Confirmed int `json:"confirmed,omitempty"`
	// KindOf is the more general animal, if any: a beagle is a kind of dog.
	KindOf string `json:"kind_of,omitempty"`
	// Popularity estimates how often people think of it, from 1 to
	// [MaxPopularity]. It is 0 if only the games tell.
	Popularity int `json:"popularity,omitempty"`
}

// MaxPopularity is the popularity of the animals that everybody thinks of.
const MaxPopularity = 5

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

// OneIf returns 1 for true and 0 for false.
func OneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}

// Likelihood is the chance of a reply that leans one way, given the chance of yes.
// A weak reply goes the wrong way one time in four.
func Likelihood(r Reply, yes float64) float64 {
	switch r {
	case Yes:
		return yes
	case No:
		return 1 - yes
	case Probably:
		return 0.25 + yes/2
	case ProbablyNot:
		return 0.75 - yes/2
	}
	return 1
}
