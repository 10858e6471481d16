package lobby

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"time"

	"sshgames/engine"
	"sshgames/internal/live/round"
	"sshgames/internal/store/players"
)

// How long a player who has dropped out of a solo game is offered the way back. An
// attempt at a shared puzzle can be taken up for as long as the puzzle is open.
const (
	ownGameKept = 7 * 24 * time.Hour
	attemptKept = 10 * time.Minute
)

// ErrStore wraps a failure to read an attempt, whose details are not for the player.
var ErrStore = errors.New("cannot read a stored game")

// Set makes a puzzle that nobody can foretell.
func (l *Lobby) Set(kind *engine.Kind) (engine.Puzzle, error) {
	var seed [32]byte
	_, _ = rand.Read(seed[:]) // documented never to fail
	return kind.Set(l.config.World, seed)
}

func (t *table) isDaily() bool {
	return t.round.Kind.Daily != nil && t.slot.Game == t.round.Kind.Daily.Key
}

// An Attempt is one player's game of a puzzle. It is a stored row, and has a table only
// while its player is there.
type Attempt struct {
	Kind *engine.Kind
	Slot players.Slot

	// These are used only if the attempt has not begun.
	Puzzle func() (engine.Puzzle, error)
	Bot    engine.Strength // to play against, if any
}

// Sit seats a visitor at their attempt, as far as it has got, even if another connection
// has it. One that is finished shows its end.
func (l *Lobby) Sit(ctx context.Context, v *Visitor, a Attempt) (*Attendee, error) {
	// An attempt goes from its table to the saver to the disk, so it is sought in that order.
	at := place{slot: a.Slot}
	for {
		if t := l.find(at); t != nil {
			if attendee, err := t.join(v); !errors.Is(err, ErrNoTable) {
				return attendee, err
			}
		}
		stored, err := l.load(ctx, a)
		if err != nil {
			return nil, fmt.Errorf("%w: %w", ErrStore, err)
		}
		t := &table{lobby: l, place: at, privacy: Solo}
		if stored != nil {
			t.round = stored.For(v.Player())
		} else if t.round, err = l.begin(v.Player(), a); err != nil {
			return nil, err
		}
		if attendee, err := l.open(v, t, stored == nil); !errors.Is(err, errTaken) {
			return attendee, err
		}
	}
}

// load returns nil for an attempt that has not begun, or a game of the player's own that is over.
func (l *Lobby) load(ctx context.Context, a Attempt) (*round.Round, error) {
	if c := l.saver.unsaved(place{slot: a.Slot}); c != nil {
		return c.round, nil
	}
	data, err := l.config.Store.Progress(ctx, a.Slot)
	if err != nil || data == nil {
		return nil, err
	}
	r, err := round.Restore(a.Kind, l.config.World, data)
	// It would otherwise stand in the way of every new game, for as long as it is kept.
	if err != nil && a.Slot.Own() {
		l.config.Log.Warn("cannot restore a game, so it is lost", "game", a.Slot.Game, "error", err)
		l.config.Metrics.Lost("checkpoint", 1)
		return nil, nil
	}
	return r, err
}

func (l *Lobby) begin(player round.Player, a Attempt) (*round.Round, error) {
	puzzle, err := a.Puzzle()
	r := round.New(a.Kind, player)
	if err == nil && a.Bot != 0 {
		err = r.AddBot(player.ID, a.Bot)
	}
	if err == nil {
		err = r.Start(player.ID, l.config.World, puzzle, !a.Slot.Own())
	}
	return r, err
}

// move files a solo table under another attempt. The caller holds the table's lock.
func (l *Lobby) move(t *table, to players.Slot) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.tables[place{slot: to}] != nil {
		return errTaken
	}
	delete(l.tables, t.place)
	t.slot = to
	l.tables[t.place] = t
	return nil
}

// A KeptSeat waits for a player: at a table with a Code, or else in the attempt of a Slot.
type KeptSeat struct {
	Code string
	Slot players.Slot
	// InUse says that another of the player's connections has the attempt.
	InUse bool
}

// KeptSeats returns the seats that wait for a player. Those at which others are
// waiting too come first, and otherwise the latest. It reads the database.
func (l *Lobby) KeptSeats(ctx context.Context, player round.Player) (kept []KeptSeat, err error) {
	if player.Guest {
		return nil, nil
	}
	l.Settle(ctx, player.ID)
	slots, err := l.config.Store.Unfinished(ctx, player.ID, time.Now())
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, t := range slices.Backward(l.seats[player.ID]) {
		view := t.shown.Load()
		if s := view.Seat(player.ID); s != nil && s.Presence == engine.Dropped {
			kept = append(kept, KeptSeat{Code: view.Code})
		}
	}
	for _, slot := range slots {
		kept = append(kept, KeptSeat{Slot: slot, InUse: l.tables[place{slot: slot}] != nil})
	}
	return kept, err
}
