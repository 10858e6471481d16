package lobby

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"sshgames/engine"
	"sshgames/internal/live/round"
	"sshgames/internal/text"
)

const (
	// invitationLife is how long an invitation waits for its answer.
	invitationLife = 3 * time.Minute

	maxReceived = 3 // invitations that wait for one player
	maxSent     = 8 // invitations that wait at one table
)

// An Invitation offers one player a seat. Only that player is shown it, since its
// code may be private. They accept by joining the table.
type Invitation struct {
	From round.Player
	Code string
	Game *engine.Kind
}

// An invitation is listed by both its table and its invitee, or by neither. The
// lobby's lock guards both lists.
type invitation struct {
	Invitation
	to     *presence
	table  *table
	expiry *time.Timer
}

// MayInvite returns why the attendee cannot offer anybody a seat now, or nil.
func (a *Attendee) MayInvite() error {
	switch v := a.View(); {
	case a.Ended() != nil:
		return a.Ended()
	case a.playerID == "":
		return errors.New("only a player with a seat can invite")
	case v.Solo():
		return errors.New("this game is for one player")
	case v.Phase == round.Playing:
		return errors.New("the game has begun; invite when it is over")
	case len(v.Seats) >= v.Kind.MaxSeats:
		return errors.New("the table is full")
	}
	return nil
}

// Invite offers a seat to a player who is online. The table hears how that ends.
func (a *Attendee) Invite(invitee Invitee) error {
	return a.act(func(t *table, r *round.Round) error {
		if err := a.MayInvite(); err != nil {
			return err
		}
		if t.shown.Load().isHere(invitee.ID) {
			return fmt.Errorf("there is no need to invite %s, who is at this table", invitee.Name)
		}
		offer := Invitation{From: a.visitor.Player(), Code: t.code, Game: r.Kind}
		t.mention(round.Player{ID: invitee.ID})
		r.Tell(offer.From.Name + " invites " + invitee.String() + ".")
		return t.lobby.deliver(offer, t, invitee)
	})
}

func (l *Lobby) deliver(offer Invitation, t *table, invitee Invitee) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	to := l.online[invitee.ID]
	same := func(i *invitation) bool { return i.table == t || i.From.ID == offer.From.ID }
	switch {
	case to == nil:
		return offline(invitee.Name)
	case to.refuses:
		return to.refusal()
	case slices.ContainsFunc(to.invitations, same):
		return fmt.Errorf("an invitation is already waiting for %s", to.name)
	case len(to.invitations) >= maxReceived:
		return fmt.Errorf("too many invitations are waiting for %s; try again in a while", to.name)
	case len(t.invitations) >= maxSent:
		return errors.New("this table has too many invitations out; wait for their answers")
	}
	i := &invitation{Invitation: offer, to: to, table: t}
	i.expiry = time.AfterFunc(invitationLife, func() {
		l.answer(invitee.ID, "did not answer the invitation", func(other *invitation) bool { return other == i })
	})
	to.invitations = append(to.invitations, i)
	t.invitations = append(t.invitations, i)
	l.wakeInLobby(to)
	return nil
}

// Invitations returns those that wait for a player, the oldest first.
func (l *Lobby) Invitations(playerID string) (waiting []Invitation) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if p := l.online[playerID]; p != nil {
		for _, i := range p.invitations {
			waiting = append(waiting, i.Invitation)
		}
	}
	return waiting
}

// Decline turns down a player's invitation to a table, if it is still waiting.
func (l *Lobby) Decline(playerID, code string) {
	l.answer(playerID, "declines the invitation", func(i *invitation) bool { return i.Code == code })
}

// RefuseInvitations says whether a player who is online is to be left in peace. If
// so, those that are waiting are declined.
func (l *Lobby) RefuseInvitations(playerID string, refuse bool) {
	l.mu.Lock()
	if p := l.online[playerID]; p != nil {
		p.refuses = refuse
	}
	l.mu.Unlock()
	if refuse {
		l.answer(playerID, "declines the invitation", func(*invitation) bool { return true })
	}
}

// answer ends some of a player's invitations, and tells their tables what the player did.
func (l *Lobby) answer(playerID, did string, which func(*invitation) bool) {
	var ended []*invitation
	var news string
	l.mu.Lock()
	if p := l.online[playerID]; p != nil {
		ended, news = l.withdraw(p.invitations, which), p.name+" "+did+"."
	}
	l.mu.Unlock()
	tellInviters(ended, news)
}

// tellInviters takes tables' locks, so the caller must not hold the lobby's.
func tellInviters(ended []*invitation, news string) {
	for _, i := range ended {
		i.table.tell(news)
	}
}

// withdraw ends some of a list's invitations, and returns them. The caller holds mu.
func (l *Lobby) withdraw(list []*invitation, which func(*invitation) bool) (ended []*invitation) {
	for _, i := range slices.Clone(list) {
		if which(i) {
			i.expiry.Stop()
			i.to.invitations, i.table.invitations = without(i.to.invitations, i), without(i.table.invitations, i)
			l.wakeInLobby(i.to)
			ended = append(ended, i)
		}
	}
	return ended
}

// withdrawSettled ends the invitations that a table's new state has fulfilled or made
// void. A table that has closed has a nil view. The caller holds mu.
func (l *Lobby) withdrawSettled(t *table, now *TableView) {
	l.withdraw(t.invitations, func(i *invitation) bool {
		return !now.isHere(i.From.ID) || now.isHere(i.to.id) || now.Phase == round.Playing || len(now.Seats) >= now.Kind.MaxSeats
	})
}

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
	// Two guests may have drawn one name, which then finds the later of them.
	for _, p := range slices.Backward(l.arrivals) {
		switch {
		case p.key != key:
		case p.id == inviterID:
			return Invitee{}, errors.New("that is your own name")
		case p.refuses:
			return Invitee{}, p.refusal()
		default:
			return l.invitee(p), nil
		}
	}
	return Invitee{}, offline(name)
}

func offline(name string) error { return fmt.Errorf("nobody called %.40q %w", name, ErrOffline) }

// Invitees returns some of the latest arrivals whom a player could invite, the busy ones last.
func (l *Lobby) Invitees(inviterID string) []Invitee {
	const considered, listed = 200, 30
	var free, busy []Invitee
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, p := range l.latest(considered) {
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
	return Invitee{ID: p.id, Name: p.name, Busy: !slices.ContainsFunc(p.visitors, func(v *Visitor) bool { return l.watchers[v] })}
}

func (p *presence) refusal() error { return fmt.Errorf("invitations are turned off for %s", p.name) }

// wakeInLobby wakes a player's screens that show the lobby, and leaves their games alone.
func (l *Lobby) wakeInLobby(p *presence) {
	for _, v := range p.visitors {
		if l.watchers[v] {
			v.nudge()
		}
	}
}
