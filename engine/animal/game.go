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

// A Phase says what the game is waiting for. The order of phases means nothing.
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
	Rewording // Answer: whether a known question was meant
	Polling   // Answer: a question from riddles, after the game
)

// classicBelow is the number of animals under which there is nothing to infer,
// and a game is one walk down the tree.
const classicBelow = 16

// A Game is one round.
type Game struct {
	know         Knowledge
	pollster     Pollster // if any
	guesses      int      // at first
	lossRecorded bool     // which Back does not undo
	state
}

// state is all that Back restores. Its slices are only appended to.
type state struct {
	earlier *state // before the last move, for Back

	phase   Phase
	subject string // the question or animal in the prompt
	notes   []string
	trail   kb.Trail
	asked   int // the questions of the trail that came before the lesson
	won     bool

	lesson     kb.Lesson
	answer     kb.Reply // to the lesson's question, as firm as it was given
	prompts    int      // since the name
	recognised bool     // the player has been told that the animal is known
	retried    bool     // the player is not to be asked for another question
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
	if g.phase == Asking || g.phase == Placing || g.phase == Rewording || g.phase == Polling {
		return kb.Step{Question: g.subject}
	}
	return kb.Step{Animal: g.subject}
}

// Notes returns what the server has to say about the last move. A note that
// begins with a space is a detail of the one before it that does not.
func (g *Game) Notes() []string { return g.notes }

// Trail returns the answers and wrong guesses so far.
func (g *Game) Trail() kb.Trail { return g.trail }

// Guesses returns how many guesses the server has in all. A close one may add to them.
func (g *Game) Guesses() int { return g.trail.Guesses(g.guesses) }

// Lesson returns the lesson as far as the player has given it.
func (g *Game) Lesson() kb.Lesson { return g.lesson }

// Won reports whether the server guessed the animal.
func (g *Game) Won() bool { return g.won }

// Accepts reports whether a reply is a move now. A guess takes yes, no or close,
// and any other question takes every reply but close.
func (g *Game) Accepts(r kb.Reply) bool {
	_, leans := r.Leans()
	switch g.phase {
	case Guessing:
		return r == kb.Yes || r == kb.No || r == kb.Close
	case Asking, Placing, Spelling, Rewording, Answering, Polling:
		return leans || r == kb.NotSure
	}
	return false
}

// Answer replies to the prompt, and reports whether the reply was accepted.
func (g *Game) Answer(r kb.Reply) bool {
	if !g.Accepts(r) {
		return false
	}
	g.remember()
	yes, _ := r.Leans()
	switch g.phase {
	case Asking:
		g.answered(g.subject, r)
		g.asked++
		g.ask()
	case Guessing:
		g.guessed(r)
	case Spelling:
		g.spelled(yes)
	case Placing:
		g.answered(g.subject, r)
		g.place()
	case Rewording:
		g.reworded(yes)
	case Answering:
		g.answeredOwn(r)
	case Polling:
		g.polled(r)
	}
	return true
}

// Back takes back the last move, and reports whether there was one. A finished
// game has been counted, and stays as it is.
func (g *Game) Back() bool {
	if g.earlier == nil || g.phase == Over {
		return false
	}
	g.state = *g.earlier
	g.trail.Answers = slices.Clip(g.trail.Answers) // A caller may still hold the longer trail.
	return true
}

func (g *Game) remember() {
	g.earlier = new(g.state)
	g.notes = nil
}

func (g *Game) say(notes ...string) { g.notes = append(slices.Clip(g.notes), notes...) }

func (g *Game) answered(question string, r kb.Reply) {
	g.trail.Answers = append(g.trail.Answers, kb.Answer{Question: question, Reply: r})
}

func (g *Game) ask() {
	switch step := g.know.Next(g.trail, g.guesses); {
	case step.Question != "":
		g.phase, g.subject = Asking, step.Question
	case step.Animal != "":
		g.phase, g.subject = Guessing, step.Animal
	default:
		g.lose()
	}
}

func (g *Game) guessed(r kb.Reply) {
	if r == kb.Yes {
		g.win()
		return
	}
	remark := tryingAgain
	g.trail.Missed = append(slices.Clip(g.trail.Missed), g.subject)
	if r == kb.Close && g.guesses > 1 {
		g.trail.Close = append(slices.Clip(g.trail.Close), g.subject)
		remark = narrowing
	}
	g.ask()
	if g.phase != Naming {
		g.say(remark)
	}
}
