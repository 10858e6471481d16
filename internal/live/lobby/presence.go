package lobby

import (
	"context"
	"iter"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"

	"sshgames/internal/live/round"
	"sshgames/internal/store/players"
	"sshgames/internal/text"
)

// presence is one player, on however many connections.
type presence struct {
	id, name    string
	key         string // the text.Key of the name
	visitors    []*Visitor
	invitations []*invitation
	refuses     bool // invitations
}

// A Visitor is one connection's identity, and its wake-up call.
type Visitor struct {
	// Network is what counts against the limit on tables, or zero for no limit.
	Network netip.Prefix
	player  atomic.Pointer[round.Player]
	wake    chan struct{}

	mu      sync.Mutex // orders nudge and WhenWoken
	waiting func()
}

// NewVisitor returns a visitor who has not arrived yet.
func NewVisitor(p round.Player, network netip.Prefix) *Visitor {
	v := &Visitor{Network: network, wake: make(chan struct{}, 1)}
	v.player.Store(&p)
	return v
}

// Player returns who the visitor is.
func (v *Visitor) Player() round.Player { return *v.player.Load() }

// Woken yields a value after something that the visitor watches has changed.
func (v *Visitor) Woken() <-chan struct{} { return v.wake }

// WhenWoken calls then once, in place of the next value from Woken. It may be called
// under the lobby's or a table's lock, so it must not block or use either.
func (v *Visitor) WhenWoken(then func()) {
	v.mu.Lock()
	defer v.mu.Unlock()
	select {
	case <-v.wake:
		then()
	default:
		v.waiting = then
	}
}

func (v *Visitor) nudge() {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.waiting == nil {
		signal(v.wake)
		return
	}
	v.waiting()
	v.waiting = nil
}

// Arrive shows a visitor as online, until Depart.
func (l *Lobby) Arrive(v *Visitor) {
	player := v.Player()
	l.mu.Lock()
	defer l.mu.Unlock()
	p := l.online[player.ID]
	if p == nil {
		p = &presence{id: player.ID, name: player.Name, key: text.Key(player.Name)}
		l.online[player.ID], l.arrivals = p, append(l.arrivals, p)
		l.outdate()
	}
	p.visitors = append(p.visitors, v)
}

// latest yields up to so many of those who are online, the latest arrival first. The caller holds mu.
func (l *Lobby) latest(most int) iter.Seq2[int, *presence] {
	return slices.Backward(l.arrivals[max(len(l.arrivals)-most, 0):])
}

// Depart undoes Arrive and Follow.
func (l *Lobby) Depart(v *Visitor) {
	player := v.Player()
	var unanswered []*invitation
	l.mu.Lock()
	delete(l.watchers, v)
	p := l.online[player.ID]
	p.visitors = without(p.visitors, v)
	if len(p.visitors) == 0 {
		unanswered = l.withdraw(p.invitations, func(*invitation) bool { return true })
		l.arrivals = without(l.arrivals, p)
		delete(l.online, player.ID)
		l.outdate()
	}
	l.mu.Unlock()
	tellInviters(unanswered, player.Name+" has gone without answering.")
}

// Become makes the visitor another player. They must have departed, and be at no table.
func (v *Visitor) Become(p round.Player) { v.player.Store(&p) }

// SetName changes the name under which the visitor chats and takes new seats.
func (v *Visitor) SetName(name string) {
	player := v.Player()
	player.Name = name
	v.player.Store(&player)
}

// Rename shows a player's new name in the lobby, and at every table where they have a seat.
func (l *Lobby) Rename(playerID, name string) {
	l.mu.Lock()
	if p := l.online[playerID]; p != nil {
		p.name, p.key = name, text.Key(name)
		l.outdate()
	}
	tables := slices.Clone(l.seats[playerID])
	l.mu.Unlock()
	for _, t := range tables {
		// A table that has closed meanwhile has no name to change.
		_ = t.change(nil, func(r *round.Round) error {
			r.Rename(playerID, name)
			return nil
		})
	}
}

// Forget takes a player from every table, and their name from all seats, news and chat.
// It returns once the checkpoints that held the name are written again.
func (l *Lobby) Forget(ctx context.Context, playerID string) error {
	// A result on its way may yet announce a record.
	l.Settle(ctx, playerID)
	for _, t := range l.everyTable() {
		t.forget(playerID)
	}
	l.ClearFeed()
	_, err := l.saver.save(ctx, true)
	return err
}

func (t *table) forget(playerID string) {
	t.mu.Lock()
	mentioned := t.mayName(playerID)
	t.mu.Unlock()
	if !mentioned {
		return
	}
	// A table that has closed meanwhile holds no name.
	_ = t.change(nil, func(r *round.Round) error {
		t.detach(errLeft, func(a *Attendee) bool { return a.playerID == playerID })
		if t.privacy == Solo {
			t.close()
			return nil
		}
		r.Rename(playerID, players.FormerPlayer)
		*r = *r.Clone() // without the news of that
		r.Leave(playerID)
		t.log, t.mentions = nil, nil
		for _, s := range slices.Concat(r.Seats, r.Finishers) {
			if s.HasKey() && s.ID != playerID {
				t.mention(round.Player{ID: s.ID})
			}
		}
		return nil
	})
}
