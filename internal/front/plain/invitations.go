package plain

import "sshgames/internal/front/command"

// sayInvitations is called only before a prompt, since scripts rely on nothing
// following one.
func (s *Session) sayInvitations() {
	for _, i := range s.Visit.Invitations() {
		s.Say(command.DescribeInvitation(i))
	}
}

// awaitInvitation returns when the player has an invitation, or types a line.
func (s *Session) awaitInvitation() {
	if !s.Visit.InvitationsAllowed() {
		s.Say(`Invitations are off. Type "invitations on" first.`)
		return
	}
	s.Visit.FollowLobby(true)
	defer s.Visit.FollowLobby(false)
	s.Say("Waiting for an invitation. Press Enter to stop.")
	for len(s.Visit.Invitations()) == 0 {
		if _, heard := s.await(s.lines, s.Visit.Woken(), nil); heard != woken {
			return
		}
	}
}
