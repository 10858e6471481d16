package animal

import (
	"fmt"
	"slices"

	"sshgames/internal/text"
	"sshgames/kb"
)

func (g *Game) askForQuestion(rival string) {
	g.prompt(Wording, rival)
	g.lesson = kb.Lesson{Animal: g.lesson.Animal, Rival: rival}
}

func (g *Game) word(typed string) error {
	if hedges(typed) {
		g.remember()
		g.doWithoutQuestion()
		return nil
	}
	question, err := text.Question(typed)
	if err != nil {
		return err
	}
	if err := g.checkWording(question); err != nil {
		return err
	}
	if err := g.checkUse(question); err != nil {
		return err
	}
	g.remember()
	g.lesson.Question = question
	if existing, ok := g.sameQuestion(question); ok && g.promptsLeft() >= questionPrompts {
		g.prompt(Rewording, existing)
	} else {
		g.prompt(Answering, g.lesson.Rival)
	}
	return nil
}

// hedges reports whether a text is a doubtful reply in full words. A stray letter
// must not end a lesson.
func hedges(typed string) bool {
	r, _ := ParseReply(unpunctuated(typed))
	weak := r == kb.Probably || r == kb.ProbablyNot
	return isNotSure(typed) || weak && len(text.Clean(unpunctuated(typed))) > 1
}

// checkWording returns the reason why a text is no yes/no question, if it is a new one.
func (g *Game) checkWording(question string) error {
	switch {
	case g.exists(question):
		return nil
	// Two characters can be a question in Chinese, but not in English.
	case isReply(question) || len(text.Key(question)) < 3:
		return fmt.Errorf("it takes a whole question, such as %q, to tell them apart", g.know.Subject().Example("Does it fly?"))
	}
	return g.know.Subject().CheckYesNo(question)
}

// checkUse returns the reason why a question will not do for this lesson, if any.
func (g *Game) checkUse(question string) error {
	if err := g.know.Vet(question); err != nil {
		return err
	}
	if !g.recognised && g.onPath(question) {
		return g.know.Subject().Errorf("that was asked on the way here, and both animals have the same answer")
	}
	return nil
}

// onPath reports whether the answers lead to the rival by way of a question.
func (g *Game) onPath(question string) bool {
	answers := g.trail.Answers
	switch {
	case g.infers():
		return text.Same(g.know.Place(answers).Animal, g.lesson.Rival) && g.know.OnPath(question, answers)
	case !text.Same(g.know.Place(answers).Animal, g.lesson.Rival):
		// OnPath stops short of the rival, but all that a walk has asked is on its path.
		_, asked := g.answerTo(question)
		return asked
	}
	return g.know.OnPath(question, answers)
}

func (g *Game) exists(question string) bool {
	existing, ok := g.know.SameQuestion(question)
	return ok && text.Same(existing, question)
}

// sameQuestion returns a known question that says the same in other words, and would do.
func (g *Game) sameQuestion(question string) (string, bool) {
	existing, ok := g.know.SameQuestion(question)
	return existing, ok && !text.Same(existing, question) && g.checkUse(existing) == nil
}

// Suggestions returns at most limit known questions that match what has been typed
// of one so far, the best first. [Game.Type] accepts each. There are some only while Wording.
func (g *Game) Suggestions(typed string, limit int) []string {
	if g.phase != Wording || limit < 1 || hedges(typed) {
		return nil
	}
	found := g.know.FindQuestions(typed, 2*limit)
	found = slices.DeleteFunc(found, func(question string) bool { return g.checkUse(question) != nil })
	return found[:min(len(found), limit)]
}

func (g *Game) reworded(meant bool) {
	if meant {
		g.lesson.Question = g.subject
	}
	g.prompt(Answering, g.lesson.Rival)
}

// answeredOwn takes the teacher's answer to their own question.
func (g *Game) answeredOwn(r kb.Reply) {
	switch _, leans := r.Leans(); {
	case leans:
		g.preview(kb.Answer{Question: g.lesson.Question, Reply: r})
	case g.mayRetry():
		g.retry(needsAnAnswer)
	default:
		g.doWithoutQuestion()
	}
}

func (g *Game) preview(a kb.Answer) {
	g.phase, g.answer = Previewing, a.Reply
	g.lesson.Question = a.Question
	g.lesson.Yes, _ = a.Reply.Leans()
}

func (g *Game) mayRetry() bool { return !g.retried && g.promptsLeft() >= questionPrompts }

func (g *Game) retry(reason string) {
	g.retried, g.lesson.Question = true, ""
	g.say(reason)
	g.place()
}

// doWithoutQuestion teaches a new animal by a firm answer of its player's that
// clearly goes against what is known of the rival, if there is one.
func (g *Game) doWithoutQuestion() {
	const clearly = 0.75
	g.retried = true
	if !g.recognised {
		if g.infers() && !g.missed(g.lesson.Rival) {
			// No answer goes against this rival, or it would not have been chosen.
			g.lesson.Rival = g.rival()
		}
		for _, d := range g.allDisputes(g.lesson.Rival) {
			firm := d.Reply == kb.Yes || d.Reply == kb.No
			if firm && d.strength >= clearly && g.checkUse(d.Question) == nil {
				g.say(goingByAnswer(g.know.Subject(), d.Answer, g.lesson.Rival))
				g.preview(d.Answer)
				return
			}
		}
	}
	g.abandon()
}
