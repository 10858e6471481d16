package animal

import (
	"sshgames/internal/text"
	"sshgames/kb"
)

// Knowledge is the shared tree as one player may use it. The methods are those
// of [kb.Base], unless they are described here.
type Knowledge interface {
	Subject() text.Subject
	Stats() kb.Stats
	Next(trail kb.Trail, guesses int) kb.Step
	Find(name string) (kb.Animal, bool)
	Similar(name string) (string, bool)
	Disputes(name string, answers []kb.Answer) []kb.Evidence
	Confuses(name, other string) bool
	Place(answers []kb.Answer) kb.Step
	OnPath(question string, answers []kb.Answer) bool
	Unsettled(answers []kb.Answer) kb.Step
	Gap(answers []kb.Answer) string
	SameQuestion(typed string) (existing string, ok bool)
	FindQuestions(words string, limit int) []string
	RecordLoss()
	Record(outcome kb.Outcome)

	// Teach fills in the teacher and the time. Its errors are shown to the player.
	Teach(lesson kb.Lesson, answers []kb.Answer) (kb.Lesson, error)
	// BelievesPlayer is [kb.Base.Believes] for the player of this game.
	BelievesPlayer(name string, answers []kb.Answer) bool
	// MayTeach returns the reason why this player cannot teach now, if any.
	MayTeach() error
	// Vet returns the reason why a name or question is not welcome, if any.
	Vet(text string) error
}
