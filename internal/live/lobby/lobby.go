// Package lobby is where players meet: who is online, the live tables, and the
// feed of what just happened.
//
// Nothing here owns a goroutine or waits for a player. A change publishes a new
// immutable view and fills the one-slot wake-up channel of whoever shows it; each
// visitor then reads the latest view in its own time. A table's lock is taken
// before the lobby's.
package lobby

import (
	"container/list"
	"log/slog"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"sshgames/engine/dice"
	"sshgames/engine/table"
)

// Config is how a lobby runs its tables.
type Config struct {
	TurnTime            time.Duration // for each move of a player's
	BotPause            time.Duration // before each move of a bot's
	MaxTables           int
	MaxTablesPerAddress int
	MaxSpectators       int // at one table
	NewDice             func() dice.Source
	Log                 *slog.Logger
	// Finished is called with each game that ends, before anybody is shown the
	// end. What it returns is said at the table.
	Finished func(*table.Table) []string
}

const (
	shownNames  = 8
	shownTables = 20
	shownNews   = 6

	// Screens that show the lobby are woken so many at a time. However many there
	// are and however much happens, that bounds the work of keeping them fresh.
	sweepEvery = 100 * time.Millisecond
	sweepSize  = 40
)

// A Lobby is safe for concurrent use.
type Lobby struct {
	config Config

	mu       sync.Mutex
	online   map[string]*presence // by player ID
	arrivals list.List            // of *presence, the latest first
	tables   map[string]*liveTable
	opened   map[netip.Prefix]int
	kept     map[string]*liveTable // where each dropped player has a seat
	listings map[string]Listing
	feed     []string

	view     *View     // nil when out of date
	listed   []Listing // nil when out of date
	watchers map[*Visitor]struct{}
	changed  bool       // since the current sweep began
	stale    []*Visitor // that this sweep has yet to wake
	sweeper  *time.Timer
}

// presence is one player, on however many connections.
type presence struct {
	name    string
	visits  int
	arrival *list.Element
}

// New returns an empty lobby.
func New(config Config) *Lobby {
	return &Lobby{
		config: config, online: map[string]*presence{}, tables: map[string]*liveTable{}, opened: map[netip.Prefix]int{},
		kept: map[string]*liveTable{}, listings: map[string]Listing{}, watchers: map[*Visitor]struct{}{},
	}
}

// A Visitor is one connection's identity, and its wake-up call.
type Visitor struct {
	// Network is what counts against the limit on tables, or zero for no limit.
	Network netip.Prefix
	player  atomic.Pointer[table.Player]
	wake    chan struct{}
}

// NewVisitor returns a visitor who has not arrived yet.
func NewVisitor(p table.Player, network netip.Prefix) *Visitor {
	v := &Visitor{Network: network, wake: make(chan struct{}, 1)}
	v.player.Store(&p)
	return v
}

// Player returns who the visitor is.
func (v *Visitor) Player() table.Player { return *v.player.Load() }

// Woken yields a value after something that the visitor watches has changed.
func (v *Visitor) Woken() <-chan struct{} { return v.wake }

func (v *Visitor) nudge() {
	select {
	case v.wake <- struct{}{}:
	default:
	}
}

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
		l.change()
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
	if p.visits--; p.visits == 0 {
		l.arrivals.Remove(p.arrival)
		delete(l.online, id)
		l.change()
	}
}

// Rename changes a visitor's name.
func (l *Lobby) Rename(v *Visitor, name string) {
	player := v.Player()
	player.Name = name
	v.player.Store(&player)
	l.mu.Lock()
	defer l.mu.Unlock()
	if p := l.online[player.ID]; p != nil {
		p.name = name
		l.change()
	}
}

// Announce adds a sentence to the feed.
func (l *Lobby) Announce(news string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.feed = slices.Concat([]string{news}, l.feed[:min(len(l.feed), shownNews-1)])
	l.change()
}

// ClearFeed empties the feed, which may quote what a moderator has removed.
func (l *Lobby) ClearFeed() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.feed = nil
	l.change()
}
