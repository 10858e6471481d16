// Package lobby is where players meet: who is online, the tables, and the feed of
// what just happened. A table hosts a [round.Round], and knows nothing of its game.
//
// No table or visitor owns a goroutine, and nothing here waits for a player. A change
// publishes a new immutable view and wakes whoever shows it, by a callback or a channel
// of one slot; each visitor then reads the latest view in its own time. One goroutine
// stores results and checkpoints, and holds no lock while it does.
//
// A table's lock is taken before the lobby's or the saver's.
package lobby

import (
	"context"
	"fmt"
	"log/slog"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"sshgames/engine"
	"sshgames/internal/metrics"
	"sshgames/internal/settings"
)

// Config is what a lobby is made of.
type Config struct {
	settings.Tables

	Games   []*engine.Kind
	World   engine.World
	Store   Store
	Metrics *metrics.Metrics
	Log     *slog.Logger
}

// A Lobby is safe for concurrent use.
type Lobby struct {
	config Config
	saver  *saver
	frozen atomic.Bool

	mu       sync.Mutex
	online   map[string]*presence // by player ID
	arrivals []*presence          // the same, in the order of arriving
	tables   map[place]*table
	opened   map[netip.Prefix]int
	seats    map[string][]*table // by player ID, in the order of sitting down
	listings map[string]Listing
	feed     []string

	view     *View     // nil when out of date
	listed   []Listing // nil when out of date
	watchers map[*Visitor]bool
	changed  bool       // since the current sweep began
	stale    []*Visitor // that this sweep has yet to wake
	sweeper  *time.Timer
}

// New returns a lobby with the tables that the store holds. The caller must Close it.
func New(ctx context.Context, config Config) (*Lobby, error) {
	checkpoints, err := config.Store.Tables(ctx)
	if err != nil {
		return nil, fmt.Errorf("cannot read the games in progress: %w", err)
	}
	l := &Lobby{
		config: config, online: map[string]*presence{}, tables: map[place]*table{}, opened: map[netip.Prefix]int{},
		seats: map[string][]*table{}, listings: map[string]Listing{}, watchers: map[*Visitor]bool{},
	}
	l.saver = newSaver(&l.config)
	l.restore(checkpoints)
	go l.saver.run()
	return l, nil
}

// Freeze stops every table as it is. From then on no clock runs and no move counts,
// and a lost connection frees no seat.
func (l *Lobby) Freeze() {
	l.frozen.Store(true)
	for _, t := range l.everyTable() {
		t.mu.Lock()
		t.clock.stop()
		t.mu.Unlock()
	}
}

// Close freezes the tables and stores them. It must be called once.
func (l *Lobby) Close() error {
	l.Freeze()
	return l.saver.close()
}

// without takes an item out of a list, in place.
func without[T comparable](list []T, item T) []T {
	return slices.DeleteFunc(list, func(other T) bool { return other == item })
}
