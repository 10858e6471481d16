package identity

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"sshgames/internal/store/players"
	"sshgames/internal/text"
)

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

// maxBlocked is how many players one may block.
const maxBlocked = 200

// Block stops a player's challenges, invitations, chat and messages from reaching the visitor,
// or lets them through again. The other is not told. It returns their name.
func (s *Self) Block(name string, block bool) (string, error) {
	v := s.visitor
	other, err := players.Player{ID: name, Name: name}, error(nil)
	if !players.IsGuest(name) {
		other, err = v.Players.ByName(v.Ctx, name)
	}
	switch {
	case errors.Is(err, players.ErrUnknown), len(name) > 4*text.MaxNickname:
		return "", fmt.Errorf("there is no player called %.40q", name)
	case err != nil:
		return "", v.Failed("find that player", err)
	case other.ID == v.Player().ID:
		return "", errors.New("that is your own name")
	case block && len(v.Preferences.Load().Blocked) >= maxBlocked:
		return "", fmt.Errorf(`you have blocked %d players, which is the most; "block" lists them`, maxBlocked)
	}
	return other.Name, s.prefer(func(p *players.Preferences) {
		if p.Blocked = slices.DeleteFunc(slices.Clone(p.Blocked), func(id string) bool { return id == other.ID }); block {
			p.Blocked = append(p.Blocked, other.ID)
		}
	})
}

// Blocked returns the names of those whom the visitor has blocked.
func (s *Self) Blocked() (names []string) {
	v := s.visitor
	for _, id := range v.Preferences.Load().Blocked {
		if p, err := v.Players.Current(v.Ctx, id); err == nil || players.IsGuest(id) {
			names = append(names, cmp.Or(p.Name, id))
		}
	}
	return names
}

// prefer changes the player's preferences on all their connections. A guest's last for the visit.
func (s *Self) prefer(change func(*players.Preferences)) error {
	v, player := s.visitor, s.visitor.Player()
	before := *v.Preferences.Load()
	p := before
	if change(&p); player.Guest {
		v.Preferences.Store(&p)
		return nil
	}
	v.Changing.Lock()
	defer v.Changing.Unlock()
	if err := v.Players.SetPreferences(v.Ctx, player.ID, before, p); err != nil {
		return v.Failed("save that setting", err)
	}
	for _, other := range v.VisitorsOf(player.ID) {
		other.Preferences.Store(&p)
	}
	return nil
}
