package lobby

import "slices"

// A KeptSeat is a seat that waits for a player who dropped.
type KeptSeat struct {
	Code, Game string
	Solo       bool
}

// KeptSeats returns the seats that wait for a player. Those at which others are
// waiting too come first, and otherwise the latest.
func (l *Lobby) KeptSeats(playerID string) []KeptSeat {
	l.mu.Lock()
	defer l.mu.Unlock()
	var shared, solo []KeptSeat
	for _, t := range slices.Backward(l.seats[playerID]) {
		p := t.shown.Load()
		if i := p.find(playerID); i < 0 || !p.summary.Players[i].Expected {
			continue
		}
		seat := KeptSeat{t.code, p.summary.Game, p.public.Privacy == Solo}
		if seat.Solo {
			solo = append(solo, seat)
		} else {
			shared = append(shared, seat)
		}
	}
	return append(shared, solo...)
}

// index brings the lobby's seats and listings in line with a table's new publication.
func (l *Lobby) index(t *table, before, now *publication) {
	var listing Listing
	if s := now.summary; now.public.Privacy == Listed {
		listing = Listing{Code: t.code, Game: s.Game, Host: s.Host.Name, Seats: s.Seats, MaxSeats: s.MaxSeats, Playing: s.Playing}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.indexSeats(t, before, now)
	l.withdrawSettled(t, now)
	l.setListing(t.code, listing)
}

// remove forgets a table that has closed.
func (l *Lobby) remove(t *table, before *publication) {
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.tables, t.code)
	l.count(t.network, -1)
	l.indexSeats(t, before, nil)
	l.withdrawSettled(t, nil)
	l.setListing(t.code, Listing{})
}

func (l *Lobby) indexSeats(t *table, before, now *publication) {
	for _, p := range before.players() {
		if now.find(p.ID) >= 0 {
			continue
		}
		l.seats[p.ID] = slices.DeleteFunc(l.seats[p.ID], func(other *table) bool { return other == t })
		if len(l.seats[p.ID]) == 0 {
			delete(l.seats, p.ID)
		}
	}
	for _, p := range now.players() {
		if before.find(p.ID) < 0 {
			l.seats[p.ID] = append(l.seats[p.ID], t)
		}
	}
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
