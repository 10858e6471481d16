package lobby

import (
	"context"
	"errors"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"sshgames/internal/live/round"
	"sshgames/internal/store/players"
)

const (
	// logLines is how far a reader may fall behind before it misses lines.
	logLines = 256
	// maxMentions is how many players a table keeps track of. After more, it may name anybody.
	maxMentions, anybody = 64, "*"
	// diskPatience is how long the start or the end of a game is held back to be stored.
	diskPatience = 500 * time.Millisecond
)

var errFrozen = errors.New("the server is shutting down")

// A place is where a table is found, in memory and on disk: by its code, or if it is
// solo, by its player's attempt.
type place struct {
	code string
	slot players.Slot
}

// A table hosts a round: it adds the lock, the clock, the log and the people who are looking.
type table struct {
	lobby *Lobby
	shown atomic.Pointer[TableView]

	invitations []*invitation // guarded by the lobby's lock

	mu sync.Mutex
	place
	round     *round.Round // replaced, and never changed
	privacy   Privacy
	network   netip.Prefix // whose limit the table counts against
	restored  bool         // and nobody has come back yet
	onDisk    bool
	attendees []*Attendee
	clock     clock
	ratings   map[string]players.RatingChange
	left      bool // the player of a solo table has gone on purpose
	closed    bool

	// These are only appended to, so views and checkpoints can share them.
	log      []Line
	said     int
	mentions []string // the IDs of all whom the log or the round may name
}

func (t *table) spectators() (n int) {
	for _, a := range t.attendees {
		if a.playerID == "" {
			n++
		}
	}
	return n
}

// change is the one way in which a table changes. It calls do under the lock, on a copy of
// the round that is kept if do works. The actor, if there is one, needs no waking.
func (t *table) change(actor *Attendee, do func(*round.Round) error) error {
	stored, err := t.apply(actor, do)
	if stored != nil {
		await(context.Background(), stored, diskPatience)
		t.tell()
	}
	return err
}

// apply is the part of a change that needs the lock. It leaves the start and the end of a
// game unpublished, so that its seed or its result can be on disk before anybody sees it.
func (t *table) apply(actor *Attendee, do func(*round.Round) error) (stored <-chan struct{}, _ error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case t.closed:
		return nil, errClosed
	case t.lobby.frozen.Load():
		return nil, errFrozen
	}
	before, r := t.round, t.round.Clone()
	if err := do(r); err != nil || t.closed {
		return nil, err
	}
	var e *ending
	t.round = r
	ended := r.Phase == round.Over && before.Phase == round.Playing
	if ended {
		e, t.ratings = t.finish(), nil
	}
	t.say(round.Player{}, r.News()...)
	if stored = t.save(e, ended || r.Games != before.Games); stored != nil {
		t.clock.stop()
	} else {
		t.publish(actor)
	}
	return stored, nil
}

// tell adds any news, and shows the table as it is.
func (t *table) tell(news ...string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.closed {
		t.say(round.Player{}, news...)
		t.publish(nil)
	}
}

func (t *table) say(from round.Player, texts ...string) {
	for _, text := range texts {
		if len(t.log) == 2*logLines {
			t.log = slices.Clone(t.log[logLines:])
		}
		t.log = append(t.log, Line{from.Name, from.ID, text})
		t.said++
	}
}

// publish sets the clock and shows the table to everyone, or closes it if nobody is
// there or expected.
func (t *table) publish(actor *Attendee) {
	t.setClock()
	now := t.render()
	t.lobby.index(t, t.shown.Swap(now), now)
	if t.round.Pace() == round.Abandoned {
		t.close()
	}
	for _, a := range t.attendees {
		if a != actor {
			a.visitor.nudge()
		}
	}
}

// close takes the table out of the lobby, and off the disk unless it is an attempt.
func (t *table) close() {
	if t.closed {
		return
	}
	t.closed = true
	t.clock.stop()
	t.lobby.index(t, t.shown.Load(), nil)
	if t.privacy != Solo {
		t.save(nil, false)
	}
	t.detach(errClosed, func(*Attendee) bool { return true })
}

func await(ctx context.Context, done <-chan struct{}, patience time.Duration) {
	select {
	case <-done:
	case <-ctx.Done():
	case <-time.After(patience):
	}
}
