package animal

import "sshgames/kb"

// A Pollster has questions that riddles could not answer. Its methods are those of
// [kb.Base], for the player of one game.
type Pollster interface {
	Wanted(name string) string
	Confide(name string, answer kb.Answer)
}

// Poll has the game end with one optional question about the player's animal, if one is wanted.
func (g *Game) Poll(p Pollster) *Game {
	g.pollster = p
	return g
}

// poll follows the recording of the game, so a player who leaves here loses nothing.
func (g *Game) poll() {
	if g.pollster == nil || g.lesson.Animal == "" || g.prompts >= mostPrompts {
		return
	}
	if question := g.pollster.Wanted(g.lesson.Animal); question != "" {
		g.phase, g.subject, g.earlier = Polling, question, nil
		g.say(`Riddle players would like to know one thing. "Not sure" skips it.`)
	}
}

func (g *Game) polled(r kb.Reply) {
	if _, leans := r.Leans(); leans {
		g.pollster.Confide(g.lesson.Animal, kb.Answer{Question: g.subject, Reply: r})
		g.say("Thank you! That will help in riddles.")
	}
	g.phase, g.subject = Over, ""
}
