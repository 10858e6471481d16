package lobby

import (
	"errors"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// logLines is how far a reader may fall behind before it misses lines.
const logLines = 256

var errFrozen = errors.New("the server is shutting down")

// A table hosts a match: it adds the lock, the clock, the log and the people who are looking.
type table struct {
	lobby *Lobby
	code  string
	shown atomic.Pointer[publication]

	invitations []*invitation // guarded by the lobby's lock

	mu         sync.Mutex
	match      Match
	privacy    Privacy
	network    netip.Prefix // whose limit the table counts against
	restored   bool         // and nobody has come back yet
	attendees  map[*Attendee]struct{}
	spectators int
	log        []Line // only appended to, so views can share it
	said       int
	mentions   map[string]bool // the IDs of all whom the log or the match may name
	clock      clock
	closed     bool
}

func (l *Lobby) newTable(match Match, privacy Privacy) *table {
	return &table{lobby: l, match: match, privacy: privacy, attendees: map[*Attendee]struct{}{}, mentions: map[string]bool{}}
}

// change is the one way in which a table changes. It calls do under the lock, and
// carries out the effects. The actor, if there is one, needs no waking.
func (t *table) change(actor *Attendee, do func() (Effects, error)) (reply []string, err error) {
	effects, stored, err := t.apply(actor, do)
	if effects.Result != nil {
		t.lobby.finished(*effects.Result, stored)
		t.tell()
	}
	return effects.Reply, err
}

// apply is the part of a change that needs the lock. It leaves the end of a game
// unpublished, so that the result can be on disk before anybody sees it.
func (t *table) apply(actor *Attendee, do func() (Effects, error)) (_ Effects, stored <-chan struct{}, _ error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case t.closed:
		return Effects{}, nil, errClosed
	case t.lobby.frozen.Load():
		return Effects{}, nil, errFrozen
	}
	effects, err := do()
	if err != nil {
		return Effects{}, nil, err
	}
	t.say("", effects.News...)
	if effects.Result == nil {
		t.publish(actor)
		return effects, nil, nil
	}
	t.clock.stop()
	effects.Result.At = time.Now()
	return effects, t.lobby.saver.enqueue(t, *effects.Result), nil
}

// tell adds any news, and shows the table as it is.
func (t *table) tell(news ...string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.closed {
		t.say("", news...)
		t.publish(nil)
	}
}

func (t *table) say(from string, texts ...string) {
	for _, text := range texts {
		if len(t.log) == 2*logLines {
			t.log = slices.Clone(t.log[logLines:])
		}
		t.log = append(t.log, Line{from, text})
		t.said++
	}
}

// publish sets the clock and shows the table to everyone, or closes it if nobody is
// there or expected.
func (t *table) publish(actor *Attendee) {
	pace := t.match.Pace()
	t.closed = t.closed || pace.Wait == Abandoned
	t.setClock(pace)
	now := t.render()
	before := t.shown.Swap(now)
	if t.closed {
		t.close(before)
		return
	}
	t.lobby.index(t, before, now)
	t.lobby.saver.mark(t.code)
	for a := range t.attendees {
		if a != actor {
			a.visitor.nudge()
		}
	}
}

// close takes the table out of the lobby, where it was last indexed as before. It does
// not call the match, which may be broken.
func (t *table) close(before *publication) {
	t.closed = true
	t.clock.stop()
	t.lobby.remove(t, before)
	t.lobby.saver.mark(t.code)
	for a := range t.attendees {
		t.detach(a, errClosed)
	}
}
