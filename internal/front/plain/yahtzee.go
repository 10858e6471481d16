package plain

import "sshgames/engine/dice"

func (s *session) ShowYahtzee() error {
	s.say(dice.Title)
	game := s.visit.PlayYahtzee()
	for again := true; again; again = s.confirm(dice.PlayAgain) {
		game.Roll()
		s.say(game.Player().String())
		s.say(game.Outcome())
	}
	game.Stop()
	s.say(game.Outcome())
	return nil
}
