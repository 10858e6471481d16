package plain

import "sshgames/engine/dice"

func (s *session) yahtzee() {
	s.say(dice.Title)
	var player dice.Player
	for again := true; again; again = s.confirm(dice.PlayAgain) {
		result := player.Roll(s.visit.Dice)
		s.say(player.String(), result.Message(), player.Score())
	}
	s.say(dice.GameOver, player.FinalScore())
	s.visit.Metrics.Game("yahtzee")
}
