package starter

import (
	"time"

	"sshgames/kb"
)

// A game is one that a simulated player has played.
type game struct {
	trail   kb.Trail
	won     bool
	prompts int // after the name
	moves   []time.Duration
}

// play lets the server guess. The player calls a guess close if their animal is a kind of it.
func play(base *kb.Base, name string, reply func(question string) kb.Reply) game {
	return playOn(base, kb.Trail{}, name, reply)
}

func playOn(base *kb.Base, trail kb.Trail, name string, reply func(question string) kb.Reply) game {
	g := game{trail: trail}
	for {
		start := time.Now()
		step := base.Next(g.trail, 3)
		g.moves = append(g.moves, time.Since(start))
		switch {
		case step.Question != "":
			g.trail.Answers = append(g.trail.Answers, kb.Answer{Question: step.Question, Reply: reply(step.Question)})
		case step.Animal == "" || step.Animal == name:
			g.won = step.Animal == name
			return g
		default:
			g.trail.Missed = append(g.trail.Missed, step.Animal)
			if isKindOf(base, name, step.Animal) {
				g.trail.Close = append(g.trail.Close, step.Animal)
			}
		}
	}
}

func isKindOf(base *kb.Base, name, general string) bool {
	a, _ := base.Find(name)
	return a.KindOf != "" && (a.KindOf == general || isKindOf(base, a.KindOf, general))
}
