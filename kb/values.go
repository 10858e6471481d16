package kb

import (
	"sshgames/kb/edit"
	"sshgames/kb/knowledge"
	"sshgames/kb/oracle"
	"sshgames/kb/teach"
	"sshgames/kb/terms"
)

// The plain values that pass through the door. Each is described where it is declared.
//
//nolint:revive // An alias needs no comment of its own.
type (
	Reply      = terms.Reply
	Answer     = terms.Answer
	Trail      = terms.Trail
	Step       = terms.Step
	Lesson     = terms.Lesson
	Outcome    = terms.Outcome
	Owner      = terms.Owner
	Teacher    = terms.Teacher
	Credit     = terms.Credit
	Animal     = terms.Animal
	Stats      = terms.Stats
	Fact       = terms.Fact
	Snapshot   = terms.Snapshot
	OtherName  = terms.OtherName
	Question   = terms.Question
	Evidence   = terms.Evidence
	RecentGame = terms.RecentGame
	Retired    = terms.Retired
	Wish       = terms.Wish
	Route      = knowledge.Route
	Entry      = knowledge.Entry
	Culprit    = edit.Culprit
	Filing     = edit.Filing
	Undoing    = edit.Undoing
	Portrait   = oracle.Portrait
	Setting    = oracle.Setting
	Clue       = oracle.Clue
)

// The replies.
const (
	No          = terms.No
	Yes         = terms.Yes
	NotSure     = terms.NotSure
	Probably    = terms.Probably
	ProbablyNot = terms.ProbablyNot
	Close       = terms.Close
)

// The grades of fact.
const (
	NoFact    = terms.NoFact
	SurelyNot = terms.SurelyNot
	MostlyNot = terms.MostlyNot
	Disputed  = terms.Disputed
	Mostly    = terms.Mostly
	Surely    = terms.Surely
)

// The limits.
const (
	MaxCount      = terms.MaxCount
	MaxPopularity = terms.MaxPopularity
	OwnersKept    = terms.OwnersKept
	LongestChain  = teach.LongestChain
)

// The reasons why a lesson or an edit is refused.
var (
	ErrMoved   = teach.ErrMoved
	ErrAsked   = teach.ErrAsked
	ErrUnknown = edit.ErrUnknown
)

// ReplyOf returns Yes or No.
func ReplyOf(yes bool) Reply { return terms.ReplyOf(yes) }
