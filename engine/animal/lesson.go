package animal

import (
	"errors"
	"slices"

	"sshgames/internal/text"
	"sshgames/kb"
)

const (
	// mostPrompts is how many prompts may follow the name, beside those that find the
	// leaf. A prompt that stands after a refused text is not counted again.
	mostPrompts = 6
	// questionPrompts is what a question takes at least: its wording and its answer.
	// A "Did you mean" may come between them.
	questionPrompts = 2
)

// Type gives the name or question that the prompt asks for, or "not sure", which
// ends the lesson. The error is the reason why it was refused, and the prompt then stands.
func (g *Game) Type(typed string) error {
	switch g.phase {
	case Naming:
		return g.name(typed)
	case Wording:
		return g.word(typed)
	}
	return errors.New("there is nothing to type now")
}

// prompt moves on to a prompt that counts towards mostPrompts.
func (g *Game) prompt(phase Phase, subject string) {
	g.phase, g.subject = phase, subject
	g.prompts++
}

func (g *Game) promptsLeft() int { return mostPrompts - g.prompts }

// infers reports whether the game was more than a walk down the tree.
func (g *Game) infers() bool { return g.guesses > 1 }

// place asks for what the lesson needs next. It runs again whenever the tree may
// have changed.
func (g *Game) place() {
	if known, ok := g.know.Find(g.lesson.Animal); ok {
		g.recognise(known)
		return
	}
	if err := g.know.MayTeach(); err != nil {
		g.say(text.Sentence(err))
		g.finish()
		return
	}
	if g.infers() {
		g.placeAnywhere()
	} else {
		g.placeByWalking()
	}
}

func (g *Game) placeAnywhere() {
	switch lacking, rival := g.know.Unsettled(g.trail.Answers), g.rival(); {
	case lacking.Question != "":
		g.phase, g.subject = Placing, lacking.Question
	case g.askForGap():
	case lacking.Animal != "":
		g.askForQuestion(lacking.Animal)
	case rival != "":
		g.askForQuestion(rival)
	default:
		g.abandon()
	}
}

// askForGap spends a spare prompt on learning more of the new animal, and reports whether
// it did. One prompt is kept back for a "Did you mean".
func (g *Game) askForGap() bool {
	if g.promptsLeft() <= questionPrompts+1 {
		return false
	}
	gap := g.know.Gap(g.trail.Answers)
	if gap != "" {
		g.prompt(Placing, gap)
	}
	return gap != ""
}

// rival returns the guess from which the new animal is best told, or "" if
// moderators have removed them all.
func (g *Game) rival() string {
	// A walk must be able to find the new animal, and it does so by way of the rival.
	if leaf := g.walk().Animal; g.missed(leaf) {
		return leaf
	}
	// A later close guess was made knowing the earlier ones, and so is the closer.
	closest := slices.Clone(g.trail.Close)
	slices.Reverse(closest)
	for _, guess := range slices.Concat(closest, g.trail.Missed) {
		if a, ok := g.know.Find(guess); ok {
			return a.Name
		}
	}
	return ""
}

// walk returns where the answers lead in the tree.
func (g *Game) walk() kb.Step { return g.know.Next(kb.Trail{Answers: g.trail.Answers}, 1) }

// placeByWalking keeps the player's question for as long as it fits. The walk goes on
// through the questions that others have added, and the rival is whichever animal they lead to.
func (g *Game) placeByWalking() {
	switch step := g.walk(); {
	case step.Question != "" && text.Same(step.Question, g.lesson.Question):
		// Somebody else has just taught the very question that the player wrote.
		g.answered(step.Question, g.answer)
		g.lesson.Question = ""
		g.place()
	case step.Question != "":
		g.phase, g.subject = Placing, step.Question
	case g.lesson.Question != "" && text.Same(step.Animal, g.lesson.Rival) && !g.onPath(g.lesson.Question):
		g.phase, g.subject = Previewing, ""
	default:
		g.askForQuestion(step.Animal)
	}
}

// Save teaches the previewed lesson. If somebody else taught at the same place
// meanwhile, the game goes back to ask what it now needs. On an error nothing
// was learned, and the player may try again or [Game.Discard] the lesson.
func (g *Game) Save() error {
	if g.phase != Previewing {
		return errors.New("there is no lesson to save")
	}
	// A long walk is not to grow longer still. Questions that were added since the game
	// was lost do not count, so that people who teach at once all get their fork.
	g.lesson.Anywhere = g.infers() || g.asked >= kb.LongestChain && text.Same(g.walk().Animal, g.lesson.Rival)
	stored, err := g.know.Teach(g.lesson, g.trail.Answers)
	refused := errors.Is(err, kb.ErrMoved) || errors.Is(err, kb.ErrAsked)
	if err != nil && !refused {
		return err
	}
	g.notes = nil
	switch {
	case !refused:
		g.learned(stored)
	case !g.lesson.Anywhere:
		g.say(overtaken)
		g.place()
	case g.mayRetry():
		// Nothing would be different at a second attempt with the same lesson.
		g.retry(doesNotFit)
	default:
		g.say(doesNotFit)
		g.abandon()
	}
	return nil
}

func (g *Game) learned(stored kb.Lesson) {
	g.lesson = stored
	g.say(thanks(g.know.Subject(), stored))
	if a, _ := g.know.Find(stored.Animal); stored.NewAnimal && a.KindOf != "" {
		g.say("I take it for a kind of " + a.KindOf + ".")
	}
	if given, _ := g.answerTo(stored.Question); given.Question == "" || given.Reply != g.answer {
		g.answered(stored.Question, g.answer)
	}
	g.finish()
}

// Discard ends the game without the previewed lesson.
func (g *Game) Discard() {
	if g.phase == Previewing {
		g.notes = nil
		g.finish()
	}
}

// abandon ends the game for want of a lesson.
func (g *Game) abandon() {
	if g.recognised {
		g.say(answersHelp)
	} else {
		g.say(nothingLearned)
	}
	g.finish()
}
