package lobby

import (
	"slices"

	"sshgames/engine"
	"sshgames/internal/live/round"
)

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
		l.seats[s.ID] = slices.DeleteFunc(l.seats[s.ID], func(other *table) bool { return other == t })
		if len(l.seats[s.ID]) == 0 {
			delete(l.seats, s.ID)
		}
	}
	for _, s := range now.seats() {
		if s.Bot == 0 && !has(before, s.ID) {
			l.seats[s.ID] = append(l.seats[s.ID], t)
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
