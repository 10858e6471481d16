package animal

import (
	"fmt"
	"strings"

	"sshgames/engine/reply"
	"sshgames/internal/text"
	"sshgames/kb"
)

// The fixed wording around a game.
const (
	Think   = "Think of an animal, and I'll try to guess what it is."
	Goodbye = "Thanks for playing!"
)

const (
	smart          = "I'm soooo smart!"
	lost           = "Rats! I didn't get it. Please help me improve."
	tryingAgain    = "Hmm. Let me try again."
	overtaken      = "Somebody else has just taught me something here."
	narrowing      = "Getting warmer! Let me narrow it down."
	needsAnAnswer  = "Then let's try another question, one that you are sure of."
	doesNotFit     = "I could not fit that question into what I know."
	nothingLearned = "Never mind. I learned nothing this time."
	answersHelp    = "Never mind. Your answers will still help me."
)

// Prompt returns what the game is asking. While Wording, it has two lines.
func (g *Game) Prompt() string {
	mine, about := g.lesson.Animal, g.know.Subject()
	switch g.phase {
	case Asking:
		return g.subject
	case Guessing:
		return about.Say("Is your animal ") + about.A(g.subject) + "?"
	case Naming:
		return about.Say("What is your animal?")
	case Spelling:
		return "Did you mean " + g.subject + "?"
	case Placing, Polling:
		return "About " + about.A(mine) + ": " + g.subject
	case Wording:
		return "Please enter a yes/no question that would select\nbetween " + about.A(mine) + " and " + about.A(g.lesson.Rival) + ":"
	case Rewording:
		return `Did you mean "` + g.subject + `"?`
	case Answering:
		return "What would the answer be for " + about.A(mine) + "?"
	case Previewing:
		return "Shall I learn this?"
	}
	return "Do you want to play again?"
}

func credit(about text.Subject, a kb.Animal) string {
	return fmt.Sprintf("I learned %s from %s.", about.The(a.Name), a.Teacher.Name)
}

func thanks(about text.Subject, l kb.Lesson) string {
	return fmt.Sprintf("Thank you! Now I can tell %s from %s.", about.A(l.Animal), about.A(l.Rival))
}

func goingByAnswer(about text.Subject, a kb.Answer, rival string) string {
	return fmt.Sprintf(`No matter. You said %s to "%s", and for %s it is %s.`,
		a.Reply, a.Question, about.A(rival), kb.ReplyOf(a.Reply == kb.No))
}

// ParseReply reads a typed reply, in any letter case and with any space around it.
// [Game.Accepts] says whether it is a move now.
func ParseReply(typed string) (kb.Reply, bool) {
	if yes, ok := reply.YesNo(typed); ok {
		return kb.ReplyOf(yes), true
	}
	if reply.IsNotSure(typed) {
		return kb.NotSure, true
	}
	r, ok := shades[strings.ToLower(strings.Join(strings.Fields(typed), " "))]
	return r, ok
}

// shades has the replies that lie between yes and no, with the letters that are
// their keys on the full screen.
var shades = map[string]kb.Reply{
	"probably": kb.Probably, "probably yes": kb.Probably, "likely": kb.Probably, "p": kb.Probably,
	"probably not": kb.ProbablyNot, "probably no": kb.ProbablyNot, "unlikely": kb.ProbablyNot, "u": kb.ProbablyNot,
	"close": kb.Close, "c": kb.Close,
}
