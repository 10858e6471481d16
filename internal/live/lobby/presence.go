package lobby

import (
	"container/list"
	"net/netip"
	"slices"
	"sync/atomic"
)

// A Player is somebody who can take a seat. The ID, and nothing else, owns it.
type Player struct {
	ID, Name string
	Guest    bool
}

// presence is one player, on however many connections.
type presence struct {
	name    string
	visits  int
	arrival *list.Element
}

// A Visitor is one connection's identity, and its wake-up call.
type Visitor struct {
	// Network is what counts against the limit on tables, or zero for no limit.
	Network netip.Prefix
	player  atomic.Pointer[Player]
	wake    chan struct{}
}

// NewVisitor returns a visitor who has not arrived yet.
func NewVisitor(p Player, network netip.Prefix) *Visitor {
	v := &Visitor{Network: network, wake: make(chan struct{}, 1)}
	v.player.Store(&p)
	return v
}

// Player returns who the visitor is.
func (v *Visitor) Player() Player { return *v.player.Load() }

// Woken yields a value after something that the visitor watches has changed.
func (v *Visitor) Woken() <-chan struct{} { return v.wake }

func (v *Visitor) nudge() { signal(v.wake) }

// Arrive shows a visitor as online, until Depart.
func (l *Lobby) Arrive(v *Visitor) {
	player := v.Player()
	l.mu.Lock()
	defer l.mu.Unlock()
	p := l.online[player.ID]
	if p == nil {
		p = &presence{name: player.Name}
		p.arrival = l.arrivals.PushFront(p)
		l.online[player.ID] = p
		l.outdate()
	}
	p.visits++
}

// Depart undoes Arrive and Follow.
func (l *Lobby) Depart(v *Visitor) {
	id := v.Player().ID
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.watchers, v)
	p := l.online[id]
	p.visits--
	if p.visits == 0 {
		l.arrivals.Remove(p.arrival)
		delete(l.online, id)
		l.outdate()
	}
}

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
		p.name = name
		l.outdate()
	}
	tables := slices.Clone(l.seats[playerID])
	l.mu.Unlock()
	for _, t := range tables {
		// A table that has closed meanwhile has no name to change.
		_, _ = t.change(nil, func() (Effects, error) { return t.match.Rename(playerID, name), nil })
	}
}
