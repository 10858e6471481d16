package plain

import "sshgames/internal/front/command"

// sayInvitations is called only before a prompt, since scripts rely on nothing
// following one.
func (s *session) sayInvitations() {
	for _, i := range s.visit.Invitations() {
		s.say(command.DescribeInvitation(i))
	}
}

// awaitInvitation returns when the player has an invitation, or types a line.
func (s *session) awaitInvitation() {
	if !s.visit.InvitationsAllowed() {
		s.say(`Invitations are off. Type "invitations on" first.`)
		return
	}
	s.visit.FollowLobby(true)
	defer s.visit.FollowLobby(false)
	s.say("Waiting for an invitation. Press Enter to stop.")
	for len(s.visit.Invitations()) == 0 {
		if _, heard := s.await(s.lines, s.visit.Woken(), nil); heard != woken {
			return
		}
	}
}
