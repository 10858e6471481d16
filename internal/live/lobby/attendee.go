package lobby

import (
	"errors"
	"fmt"
	"slices"
	"sync/atomic"

	"sshgames/engine"
	"sshgames/internal/live/round"
	"sshgames/internal/store/players"
	"sshgames/internal/text"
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

// enter attaches a visitor, who is seated or only watches, once admit has agreed.
func (t *table) enter(v *Visitor, playerID string, admit func(*round.Round) error) (*Attendee, error) {
	a := &Attendee{table: t, visitor: v, playerID: playerID}
	err := t.change(a, func(r *round.Round) error {
		if err := admit(r); err != nil {
			return err
		}
		t.detach(errReplaced, func(other *Attendee) bool { return playerID != "" && other.playerID == playerID })
		t.attach(a)
		return nil
	})
	switch {
	case errors.Is(err, errClosed):
		return nil, ErrNoTable
	case err != nil:
		return nil, err
	}
	return a, nil
}

func (t *table) join(v *Visitor) (*Attendee, error) {
	player := v.Player()
	return t.enter(v, player.ID, func(r *round.Round) error {
		err := r.Join(player)
		if err == nil {
			t.adopt(v.Network)
		}
		return err
	})
}

func (t *table) attach(a *Attendee) {
	t.attendees = append(t.attendees, a)
	if a.playerID != "" {
		t.mention(a.visitor.Player())
	}
}

// detach sends some of the attendees away, for a reason.
func (t *table) detach(why error, which func(*Attendee) bool) {
	for _, a := range t.attendees {
		if which(a) {
			a.ended.Store(&why)
			a.visitor.nudge()
		}
	}
	t.attendees = slices.DeleteFunc(t.attendees, which)
}

func (t *table) mention(p round.Player) {
	switch {
	case p.Guest, t.mayName(p.ID):
	case len(t.mentions) >= maxMentions:
		t.mentions = []string{anybody}
	default:
		t.mentions = append(t.mentions, p.ID)
	}
}

func (t *table) mayName(playerID string) bool {
	return slices.Contains(t.mentions, playerID) || slices.Contains(t.mentions, anybody)
}

// View returns the table as this attendee sees it now. It never waits.
func (a *Attendee) View() TableView {
	view := *a.table.shown.Load()
	view.You = a.playerID
	return view
}

// Ended returns why the attendee is no longer at the table, or nil while it is.
func (a *Attendee) Ended() error {
	if why := a.ended.Load(); why != nil {
		return *why
	}
	return nil
}

func (a *Attendee) act(do func(*table, *round.Round) error) error {
	return a.table.change(a, func(r *round.Round) error {
		if err := a.Ended(); err != nil {
			return err
		}
		return do(a.table, r)
	})
}

// Start begins a game of a fresh puzzle, or asks the host for a rematch. What follows an
// attempt at a shared puzzle is a game of the player's own.
func (a *Attendee) Start() error {
	l, kind := a.table.lobby, a.View().Kind
	return a.StartAttempt(Attempt{Slot: players.OwnSlot(a.playerID, kind.Key), Puzzle: func() (engine.Puzzle, error) { return l.Set(kind) }})
}

// StartAttempt is Start for an attempt that has not begun, at a solo table.
func (a *Attendee) StartAttempt(next Attempt) error {
	l := a.table.lobby
	puzzle, err := next.Puzzle()
	if err != nil {
		return err
	}
	return a.act(func(t *table, r *round.Round) error {
		games := r.Games
		switch err := r.Start(a.playerID, l.config.World, puzzle, !next.Slot.Own()); {
		case err != nil, r.Games == games:
			return err
		case t.privacy == Solo:
			return l.move(t, next.Slot)
		case len(r.Seats) < r.Kind.MinSeats:
			return fmt.Errorf("%s at a table takes %s, so wait for a friend", r.Kind.Name, text.Count(r.Kind.MinSeats, "player"))
		}
		return nil
	})
}

// Play makes a move.
func (a *Attendee) Play(move engine.Move) error {
	return a.act(func(_ *table, r *round.Round) error { return r.Play(a.playerID, move) })
}

// AddBot seats a bot, for the host.
func (a *Attendee) AddBot(strength engine.Strength) error {
	return a.act(func(t *table, r *round.Round) error {
		if t.privacy == Solo {
			return errors.New("bots play at tables, and this is a solo game")
		}
		return r.AddBot(a.playerID, strength)
	})
}

// RemoveBot frees a bot's seat, for the host.
func (a *Attendee) RemoveBot() error {
	return a.act(func(_ *table, r *round.Round) error { return r.RemoveBot(a.playerID) })
}

// TogglePrivacy lists a private table in the lobby, or hides a listed one.
func (a *Attendee) TogglePrivacy() error {
	return a.act(func(t *table, r *round.Round) error {
		switch {
		case t.privacy == Solo, a.playerID != r.Host:
			return errors.New("only the host of a table can list or hide it")
		case t.privacy == Listed:
			t.privacy = Private
			r.Tell("The table is now private.")
		default:
			t.privacy = Listed
			r.Tell("The table is now listed in the lobby.")
		}
		return nil
	})
}

// Say adds a line of chat, which must be clean.
func (a *Attendee) Say(text string) error {
	return a.act(func(t *table, _ *round.Round) error {
		t.mention(a.visitor.Player())
		t.say(a.visitor.Player(), text)
		return nil
	})
}

// Leave gets up on purpose.
func (a *Attendee) Leave() { a.depart(true) }

// Drop notes that the connection is lost. After Leave it does nothing.
func (a *Attendee) Drop() { a.depart(false) }

func (a *Attendee) depart(left bool) {
	// An error means that the attendee has gone already, or that the table is frozen.
	_ = a.act(func(t *table, r *round.Round) error {
		t.detach(errLeft, func(other *Attendee) bool { return other == a })
		switch {
		case t.privacy == Solo:
			t.left = left
			t.save(nil, true)
			t.close()
		case left:
			r.Leave(a.playerID)
		default:
			r.Drop(a.playerID)
		}
		return nil
	})
}
