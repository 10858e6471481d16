package lobby

import (
	"crypto/rand"
	"errors"
	"net/netip"
	"strings"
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

// newCode has no vowels, so that it spells nothing, and no letters that look like digits.
func newCode() string {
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

// Open opens a table for a match in which the visitor already has a seat.
func (l *Lobby) Open(v *Visitor, match Match, privacy Privacy) (*Attendee, error) {
	t := l.newTable(match, privacy)
	t.network = v.Network
	t.mu.Lock()
	defer t.mu.Unlock()
	if err := l.add(t); err != nil {
		return nil, err
	}
	host := t.attach(v, v.Player().ID)
	t.publish(host)
	return host, nil
}

func (l *Lobby) add(t *table) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch {
	case l.frozen.Load():
		return errFrozen
	case len(l.tables) >= min(l.config.MaxTables, MaxTables):
		return ErrTooManyTables
	case t.network.IsValid() && l.opened[t.network] >= l.config.MaxTablesPerAddress:
		return ErrTooManyTables
	}
	for t.code == "" || l.tables[t.code] != nil {
		t.code = newCode()
	}
	l.tables[t.code] = t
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

// find returns the table with a code, in any letter case, or nil.
func (l *Lobby) find(code string) *table {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.tables[strings.ToUpper(code)]
}

// Join takes a seat, or takes back the one that the visitor's player owns, even
// from a connection that still looks alive.
func (l *Lobby) Join(v *Visitor, code string) (*Attendee, error) {
	t := l.find(code)
	if t == nil {
		return nil, ErrNoTable
	}
	return t.join(v)
}

// Watch looks on.
func (l *Lobby) Watch(v *Visitor, code string) (*Attendee, error) {
	t := l.find(code)
	if t == nil {
		return nil, ErrNoTable
	}
	return t.watch(v)
}
