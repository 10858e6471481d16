package animal

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"sshgames/engine/reply"
	"sshgames/internal/text"
	"sshgames/kb"
)

// Type gives the name or question that the prompt asks for. The error is the
// reason why it was refused, and the prompt then stands.
func (g *Game) Type(typed string) error {
	switch g.phase {
	case Naming:
		return g.name(typed)
	case Wording:
		return g.word(typed)
	}
	return errors.New("there is nothing to type now")
}

func (g *Game) name(typed string) error {
	name, err := text.Animal(typed)
	if err != nil {
		return err
	}
	if isReply(name) {
		return errors.New("that is an answer, and I need the name of an animal")
	}
	if g.missed(name) {
		return fmt.Errorf("but I just guessed %s, and you said no", text.A(name))
	}
	_, known := g.know.Find(name)
	if !known {
		if err := g.know.Vet(name); err != nil {
			return err
		}
	}
	g.remember()
	g.lesson = kb.Lesson{Animal: name}
	if !known {
		if similar, ok := g.know.Similar(name); ok && !g.missed(similar) {
			g.phase, g.subject = Spelling, similar
			return nil
		}
	}
	g.place()
	return nil
}

func (g *Game) missed(name string) bool {
	return slices.ContainsFunc(g.trail.Missed, func(guess string) bool { return text.Same(guess, name) })
}

func isReply(s string) bool {
	s = strings.TrimRight(s, "?!. ")
	_, yesOrNo := reply.YesNo(s)
	return yesOrNo || reply.IsNotSure(s)
}

func (g *Game) spelled(meant bool) {
	if meant {
		g.lesson.Animal = g.subject
	}
	g.place()
}

// place finds the rival for the player's animal. It runs again whenever the tree
// may have changed, and keeps the player's question for as long as it fits.
func (g *Game) place() {
	if known, ok := g.know.Find(g.lesson.Animal); ok {
		g.lesson.Animal = known.Name
		g.recognise()
		return
	}
	if err := g.know.MayTeach(); err != nil {
		g.say(text.Sentence(err))
		g.finish()
		return
	}
	step := g.know.Place(g.trail.Answers)
	switch {
	case step.Question != "" && text.Same(step.Question, g.lesson.Question):
		// Somebody else has just taught the very question that the player wrote.
		g.answered(step.Question, kb.ReplyOf(g.lesson.Yes))
		g.lesson.Question = ""
		g.place()
	case step.Question != "":
		g.phase, g.subject = Placing, step.Question
	case g.lesson.Question != "" && text.Same(step.Animal, g.lesson.Rival) && !g.know.OnPath(g.lesson.Question, g.trail.Answers):
		g.phase, g.subject = Previewing, ""
	default:
		g.askForQuestion(step.Animal)
	}
}

// recognise handles a miss on an animal that is already known.
func (g *Game) recognise() {
	name := g.lesson.Animal
	g.say(alreadyKnown(name, g.know.Disputes(name, g.trail.Answers))...)
	// With one guess only the tree is used, and a question outside it would be wasted.
	if g.guesses > 1 && g.know.MayTeach() == nil {
		for _, guess := range g.trail.Missed {
			if g.know.Confuses(name, guess) {
				g.askForQuestion(guess)
				return
			}
		}
	}
	g.finish()
}

func (g *Game) askForQuestion(rival string) {
	g.phase, g.subject = Wording, rival
	g.lesson = kb.Lesson{Animal: g.lesson.Animal, Rival: rival}
}

func (g *Game) word(typed string) error {
	question, err := text.Question(typed)
	if err != nil {
		return err
	}
	// Two characters can be a question in Chinese, but not in English.
	if isReply(question) || len(text.Key(question)) < 3 {
		return errors.New(`it takes a whole question, such as "Does it fly?", to tell them apart`)
	}
	if err := g.know.Vet(question); err != nil {
		return err
	}
	if _, known := g.know.Find(g.lesson.Animal); !known && g.know.OnPath(question, g.trail.Answers) {
		return errors.New("that was asked on the way here, and both animals have the same answer")
	}
	g.remember()
	g.phase, g.lesson.Question = Answering, question
	return nil
}

// Save teaches the previewed lesson. If somebody else taught at the same place
// meanwhile, the game goes back to ask what it now needs. On an error nothing
// was learned, and the player may try again or [Game.Discard] the lesson.
func (g *Game) Save() error {
	if g.phase != Previewing {
		return errors.New("there is no lesson to save")
	}
	stored, err := g.know.Teach(g.lesson, g.trail.Answers)
	switch {
	case errors.Is(err, kb.ErrMoved), errors.Is(err, kb.ErrAsked):
		g.notes = []string{overtaken}
		g.place()
		return nil
	case err != nil:
		return err
	}
	g.lesson, g.notes = stored, []string{thanks(stored)}
	g.answered(stored.Question, kb.ReplyOf(stored.Yes))
	g.finish()
	return nil
}

// Discard ends the game without the previewed lesson.
func (g *Game) Discard() {
	if g.phase == Previewing {
		g.notes = nil
		g.finish()
	}
}
