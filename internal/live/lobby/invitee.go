package lobby

import (
	"errors"
	"fmt"
	"slices"

	"sshgames/internal/text"
)

// ErrOffline ends the error for a name that nobody online has.
var ErrOffline = errors.New("is online")

// An Invitee is a player who is online, and takes invitations.
type Invitee struct {
	ID, Name string
	Busy     bool // has no screen that shows the lobby, and so will not see one at once
}

// String names the invitee, with a warning if the answer may take a while.
func (i Invitee) String() string {
	if i.Busy {
		return i.Name + ", who is busy for now"
	}
	return i.Name
}

// FindInvitee returns the player with a name, in any letter case, or why they cannot be invited.
func (l *Lobby) FindInvitee(inviterID, name string) (Invitee, error) {
	key := text.Key(name)
	l.mu.Lock()
	defer l.mu.Unlock()
	p := l.named[key]
	if p != nil && p.id == inviterID {
		return Invitee{}, errors.New("that is your own name")
	}
	if err := p.invitable(name); err != nil {
		return Invitee{}, err
	}
	return l.invitee(p), nil
}

// Invitees returns some of the latest arrivals whom a player could invite, the busy ones last.
func (l *Lobby) Invitees(inviterID string) []Invitee {
	const considered, listed = 200, 30
	var free, busy []Invitee
	l.mu.Lock()
	defer l.mu.Unlock()
	for e, n := l.arrivals.Front(), 0; e != nil && n < considered; e, n = e.Next(), n+1 {
		p, _ := e.Value.(*presence)
		switch invitee := l.invitee(p); {
		case p.refuses, p.id == inviterID:
		case invitee.Busy:
			busy = append(busy, invitee)
		default:
			free = append(free, invitee)
		}
	}
	all := slices.Concat(free, busy)
	return all[:min(len(all), listed)]
}

func (l *Lobby) invitee(p *presence) Invitee {
	return Invitee{ID: p.id, Name: p.name, Busy: !slices.ContainsFunc(p.visitors, l.follows)}
}

// invitable takes nil for a player who is not online.
func (p *presence) invitable(name string) error {
	switch {
	case p == nil:
		return fmt.Errorf("nobody called %.40q %w", name, ErrOffline)
	case p.refuses:
		return fmt.Errorf("invitations are turned off for %s", p.name)
	}
	return nil
}

func (l *Lobby) follows(v *Visitor) bool {
	_, follows := l.watchers[v]
	return follows
}

// wakeInLobby wakes a player's screens that show the lobby, and leaves their games alone.
func (l *Lobby) wakeInLobby(p *presence) {
	for _, v := range p.visitors {
		if l.follows(v) {
			v.nudge()
		}
	}
}
