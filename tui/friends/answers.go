package friends

import (
	"sshgames/engine/riddle"
	"sshgames/tui/shell"
)

// openQuestions lets whoever chose a riddle's animal answer what the server could not.
func openQuestions(s *shell.Shell, code string, back shell.Screen) *page {
	return newPage(s, back, func(p *page) error {
		p.title = "Your friends' questions"
		open, err := s.Visit.OpenQuestions(code)
		p.say("No question is waiting for your answer.")
		for _, question := range open {
			p.say("I could not answer these. Your friends get your answer when they ask again.")
			r := row{name: question}
			for _, answer := range []riddle.Answer{riddle.Yes, riddle.No, riddle.Sometimes} {
				tell := func() error { return s.Visit.Tell(code, riddle.Turn{Question: question, Answer: answer}) }
				r.actions = append(r.actions, action{string(answer[:1]), string(answer), tell})
			}
			p.rows = append(p.rows, r)
		}
		return err
	})
}
