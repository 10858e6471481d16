package sshtest

import "strings"

// PlayAnimal plays one round in line mode, for an animal of which only its own
// question is true, and teaches it if asked to. It stops at the offer of another
// round, or when the session ends.
func (s *Session) PlayAnimal(name, question string) (guessed, thanked bool) {
	for {
		match := s.Try(`(?:\? |>> )$`)
		if match == nil {
			return false, strings.Contains(s.Output(), "Now I can tell a "+name+" ")
		}
		reply := "no"
		switch said := match[0]; {
		case strings.HasSuffix(said, "play again? "):
			return strings.Contains(said, "I'm soooo smart!"), strings.Contains(said, "Thank you!")
		case strings.HasSuffix(said, "What is your animal? "):
			reply = name
		case strings.HasSuffix(said, ">> "):
			reply = question
		case strings.HasSuffix(said, question+" "), strings.HasSuffix(said, " a "+name+"? "):
			reply = "yes"
		}
		s.Send(reply + "\n")
	}
}
