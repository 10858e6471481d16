package animal

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"sshgames/internal/text"
	"sshgames/kb"
)

// mostDisputes is how many of their unusual answers a player is shown.
const mostDisputes = 3

func (g *Game) win() {
	g.won, g.lesson.Animal = true, g.subject
	g.say(smart)
	if a, ok := g.know.Find(g.subject); ok && a.Teacher.Name != "" {
		g.say(credit(g.know.Subject(), a))
	}
	g.say(g.effort(), g.company())
	if disputes := g.disputes(g.subject); len(disputes) > 0 {
		g.say("But " + dissent(disputes))
		g.say(details(disputes)...)
	}
	g.record()
}

// lose counts the loss at once, since most players who leave do so here.
func (g *Game) lose() {
	g.phase, g.subject = Naming, ""
	g.say(lost, "")
	if !g.lossRecorded {
		g.know.RecordLoss()
		g.lossRecorded = true
	}
}

// finish ends a game that the server lost.
func (g *Game) finish() {
	if !g.missed(g.lesson.Animal) {
		g.say(g.effort())
	}
	if company := g.company(); company != "" {
		g.say(company)
	}
	g.record()
}

// record ends the game. Its answers are no evidence until then.
func (g *Game) record() {
	g.phase, g.subject = Over, ""
	g.know.Record(kb.Outcome{Won: g.won, Animal: g.lesson.Animal, Answers: g.trail.Answers, LossRecorded: g.lossRecorded})
	g.poll()
}

// effort says how many questions and guesses the game took.
func (g *Game) effort() string {
	guesses := len(g.trail.Missed)
	if g.won {
		guesses++
	}
	spent := fmt.Sprintf("%s and %d guesses", text.Count(g.asked, "question"), guesses)
	if guesses == 1 {
		spent = strings.TrimSuffix(spent, "es")
	}
	if g.won {
		return "I got it in " + spent + "."
	}
	return "You stumped me, after " + spent + "!"
}

// company says how often the animal was chosen before, or nothing of an unknown one.
func (g *Game) company() string {
	a, known := g.know.Find(g.lesson.Animal)
	switch {
	case !known && !g.won:
		return ""
	case a.Games == 0:
		return "You are the first to choose " + g.know.Subject().The(g.lesson.Animal) + "."
	}
	return fmt.Sprintf("%s was chosen in %s.", text.Capital(g.know.Subject().The(a.Name)), text.Count(a.Games, "other game"))
}

// A dispute is an answer of the player's that goes against what is known of an animal.
type dispute struct {
	kb.Answer
	yes      bool    // what is known
	strength float64 // the chance that this is so
	// percent is the share of players who say so. It is 0 if only a fact does,
	// because the votes of a fact are nobody's answers.
	percent int
}

// disputes returns the few strongest disputes about an animal, the strongest first.
func (g *Game) disputes(name string) []dispute {
	all := g.allDisputes(name)
	return all[:min(len(all), mostDisputes)]
}

func (g *Game) allDisputes(name string) []dispute {
	var disputes []dispute
	for _, e := range g.know.Disputes(name, g.trail.Answers) {
		if answer, ok := g.answerTo(e.Question); ok {
			disputes = append(disputes, newDispute(answer, e))
		}
	}
	slices.SortStableFunc(disputes, func(a, b dispute) int { return cmp.Compare(b.strength, a.strength) })
	return disputes
}

func newDispute(answer kb.Answer, e kb.Evidence) dispute {
	d := dispute{Answer: answer, yes: e.Yes > e.No}
	d.strength = float64(max(e.Yes, e.No)+1) / float64(e.Yes+e.No+2)
	factYes, factNo := e.Fact.Votes()
	with, against := e.Yes-factYes, e.No-factNo
	if !d.yes {
		with, against = against, with
	}
	if with > against {
		d.percent = 100 * with / (with + against)
	}
	return d
}

// answerTo returns the player's latest answer to a question.
func (g *Game) answerTo(question string) (kb.Answer, bool) {
	for _, a := range slices.Backward(g.trail.Answers) {
		if text.Same(a.Question, question) {
			return a, true
		}
	}
	return kb.Answer{}, false
}

// dissent is the clause that introduces the details of disputes.
func dissent(disputes []dispute) string {
	if slices.ContainsFunc(disputes, func(d dispute) bool { return d.percent > 0 }) {
		return "others answered differently:"
	}
	return "my notes differ from your answers:"
}

func details(disputes []dispute) []string {
	lines := make([]string, len(disputes))
	for i, d := range disputes {
		who := "my notes"
		if d.percent > 0 {
			who = fmt.Sprintf("%d%%", d.percent)
		}
		lines[i] = fmt.Sprintf(`  "%s" You said %s; %s say %s.`, d.Question, d.Reply, who, kb.ReplyOf(d.yes))
	}
	return lines
}
