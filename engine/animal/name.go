package animal

import (
	"fmt"
	"slices"
	"strings"

	"sshgames/engine/reply"
	"sshgames/internal/text"
	"sshgames/kb"
)

func (g *Game) name(typed string) error {
	if isNotSure(typed) {
		g.remember()
		g.abandon()
		return nil
	}
	name, err := g.know.Subject().Name(typed)
	if err != nil {
		return err
	}
	if isReply(name) {
		return g.know.Subject().Errorf("that is an answer, and I need the name of an animal")
	}
	if g.missed(name) {
		return fmt.Errorf("but I just guessed %s, and you said %s", g.know.Subject().A(name), g.replyToGuess(name))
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
			g.prompt(Spelling, similar)
			return nil
		}
	}
	g.place()
	return nil
}

func (g *Game) spelled(meant bool) {
	if meant {
		g.lesson.Animal = g.subject
	}
	g.place()
}

func (g *Game) missed(name string) bool { return includes(g.trail.Missed, name) }

func (g *Game) replyToGuess(missed string) kb.Reply {
	if includes(g.trail.Close, missed) {
		return kb.Close
	}
	return kb.No
}

func includes(texts []string, s string) bool {
	return slices.ContainsFunc(texts, func(t string) bool { return text.Same(t, s) })
}

func unpunctuated(s string) string { return strings.TrimRight(s, "?!. ") }

func isNotSure(s string) bool { return reply.IsNotSure(s) || reply.IsNotSure(unpunctuated(s)) }

func isReply(s string) bool {
	_, ok := ParseReply(unpunctuated(s))
	return ok
}

// recognise handles a miss on an animal that is already known.
func (g *Game) recognise(known kb.Animal) {
	if !g.recognised {
		g.say(g.alreadyKnown(known)...)
	}
	g.lesson.Animal, g.recognised = known.Name, true
	if g.worthALesson(known.Name) {
		for _, guess := range g.trail.Missed {
			if g.know.Confuses(known.Name, guess) {
				g.askForQuestion(guess)
				return
			}
		}
	}
	g.finish()
}

func (g *Game) worthALesson(known string) bool {
	// With one guess only the tree is used, and a question outside it would be wasted.
	if g.guesses == 1 || g.missed(known) || g.promptsLeft() < questionPrompts {
		return false
	}
	if !g.know.BelievesPlayer(known, g.trail.Answers) {
		return false
	}
	return g.know.MayTeach() == nil
}

// alreadyKnown says how the typed name relates to a known animal and to the guesses.
func (g *Game) alreadyKnown(a kb.Animal) []string {
	opening := "I know " + g.know.Subject().The(a.Name)
	if typed := g.lesson.Animal; !slices.Contains(text.Numbers(text.Squash(typed)), text.Squash(a.Name)) {
		opening += fmt.Sprintf(` ("%s" is another name for it)`, typed)
	}
	if g.missed(a.Name) {
		return []string{opening + ", and I did guess it."}
	}
	if general := g.guessedAncestor(a); general != "" {
		opening += ", a kind of " + general
	}
	disputes := g.disputes(a.Name)
	if len(disputes) == 0 {
		return []string{opening + ", and your answers will help me find it."}
	}
	return append([]string{opening + ", but " + dissent(disputes)}, details(disputes)...)
}

// guessedAncestor returns the nearest of the guesses that a is a kind of, or "".
func (g *Game) guessedAncestor(a kb.Animal) string {
	// A moderator may change the kinds between two lookups, so the climb is bounded.
	const mostGenerations = 16
	for range mostGenerations {
		if a.KindOf == "" || g.missed(a.KindOf) {
			return a.KindOf
		}
		a, _ = g.know.Find(a.KindOf)
	}
	return ""
}
