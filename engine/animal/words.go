package animal

import (
	"fmt"

	"sshgames/internal/text"
	"sshgames/kb"
)

// The fixed wording around a game.
const (
	Think   = "Think of an animal, and I'll try to guess what it is."
	Goodbye = "Thanks for playing!"
)

const (
	smart       = "I'm soooo smart!"
	lost        = "Rats! I didn't get it. Please help me improve."
	tryingAgain = "Hmm. Let me try again."
	overtaken   = "Somebody else has just taught me something here."
)

// Prompt returns what the game is asking. While Wording, it has two lines.
func (g *Game) Prompt() string {
	mine := g.lesson.Animal
	switch g.phase {
	case Asking:
		return g.subject
	case Guessing:
		return "Is your animal " + text.A(g.subject) + "?"
	case Naming:
		return "What is your animal?"
	case Spelling:
		return "Did you mean " + g.subject + "?"
	case Placing:
		return "About " + text.A(mine) + ": " + g.subject
	case Wording:
		return "Please enter a yes/no question that would select\nbetween " + text.A(mine) + " and " + text.A(g.lesson.Rival) + ":"
	case Answering:
		return "What would the answer be for " + text.A(mine) + "?"
	case Previewing:
		return "Shall I learn this?"
	}
	return "Do you want to play again?"
}

func credit(a kb.Animal) string {
	return fmt.Sprintf("I learned the %s from %s.", a.Name, a.Teacher.Name)
}

func thanks(l kb.Lesson) string {
	return fmt.Sprintf("Thank you! Now I can tell %s from %s.", text.A(l.Animal), text.A(l.Rival))
}

func alreadyKnown(name string, disputes []kb.Evidence) []string {
	if len(disputes) == 0 {
		return []string{fmt.Sprintf("I know the %s, and your answers will help me find it.", name)}
	}
	lines := []string{fmt.Sprintf("I know the %s, but others answered differently:", name)}
	for _, d := range disputes {
		theirs := d.Yes > d.No
		lines = append(lines, fmt.Sprintf(`  "%s" You said %s; %d%% say %s.`,
			d.Question, kb.ReplyOf(!theirs), 100*max(d.Yes, d.No)/(d.Yes+d.No), kb.ReplyOf(theirs)))
	}
	return lines
}
