// Package animal has the rules and wording of the Animal game: the server asks
// questions and guesses, and learns when it is wrong.
//
// A [Game] is a state machine. A front end shows its Prompt and Notes, and passes
// on one move of the kind that its Phase asks for.
package animal

import (
	"slices"

	"sshgames/kb"
)

// Knowledge is the shared tree as one player may use it. The methods are those
// of [kb.Base], but for Vet.
type Knowledge interface {
	Stats() kb.Stats
	Next(trail kb.Trail, guesses int) kb.Step
	Find(name string) (kb.Animal, bool)
	Similar(name string) (string, bool)
	Disputes(name string, answers []kb.Answer) []kb.Evidence
	Confuses(name, other string) bool
	Place(answers []kb.Answer) kb.Step
	OnPath(question string, answers []kb.Answer) bool
	// Teach fills in the teacher and the time. Its errors are shown to the player.
	Teach(lesson kb.Lesson, answers []kb.Answer) (kb.Lesson, error)
	Record(outcome kb.Outcome)
	// MayTeach returns the reason why this player cannot teach now, if any.
	MayTeach() error
	// Vet returns the reason why a name or question is not welcome, if any.
	Vet(text string) error
}

// A Phase says what the game is waiting for.
type Phase int

// The phases, with the method that moves each one on.
const (
	Asking     Phase = iota // Answer: a question about the player's animal
	Guessing                // Answer: whether the guess is right
	Naming                  // Type: what the animal was
	Spelling                // Answer: whether a known name was meant
	Placing                 // Answer: a question on the way to the new leaf
	Wording                 // Type: a question that tells two animals apart
	Answering               // Answer: that question, for the new animal
	Previewing              // Save
	Over
)

// classicBelow is the number of animals under which there is nothing to infer,
// and a game is one walk down the tree.
const classicBelow = 16

// A Game is one round.
type Game struct {
	know    Knowledge
	guesses int
	state
	earlier []state // for Back
}

// state is all that Back restores. Its slices are never changed in place.
type state struct {
	phase   Phase
	subject string // the question or animal in the prompt
	notes   []string
	trail   kb.Trail
	lesson  kb.Lesson
	won     bool
}

// New starts a game in which the server may guess so many times.
func New(know Knowledge, guesses int) *Game {
	if know.Stats().Animals < classicBelow {
		guesses = 1
	}
	g := &Game{know: know, guesses: max(guesses, 1)}
	g.ask()
	return g
}

// Phase returns what the game is waiting for.
func (g *Game) Phase() Phase { return g.phase }

// Subject returns the question or animal of the tree that the prompt is about.
func (g *Game) Subject() kb.Step {
	if g.phase == Asking || g.phase == Placing {
		return kb.Step{Question: g.subject}
	}
	return kb.Step{Animal: g.subject}
}

// Notes returns what the server has to say about the last move.
func (g *Game) Notes() []string { return g.notes }

// Trail returns the answers and wrong guesses so far.
func (g *Game) Trail() kb.Trail { return g.trail }

// Guesses returns how many guesses the server has in all.
func (g *Game) Guesses() int { return g.guesses }

// Lesson returns the lesson as far as the player has given it.
func (g *Game) Lesson() kb.Lesson { return g.lesson }

// Won reports whether the server guessed the animal.
func (g *Game) Won() bool { return g.won }

// Accepts reports whether a reply is a move now. Only a question about the
// player's animal may be left at "not sure".
func (g *Game) Accepts(r kb.Reply) bool {
	switch g.phase {
	case Asking:
		return true
	case Guessing, Spelling, Placing, Answering:
		return r != kb.NotSure
	}
	return false
}

// Answer replies to the prompt, and reports whether the reply was accepted.
func (g *Game) Answer(r kb.Reply) bool {
	if !g.Accepts(r) {
		return false
	}
	g.remember()
	switch g.phase {
	case Asking:
		g.answered(g.subject, r)
		g.ask()
	case Guessing:
		g.guessed(r == kb.Yes)
	case Spelling:
		g.spelled(r == kb.Yes)
	case Placing:
		g.answered(g.subject, r)
		g.place()
	case Answering:
		g.lesson.Yes = r == kb.Yes
		g.phase = Previewing
	}
	return true
}

// Back takes back the last move, and reports whether there was one. A finished
// game has been counted, and stays as it is.
func (g *Game) Back() bool {
	if len(g.earlier) == 0 || g.phase == Over {
		return false
	}
	last := len(g.earlier) - 1
	g.state, g.earlier = g.earlier[last], g.earlier[:last]
	return true
}

func (g *Game) remember() {
	g.earlier = append(g.earlier, g.state)
	g.notes = nil
}

func (g *Game) say(notes ...string) { g.notes = append(slices.Clip(g.notes), notes...) }

func (g *Game) answered(question string, r kb.Reply) {
	g.trail.Answers = append(slices.Clip(g.trail.Answers), kb.Answer{Question: question, Reply: r})
}

func (g *Game) ask() {
	switch step := g.know.Next(g.trail, g.guesses); {
	case step.Question != "":
		g.phase, g.subject = Asking, step.Question
	case step.Animal != "":
		g.phase, g.subject = Guessing, step.Animal
	default:
		g.phase, g.subject = Naming, ""
		g.say(lost, "")
	}
}

func (g *Game) guessed(right bool) {
	if !right {
		g.trail.Missed = append(slices.Clip(g.trail.Missed), g.subject)
		if g.ask(); g.phase != Naming {
			g.say(tryingAgain)
		}
		return
	}
	g.won = true
	g.say(smart)
	if a, ok := g.know.Find(g.subject); ok && a.Teacher.Name != "" {
		g.say(credit(a))
	}
	g.lesson.Animal = g.subject
	g.finish()
}

// finish ends the game. Nothing is counted before this, so a player who leaves
// earlier changes nothing.
func (g *Game) finish() {
	g.phase, g.subject = Over, ""
	g.know.Record(kb.Outcome{Won: g.won, Animal: g.lesson.Animal, Answers: g.trail.Answers})
}
