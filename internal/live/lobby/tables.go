package lobby

import (
	"context"
	"crypto/rand"
	"errors"
	"maps"
	"net/netip"
	"slices"
	"strings"

	"sshgames/engine"
	"sshgames/internal/live/round"
)

// A Privacy says who can find a table.
type Privacy int

// The kinds of table.
const (
	Listed  Privacy = iota // in the lobby
	Private                // by its code
	Solo                   // by its one player only
)

// Why a visitor cannot be at a table.
var (
	ErrNoTable       = errors.New("there is no table with that code")
	ErrTooManyTables = errors.New("too many tables are open; join one, or try again in a while")
	ErrCrowded       = errors.New("that table has all the spectators that it can hold")
)

// CodeLength is the number of letters in a table's code.
const CodeLength = 4

// NewCode returns a random code. It has no vowels, so that it spells nothing, and no letters that look like digits.
func NewCode() string {
	const letters = "BCDFGHJKMNPQRSTVWXZ"
	code := make([]byte, CodeLength)
	_, _ = rand.Read(code) // documented never to fail
	for i, b := range code {
		code[i] = letters[int(b)%len(letters)]
	}
	return string(code)
}

// MaxTables is the most tables that codes can be found for quickly.
const MaxTables = 100_000

// Open opens a table, at which the visitor is the host.
func (l *Lobby) Open(v *Visitor, kind *engine.Kind, privacy Privacy) (*Attendee, error) {
	// Nobody should wait at a table for a game that this server cannot set.
	if _, err := l.Set(kind); err != nil {
		return nil, err
	}
	return l.open(v, &table{lobby: l, round: round.New(kind, v.Player()), privacy: privacy, network: v.Network}, false)
}

// open seats the visitor at a new table. If its game has just begun, that is stored first.
func (l *Lobby) open(v *Visitor, t *table, begins bool) (*Attendee, error) {
	host := &Attendee{table: t, visitor: v, playerID: v.Player().ID}
	var stored <-chan struct{}
	t.mu.Lock()
	err := l.add(t)
	if err == nil {
		t.attach(host)
		stored = t.save(nil, begins)
		t.publish(host)
	}
	t.mu.Unlock()
	if err != nil {
		return nil, err
	}
	if stored != nil {
		await(context.Background(), stored, diskPatience)
	}
	return host, nil
}

var errTaken = errors.New("another connection has just opened that attempt")

// add counts no solo table against an address: it lasts only as long as its session.
func (l *Lobby) add(t *table) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch {
	case l.frozen.Load():
		return errFrozen
	case l.tables[t.place] != nil:
		return errTaken
	case len(l.tables) >= min(l.config.MaxTables, MaxTables),
		t.network.IsValid() && l.opened[t.network] >= l.config.MaxTablesPerAddress:
		l.config.Metrics.Refused("tables")
		return ErrTooManyTables
	}
	for t.place == (place{}) || l.tables[t.place] != nil {
		t.code = NewCode()
	}
	l.tables[t.place] = t
	l.count(t.network, +1)
	return nil
}

// count changes the number of tables that a network has open. The caller holds mu.
func (l *Lobby) count(network netip.Prefix, by int) {
	if !network.IsValid() {
		return
	}
	l.opened[network] += by
	if l.opened[network] == 0 {
		delete(l.opened, network)
	}
}

func (l *Lobby) find(at place) *table {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.tables[at]
}

func (l *Lobby) everyTable() []*table {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Collect(maps.Values(l.tables))
}

// Join takes a seat, or takes back the one that the visitor's player owns, even
// from a connection that still looks alive.
func (l *Lobby) Join(v *Visitor, code string) (*Attendee, error) {
	t := l.find(place{code: strings.ToUpper(code)})
	if t == nil {
		return nil, ErrNoTable
	}
	return t.join(v)
}

// Watch looks on.
func (l *Lobby) Watch(v *Visitor, code string) (*Attendee, error) {
	t := l.find(place{code: strings.ToUpper(code)})
	if t == nil {
		return nil, ErrNoTable
	}
	return t.enter(v, "", func(*round.Round) error {
		if t.spectators() >= l.config.MaxSpectators {
			return ErrCrowded
		}
		return nil
	})
}

// index brings the lobby's seats and listings in line with a table's new view. With nil
// it forgets the table, which has closed.
func (l *Lobby) index(t *table, before, now *TableView) {
	var listing Listing
	if slices.ContainsFunc(now.seats(), round.Seat.Present) && now.Privacy == Listed {
		listing = Listing{Code: t.code, Game: now.Kind, Host: now.HostName(), Seats: len(now.Seats), Playing: now.Phase == round.Playing}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if now == nil {
		delete(l.tables, t.place)
		l.count(t.network, -1)
	}
	l.indexSeats(t, before, now)
	l.withdrawSettled(t, now)
	l.setListing(t.code, listing)
}

func (l *Lobby) indexSeats(t *table, before, now *TableView) {
	has := func(v *TableView, id string) bool {
		return slices.ContainsFunc(v.seats(), func(s round.Seat) bool { return s.ID == id })
	}
	for _, s := range before.seats() {
		if has(now, s.ID) {
			continue
		}
		if l.seats[s.ID] = without(l.seats[s.ID], t); len(l.seats[s.ID]) == 0 {
			delete(l.seats, s.ID)
		}
	}
	for _, s := range now.seats() {
		if s.Bot == 0 && !has(before, s.ID) {
			l.seats[s.ID] = append(l.seats[s.ID], t)
		}
	}
}

// GameInProgress returns the code of a table at which a player is playing with others, or has a seat kept.
func (l *Lobby) GameInProgress(playerID string) (code string, ok bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, t := range l.seats[playerID] {
		v := t.shown.Load()
		if s := v.Seat(playerID); s != nil && !v.Solo() && (s.Presence == engine.Dropped || s.Present() && v.Phase == round.Playing) {
			return v.Code, true
		}
	}
	return "", false
}
