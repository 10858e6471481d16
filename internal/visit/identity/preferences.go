package identity

import "sshgames/internal/store/players"

// InvitationsAllowed reports whether the player takes invitations.
func (s *Self) InvitationsAllowed() bool { return !s.visitor.Preferences.Load().NoInvitations }

// AllowInvitations turns invitations on or off. Turning them off declines those that are waiting.
func (s *Self) AllowInvitations(allow bool) error {
	err := s.prefer(func(p *players.Preferences) { p.NoInvitations = !allow })
	s.visitor.Lobby.RefuseInvitations(s.visitor.Player().ID, !s.InvitationsAllowed())
	return err
}

// BellAllowed reports whether the player wants to hear the terminal's bell. Any goroutine may call it.
func (s *Self) BellAllowed() bool { return !s.visitor.Preferences.Load().NoBell }

// AllowBell turns the terminal's bell on or off.
func (s *Self) AllowBell(allow bool) error {
	return s.prefer(func(p *players.Preferences) { p.NoBell = !allow })
}

// prefer changes the player's preferences on all their connections. A guest's last for the visit.
func (s *Self) prefer(change func(*players.Preferences)) error {
	v, player := s.visitor, s.visitor.Player()
	p := *v.Preferences.Load()
	if change(&p); player.Guest {
		v.Preferences.Store(&p)
		return nil
	}
	v.Changing.Lock()
	defer v.Changing.Unlock()
	if err := v.Players.SetPreferences(v.Ctx, player.ID, p); err != nil {
		return v.Failed("save that setting", err)
	}
	for _, other := range v.VisitorsOf(player.ID) {
		other.Preferences.Store(&p)
	}
	return nil
}
