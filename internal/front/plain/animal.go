package plain

import (
	"strings"

	"sshgames/engine/animal"
	"sshgames/engine/reply"
	"sshgames/internal/text"
)

func (s *session) ShowAnimal() error {
	s.say("Welcome to the Animal game! I know "+text.Count(s.visit.Stats().Animals, "animal")+", and learn from everyone.",
		`Answer yes, no, "probably", "probably not" or "not sure".`,
		`Say "close" to a guess that is nearly right.`,
		`"back" takes your last answer back, and "report" tells the moderators.`)
	s.greet()
	s.say("")
	for again := true; again; {
		s.say(animal.Think)
		game := s.visit.PlayAnimal()
		if !s.round(game) {
			break
		}
		s.say("")
		again = s.confirm(game.Prompt())
	}
	s.say("", animal.Goodbye)
	return nil
}

// round plays a game, and reports whether the input lasted to its end.
func (s *session) round(game *animal.Game) bool {
	for game.Phase() != animal.Over {
		var typed string
		var ok bool
		switch game.Phase() {
		case animal.Previewing:
			s.save(game)
			continue
		case animal.Naming:
			typed, ok = s.ask(game.Prompt())
		case animal.Wording:
			typed, ok = s.ask(game.Prompt() + "\n>>")
		default:
			typed, ok = s.ask(game.Prompt(), reply.Invalid)
		}
		if !ok {
			return false
		}
		s.move(game, typed)
	}
	return true
}

func (s *session) move(game *animal.Game, typed string) {
	answer, isAnswer := animal.ParseReply(typed)
	switch phase := game.Phase(); {
	case reply.IsBack(typed):
		if !game.Back() {
			s.say("There is nothing to take back.")
		}
		return
	case strings.TrimSpace(typed) == "!", strings.EqualFold(strings.TrimSpace(typed), "report"):
		s.say(s.visit.Report(game.Subject()))
		return
	case phase == animal.Naming || phase == animal.Wording:
		if err := game.Type(typed); err != nil {
			s.say(text.Sentence(err))
			return
		}
	case isAnswer && game.Accepts(answer):
		game.Answer(answer)
	case isAnswer:
		s.say(reply.Invalid, `A guess takes yes, no or "close", and only a guess can be close.`)
		return
	default:
		s.say(reply.Invalid)
		return
	}
	s.say(game.Notes()...)
}

// save teaches without a preview: the whole lesson is in the lines just above.
func (s *session) save(game *animal.Game) {
	if err := game.Save(); err != nil {
		s.say(text.Sentence(err))
		game.Discard()
	}
	s.say(game.Notes()...)
}
