package lobby

import (
	"crypto/rand"
	"errors"
	"maps"
	"slices"
	"strings"

	"sshgames/engine/table"
)

// A Privacy says who can find a table.
type Privacy int

// The kinds of table.
const (
	Listed  Privacy = iota // in the lobby
	Private                // by its code
	Solo                   // one player's game: it starts at once, and has no timer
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

// Open opens a table with the visitor as its host.
func (l *Lobby) Open(v *Visitor, game table.Game, privacy Privacy) (*Place, error) {
	t := &liveTable{
		lobby: l, privacy: privacy, network: v.Network, dice: l.config.NewDice(),
		state: table.New(game, v.Player()), places: map[*Place]struct{}{},
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if err := l.add(t); err != nil {
		return nil, err
	}
	if privacy == Solo {
		_ = t.state.Start(v.Player().ID) // a host can always start
		t.state.News()
	}
	p := t.attach(v, true)
	t.publish(p)
	return p, nil
}

func (l *Lobby) add(t *liveTable) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.tables) >= min(l.config.MaxTables, MaxTables) || t.network.IsValid() && l.opened[t.network] >= l.config.MaxTablesPerAddress {
		return ErrTooManyTables
	}
	for t.code == "" || l.tables[t.code] != nil {
		t.code = newCode()
	}
	l.tables[t.code] = t
	l.opened[t.network]++
	return nil
}

// Join takes a seat, or takes back the one that the visitor's player owns, even
// from a connection that still looks alive.
func (l *Lobby) Join(v *Visitor, code string) (*Place, error) { return l.enter(v, code, true) }

// Watch looks on.
func (l *Lobby) Watch(v *Visitor, code string) (*Place, error) { return l.enter(v, code, false) }

func (l *Lobby) enter(v *Visitor, code string, sit bool) (*Place, error) {
	l.mu.Lock()
	t := l.tables[strings.ToUpper(code)]
	l.mu.Unlock()
	if t == nil {
		return nil, ErrNoTable
	}
	return t.enter(v, sit)
}

// KeptSeat returns the table where a seat waits for a player who dropped.
func (l *Lobby) KeptSeat(playerID string) (*TableView, bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if t := l.kept[playerID]; t != nil {
		return t.view.Load(), true
	}
	return nil, false
}

// update brings the lobby in line with a table's new view, or with its closing.
func (l *Lobby) update(t *liveTable, before, now *TableView) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if before != nil {
		for i := range before.Seats {
			if id := before.Seats[i].ID; l.kept[id] == t {
				delete(l.kept, id)
			}
		}
	}
	var listing Listing
	if t.closed {
		delete(l.tables, t.code)
		if l.opened[t.network]--; l.opened[t.network] == 0 {
			delete(l.opened, t.network)
		}
	} else {
		for i := range now.Seats {
			if s := &now.Seats[i]; s.Presence == table.Dropped {
				l.kept[s.ID] = t
			}
		}
		if t.privacy == Listed {
			listing = Listing{t.code, now.Game, now.HostName(), len(now.Seats), now.Phase == table.Playing}
		}
	}
	if listing == l.listings[t.code] {
		return
	}
	if l.listings[t.code] = listing; listing.Code == "" {
		delete(l.listings, t.code)
	}
	l.listed = nil
	l.change()
}

// Close closes every table, so that no timer is left to play.
func (l *Lobby) Close() {
	l.mu.Lock()
	tables := slices.Collect(maps.Values(l.tables))
	l.mu.Unlock()
	for _, t := range tables {
		t.close()
	}
}
