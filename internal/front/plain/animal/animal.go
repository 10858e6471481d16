// Package animal plays the Animal game in line mode.
package animal

import (
	"strings"

	"sshgames/engine/animal"
	"sshgames/engine/reply"
	"sshgames/internal/front/plain"
	"sshgames/internal/text"
)

// Lines is the game's part of line mode.
var Lines = plain.Game{Pastime: func(s *plain.Session) { session{s}.play() }}

type session struct{ *plain.Session }

func (s session) play() {
	about := s.Visit.Subject()
	s.Say(about.Say("Welcome to the Animal game! I know ")+about.Count(s.Visit.Stats().Animals)+", and learn from everyone.",
		`Answer yes, no, "probably", "probably not" or "not sure".`,
		`Say "close" to a guess that is nearly right.`,
		`"back" takes your last answer back, and "report" tells the moderators.`)
	s.Greet()
	s.Say("")
	for again := true; again; {
		s.Say(about.Say(animal.Think))
		game := s.Visit.PlayAnimal()
		if !s.round(game) {
			break
		}
		s.Say("")
		again = s.Confirm(game.Prompt())
	}
	s.Say("", animal.Goodbye)
}

// round plays a game, and reports whether the input lasted to its end.
func (s session) round(game *animal.Game) bool {
	for game.Phase() != animal.Over {
		var typed string
		var ok bool
		switch game.Phase() {
		case animal.Previewing:
			s.save(game)
			continue
		case animal.Naming:
			typed, ok = s.Ask(game.Prompt())
		case animal.Wording:
			typed, ok = s.Ask(game.Prompt() + "\n>>")
		default:
			typed, ok = s.Ask(game.Prompt(), reply.Invalid)
		}
		if !ok {
			return false
		}
		s.move(game, typed)
	}
	return true
}

func (s session) move(game *animal.Game, typed string) {
	answer, isAnswer := animal.ParseReply(typed)
	switch phase := game.Phase(); {
	case reply.IsBack(typed):
		if !game.Back() {
			s.Say("There is nothing to take back.")
		}
		return
	case strings.TrimSpace(typed) == "!", strings.EqualFold(strings.TrimSpace(typed), "report"):
		s.Say(s.Visit.Report(game.Subject()))
		return
	case phase == animal.Naming || phase == animal.Wording:
		if err := game.Type(typed); err != nil {
			s.Say(text.Sentence(err))
			return
		}
	case isAnswer && game.Accepts(answer):
		game.Answer(answer)
	case isAnswer:
		s.Say(reply.Invalid, `A guess takes yes, no or "close", and only a guess can be close.`)
		return
	default:
		s.Say(reply.Invalid)
		return
	}
	s.Say(game.Notes()...)
}

// save teaches without a preview: the whole lesson is in the lines just above.
func (s session) save(game *animal.Game) {
	if err := s.Unmetered(game.Save); err != nil {
		s.Say(text.Sentence(err))
		game.Discard()
	}
	s.Say(game.Notes()...)
}
