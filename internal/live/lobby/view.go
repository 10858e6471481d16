package lobby

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"sshgames/engine"
	"sshgames/internal/best"
)

const (
	shownNames  = 8
	shownTables = 20
	shownNews   = 6

	// Screens that show the lobby are woken so many at a time. However many there
	// are and however much happens, that bounds the work of keeping them fresh.
	sweepEvery = 100 * time.Millisecond
	sweepSize  = 40
)

// A View is the lobby at one moment. It is shared, and must not be changed.
type View struct {
	Online int
	Names  []string  // of the latest arrivals
	Tables []Listing // those with a free seat first
	Feed   []string  // the newest first
}

// A Listing describes a table that anyone may find.
type Listing struct {
	Code    string
	Game    *engine.Kind
	Host    string
	Seats   int
	Playing bool
}

// Open reports whether a newcomer can take a seat.
func (l Listing) Open() bool { return !l.Playing && l.Seats < l.Game.MaxSeats }

// Describe words the table in one line, with the game called by its name or its key.
func (l Listing) Describe(game string) string {
	state := fmt.Sprintf("%d/%d", l.Seats, l.Game.MaxSeats)
	if l.Playing {
		state = "playing"
	}
	return l.Code + " " + game + ", " + state + ", " + l.Host
}

// View returns the lobby as it is now. It is the same pointer until that changes.
func (l *Lobby) View() *View {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.view != nil {
		return l.view
	}
	if l.listed == nil {
		l.listed = l.list()
	}
	l.view = &View{Online: len(l.online), Tables: l.listed, Feed: l.feed}
	for _, p := range l.latest(shownNames) {
		l.view.Names = append(l.view.Names, p.name)
	}
	return l.view
}

// list picks the tables to show, in one pass over however many there are.
func (l *Lobby) list() []Listing {
	shown := make([]Listing, 0, shownTables)
	for _, listing := range l.listings {
		shown = best.Keep(shown, listing, shownTables, openFirst)
	}
	return shown
}

func openFirst(a, b Listing) int {
	switch {
	case a.Open() == b.Open():
		return cmp.Compare(a.Code, b.Code)
	case a.Open():
		return -1
	}
	return 1
}

// mayShow reports whether a listing is among the tables that are shown, or could come to be.
func (l *Lobby) mayShow(listing Listing) bool {
	return listing != Listing{} && (len(l.listed) < shownTables || openFirst(listing, l.listed[shownTables-1]) <= 0)
}

// Counts returns how many players are online, and how many tables are open.
func (l *Lobby) Counts() (online, tables int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return len(l.online), len(l.tables)
}

// Follow says whether a visitor's screen shows the lobby, and so wants waking.
func (l *Lobby) Follow(v *Visitor, follow bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if follow {
		l.watchers[v] = true
	} else {
		delete(l.watchers, v)
	}
}

// outdate notes that the view is out of date. The caller holds mu.
func (l *Lobby) outdate() {
	l.view, l.changed = nil, true
	if l.sweeper == nil && len(l.watchers) > 0 {
		l.sweeper = time.AfterFunc(sweepEvery, l.sweep)
	}
}

// sweep wakes the next few watchers, and stops once all have seen the last change.
func (l *Lobby) sweep() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.stale) == 0 {
		l.stale, l.changed = slices.Collect(maps.Keys(l.watchers)), false
	}
	n := min(len(l.stale), sweepSize)
	for _, v := range l.stale[:n] {
		if l.watchers[v] {
			v.nudge()
		}
	}
	l.stale = l.stale[n:]
	if len(l.stale) > 0 || l.changed {
		l.sweeper.Reset(sweepEvery)
	} else {
		l.sweeper, l.stale = nil, nil
	}
}

// Announce adds a sentence to the feed.
func (l *Lobby) Announce(news string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.feed = slices.Concat([]string{news}, l.feed[:min(len(l.feed), shownNews-1)])
	l.outdate()
}

// ClearFeed empties the feed, which may quote what a moderator has removed.
func (l *Lobby) ClearFeed() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.feed = nil
	l.outdate()
}

// setListing takes the zero Listing for a table that is not listed.
func (l *Lobby) setListing(code string, listing Listing) {
	before := l.listings[code]
	switch listing {
	case before:
		return
	case (Listing{}):
		delete(l.listings, code)
	default:
		l.listings[code] = listing
	}
	if l.mayShow(before) || l.mayShow(listing) {
		l.listed = nil
		l.outdate()
	}
}
