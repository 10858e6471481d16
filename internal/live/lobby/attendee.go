package lobby

import (
	"errors"
	"sync/atomic"
)

var (
	errReplaced = errors.New("your seat has moved to your other connection")
	errClosed   = errors.New("the table has closed")
	errLeft     = errors.New("you have left the table")
)

// An Attendee is one visitor at one table, in a seat or looking on. The visitor is
// woken whenever somebody else changes its View. Errors are reasons for the player.
type Attendee struct {
	table    *table
	visitor  *Visitor
	playerID string // empty for a spectator
	ended    atomic.Pointer[error]
}

// hiddenFrom reports whether a player is to be told that there is no such table.
func (t *table) hiddenFrom(playerID string) bool {
	return t.privacy == Solo && t.shown.Load().find(playerID) < 0
}

func (t *table) join(v *Visitor) (joined *Attendee, err error) {
	player := v.Player()
	_, err = t.change(nil, func() (Effects, error) {
		if t.hiddenFrom(player.ID) {
			return Effects{}, ErrNoTable
		}
		effects, err := t.match.Join(player)
		if err != nil {
			return Effects{}, err
		}
		for a := range t.attendees {
			if a.playerID == player.ID {
				t.detach(a, errReplaced)
			}
		}
		t.adopt(v.Network)
		joined = t.attach(v, player.ID)
		return effects, nil
	})
	if errors.Is(err, errClosed) {
		return nil, ErrNoTable
	}
	return joined, err
}

func (t *table) watch(v *Visitor) (*Attendee, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case t.closed, t.hiddenFrom(v.Player().ID):
		return nil, ErrNoTable
	case t.spectators >= t.lobby.config.MaxSpectators:
		return nil, ErrCrowded
	}
	a := t.attach(v, "")
	// Nobody needs waking for one more spectator.
	shown := *t.shown.Load()
	shown.public.Spectators = t.spectators
	t.shown.Store(&shown)
	return a, nil
}

func (t *table) attach(v *Visitor, playerID string) *Attendee {
	a := &Attendee{table: t, visitor: v, playerID: playerID}
	t.attendees[a] = struct{}{}
	if p := v.Player(); !p.Guest {
		t.mentions[p.ID] = true
	}
	if playerID == "" {
		t.spectators++
	}
	return a
}

func (t *table) detach(a *Attendee, why error) {
	delete(t.attendees, a)
	if a.playerID == "" {
		t.spectators--
	}
	a.ended.Store(&why)
	a.visitor.nudge()
}

// View returns the table as this attendee sees it now. It never waits.
func (a *Attendee) View() TableView { return a.table.shown.Load().viewFor(a.playerID) }

// PlayerID returns what owns the attendee's seat. It is empty for a spectator.
func (a *Attendee) PlayerID() string { return a.playerID }

// Ended returns why the attendee is no longer at the table, or nil while it is.
func (a *Attendee) Ended() error {
	if why := a.ended.Load(); why != nil {
		return *why
	}
	return nil
}

func (a *Attendee) act(do func(*table) (Effects, error)) (reply []string, err error) {
	return a.table.change(a, func() (Effects, error) {
		if err := a.Ended(); err != nil {
			return Effects{}, err
		}
		return do(a.table)
	})
}

// Play makes a move, and returns what the match says to this player alone.
func (a *Attendee) Play(move Move) (reply []string, err error) {
	return a.act(func(t *table) (Effects, error) { return t.match.Apply(a.playerID, move) })
}

// TogglePrivacy lists a private table in the lobby, or hides a listed one.
func (a *Attendee) TogglePrivacy() error {
	_, err := a.act(func(t *table) (Effects, error) {
		switch {
		case t.privacy == Solo, a.playerID == "", a.playerID != t.match.Summary().Host.ID:
			return Effects{}, errors.New("only the host of a table can list or hide it")
		case t.privacy == Listed:
			t.privacy = Private
			return Effects{News: []string{"The table is now private."}}, nil
		}
		t.privacy = Listed
		return Effects{News: []string{"The table is now listed in the lobby."}}, nil
	})
	return err
}

// Say adds a line of chat, which must be clean.
func (a *Attendee) Say(text string) error {
	_, err := a.act(func(t *table) (Effects, error) {
		t.say(a.visitor.Player().Name, text)
		return Effects{}, nil
	})
	return err
}

// Leave gets up on purpose.
func (a *Attendee) Leave() { a.depart(Match.Leave) }

// Drop notes that the connection is lost. After Leave it does nothing.
func (a *Attendee) Drop() { a.depart(Match.Drop) }

func (a *Attendee) depart(how func(Match, string) Effects) {
	if a.playerID == "" {
		a.stopWatching()
		return
	}
	// An error means that the attendee has gone already, or that the table is frozen.
	_, _ = a.act(func(t *table) (Effects, error) {
		t.detach(a, errLeft)
		return how(t.match, a.playerID), nil
	})
}

func (a *Attendee) stopWatching() {
	a.table.mu.Lock()
	defer a.table.mu.Unlock()
	if a.Ended() == nil {
		a.table.detach(a, errLeft)
	}
}
