package moderation

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"net/netip"
	"slices"
	"strings"
	"time"

	"sshgames/engine"
	"sshgames/internal/guard"
	"sshgames/internal/store/players"
	"sshgames/internal/text"
	"sshgames/internal/visit/internal/arcade"
)

// A Connection is one visit, as a moderator sees it.
type Connection struct {
	Name    string `json:"name"`
	Guest   bool   `json:"guest"`
	Address string `json:"address"`
}

// Who returns every connection, by name.
func (m *Moderator) Who() (all []Connection) {
	for _, v := range m.visitor.Visitors() {
		p := v.Player()
		all = append(all, Connection{p.Name, p.Guest, v.Addr.String()})
	}
	slices.SortFunc(all, func(a, b Connection) int { return cmp.Compare(a.Name, b.Name) })
	return all
}

func (m *Moderator) connected(name string) []*arcade.Visitor {
	return slices.DeleteFunc(m.visitor.Visitors(), func(v *arcade.Visitor) bool { return !text.Same(v.Player().Name, name) })
}

// RenamePlayer changes a player's name.
func (m *Moderator) RenamePlayer(old, name string) (string, error) {
	p, err := m.visitor.Players.ByName(m.ctx, old)
	if err != nil {
		return "", err
	}
	if err := m.identities.Rename(m.ctx, p.ID, name); err != nil {
		return "", err
	}
	m.visitor.Lobby.ClearFeed()
	return m.done(fmt.Sprintf("renamed the player %q to %q", p.Name, name))
}

// ForgetPupil deletes the record of a player who has no key. Their name is not logged.
func (m *Moderator) ForgetPupil(name string) (string, error) {
	p, err := m.visitor.Players.ByName(m.ctx, name)
	if err == nil {
		err = m.identities.ForgetPupil(m.ctx, p)
	}
	if err != nil {
		return "", err
	}
	return m.done("deleted a pupil's record")
}

// RemoveMember takes a player out of a club, with their messages.
func (m *Moderator) RemoveMember(name, club string) (string, error) {
	p, unknown := m.visitor.Players.ByName(m.ctx, name)
	clubs, err := m.visitor.Players.Clubs(m.ctx, p.ID)
	if err := cmp.Or(unknown, err); err != nil {
		return "", err
	}
	i := slices.IndexFunc(clubs, func(c players.Club) bool { return text.Same(c.Name, club) })
	if i < 0 {
		return "", fmt.Errorf("the player %s is in no club called %.40q", p.Name, club)
	}
	if err := m.visitor.Players.LeaveClub(m.ctx, clubs[i].ID, p.ID); err != nil {
		return "", err
	}
	return m.done(fmt.Sprintf("took %s out of the club %q", p.Name, clubs[i].Name))
}

// Because words a reason that follows an action, if there is one.
func Because(reason string) string { return arcade.Because(reason) }

// Until words the end of a ban, if it has one.
func Until(end time.Time) string { return arcade.Until(end) }

// Kick ends all of a player's connections.
func (m *Moderator) Kick(name, reason string) (string, error) {
	visits := m.connected(name)
	if len(visits) == 0 {
		return "", fmt.Errorf("nobody called %q is connected", name)
	}
	for _, v := range visits {
		v.Dismiss("A moderator has disconnected you" + Because(reason) + ".")
	}
	return m.done("kicked " + name + Because(reason))
}

// Ban keeps out all of a player's keys, a guest's address, or a range of addresses,
// until some time unless that is zero.
func (m *Moderator) Ban(name, reason string, until time.Time) (string, error) {
	target, err := m.banTarget(name)
	if err != nil {
		return "", err
	}
	ban := Ban{Target: target, Name: name, At: time.Now(), Reason: reason, Until: until}
	if err := cmp.Or(m.visitor.Players.AddBan(m.ctx, ban), m.visitor.LoadBans(m.ctx)); err != nil {
		return "", err
	}
	if strings.Contains(target, "/") && !strings.Contains(name, "/") {
		name += ", that is " + target
	}
	done, err := m.done("banned " + name + Until(until) + Because(reason))
	exempt := func(v *arcade.Visitor) bool { return v.Moderator && v.Player().ID == target }
	if err == nil && slices.ContainsFunc(m.visitor.Visitors(), exempt) {
		done += "; but their moderator's key still gets in, until it is taken off the list of moderators"
	}
	return done, err
}

// addressesOf reads a range, or an address, which stands for its network.
func addressesOf(typed string) (netip.Prefix, bool) {
	addresses, err := guard.ParseRange(typed)
	if err == nil && !strings.Contains(typed, "/") {
		addresses = guard.Network(addresses.Addr())
	}
	return addresses, err == nil
}

// banTarget returns a player's ID, or a range of addresses: a guest has nothing else.
func (m *Moderator) banTarget(name string) (string, error) {
	if addresses, ok := addressesOf(name); ok {
		return addresses.String(), nil
	}
	if address, ok := m.GuestAddress(name); ok {
		return guard.Network(address).String(), nil
	}
	p, err := m.visitor.Players.ByName(m.ctx, name)
	if errors.Is(err, players.ErrUnknown) {
		err = fmt.Errorf("%q is not a player, a guest whose address is known, or an address", name)
	}
	return p.ID, err
}

// Unban lifts a ban.
func (m *Moderator) Unban(name string) (string, error) {
	all, err := m.Bans()
	if err != nil {
		return "", err
	}
	target, _ := m.banTarget(name) // a banned guest is known only by the name on the ban
	i := slices.IndexFunc(all, func(b Ban) bool { return b.Target == target })
	if i < 0 {
		i = slices.IndexFunc(all, func(b Ban) bool { return text.Same(b.Name, name) })
	}
	if i < 0 {
		return "", fmt.Errorf("there is no ban on %q", name)
	}
	if err := cmp.Or(m.visitor.Players.RemoveBan(m.ctx, all[i].Target), m.visitor.LoadBans(m.ctx)); err != nil {
		return "", err
	}
	return m.done("unbanned " + name)
}

// Bans returns the bans in force, the newest first.
func (m *Moderator) Bans() ([]Ban, error) { return m.visitor.Players.Bans(m.ctx) }

// Strike takes one of a player's results off the boards.
func (m *Moderator) Strike(name, game string, score int) (string, error) {
	if !slices.ContainsFunc(m.visitor.Games, func(k *engine.Kind) bool { return k.Key == game && k.MaxSeats > 0 && !k.Solvable }) {
		return "", fmt.Errorf("%.40q has no board of best scores; name the game as for the command table, such as scorecard", game)
	}
	p, err := m.visitor.Players.ByName(m.ctx, name)
	if err != nil {
		return "", err
	}
	if err := m.visitor.Players.Strike(m.ctx, p.ID, game, score); err != nil {
		return "", err
	}
	m.visitor.Lobby.ClearFeed()
	return m.done(fmt.Sprintf("struck %s's %d in %s from the boards", p.Name, score, game))
}

// GuestAddress returns where a guest is connected from, or taught from.
func (m *Moderator) GuestAddress(name string) (netip.Addr, bool) {
	name = text.Key(name)
	if !players.IsGuest(name) {
		return netip.Addr{}, false
	}
	if visits := m.connected(name); len(visits) > 0 {
		return visits[0].Addr, true
	}
	for _, l := range m.visitor.Animals.Lessons(math.MaxInt) {
		if l.Teacher.ID == name && l.Address.IsValid() {
			return l.Address, true
		}
	}
	return netip.Addr{}, false
}
