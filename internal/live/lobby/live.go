package lobby

import (
	"net/netip"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"sshgames/engine/dice"
	"sshgames/engine/table"
)

const (
	// logLines is how far a reader may fall behind before it misses lines.
	logLines = 256
	// soloPatience is how long a solo game waits for its dropped player.
	soloPatience = 10 * time.Minute
)

// A TableView is a table at one moment. It is shared, and must not be changed.
type TableView struct {
	*table.Table
	Code       string
	Privacy    Privacy
	Spectators int
	TurnTime   time.Duration // zero if there is no timer
	Log        []Line        // the latest lines
	Said       int           // lines ever, of which Log is the end
}

// Since returns the lines that follow the first so many.
func (v *TableView) Since(said int) []Line { return v.Log[max(len(v.Log)-(v.Said-said), 0):] }

// A Line is news of the game, or chat if it is From somebody.
type Line struct{ From, Text string }

// String marks chat in a way that news never begins.
func (l Line) String() string {
	if l.From == "" {
		return l.Text
	}
	return "<" + l.From + "> " + l.Text
}

// A liveTable runs the table's state machine: it adds the lock, the clock, the
// dice, and the people who are looking.
type liveTable struct {
	lobby   *Lobby
	code    string
	network netip.Prefix
	view    atomic.Pointer[TableView]

	mu         sync.Mutex
	privacy    Privacy
	state      *table.Table
	dice       dice.Source
	places     map[*Place]struct{}
	spectators int
	log        []Line // only appended to, so views can share it
	said       int
	closed     bool
	timer      *time.Timer
	waiting    wait // what the timer is set for
}

type wait struct {
	pace  table.Pace
	moves int
}

func (t *liveTable) enter(v *Visitor, sit bool) (*Place, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	player := v.Player()
	switch {
	case t.closed, t.privacy == Solo && t.state.Seat(player.ID) == nil:
		return nil, ErrNoTable
	case !sit && t.spectators >= t.lobby.config.MaxSpectators:
		return nil, ErrCrowded
	case sit:
		if err := t.state.Join(player); err != nil {
			return nil, err
		}
		for p := range t.places {
			if p.seated && p.id == player.ID {
				t.detach(p, errReplaced)
			}
		}
	}
	p := t.attach(v, sit)
	if !sit {
		// Nobody needs waking for one more spectator.
		view := *t.view.Load()
		view.Spectators = t.spectators
		t.view.Store(&view)
		return p, nil
	}
	t.publish(nil)
	return p, nil
}

func (t *liveTable) attach(v *Visitor, seated bool) *Place {
	p := &Place{table: t, visitor: v, id: v.Player().ID, seated: seated}
	t.places[p] = struct{}{}
	if !seated {
		t.spectators++
	}
	return p
}

func (t *liveTable) detach(p *Place, why error) {
	delete(t.places, p)
	if !p.seated {
		t.spectators--
	}
	p.ended.Store(&why)
	p.visitor.nudge()
}

func (t *liveTable) say(from string, texts ...string) {
	for _, text := range texts {
		if len(t.log) == 2*logLines {
			t.log = slices.Clone(t.log[logLines:])
		}
		t.log = append(t.log, Line{from, text})
		t.said++
	}
}

// publish follows every change: it saves a game that has just ended, sets the
// timer, and shows the table to everyone. The actor, if any, needs no waking.
func (t *liveTable) publish(actor *Place) {
	before := t.view.Load()
	t.say("", t.state.News()...)
	if before != nil && before.Phase == table.Playing && t.state.Phase == table.Over {
		t.say("", t.lobby.config.Finished(t.state)...)
	}
	t.closed = t.closed || t.state.Pace() == table.Abandoned
	t.show(actor)
}

func (t *liveTable) show(actor *Place) {
	t.schedule()
	view := &TableView{Table: t.state.Clone(), Code: t.code, Privacy: t.privacy, Spectators: t.spectators, Log: slices.Clip(t.log), Said: t.said}
	if t.privacy != Solo {
		view.TurnTime = t.lobby.config.TurnTime
	}
	t.lobby.update(t, t.view.Swap(view), view)
	for p := range t.places {
		if t.closed {
			t.detach(p, errClosed)
		} else if p != actor {
			p.visitor.nudge()
		}
	}
}

// schedule sets the timer, unless it is already set for the same thing: chat and
// spectators buy nobody more time.
func (t *liveTable) schedule() {
	now := wait{t.state.Pace(), t.state.Moves}
	if now == t.waiting && !t.closed {
		return
	}
	if t.timer != nil {
		t.timer.Stop()
	}
	t.timer, t.waiting = nil, now
	if delay, timed := t.delay(now.pace); timed && !t.closed {
		var timer *time.Timer
		timer = time.AfterFunc(delay, func() {
			t.mu.Lock()
			defer t.mu.Unlock()
			if t.timer == timer {
				t.timeUp()
			}
		})
		t.timer = timer
	}
}

func (t *liveTable) delay(pace table.Pace) (delay time.Duration, timed bool) {
	config := t.lobby.config
	switch {
	case t.privacy == Solo:
		return soloPatience, pace == table.Deserted
	case pace == table.Bot:
		return config.BotPause, true
	case pace == table.Absent:
		return config.TurnTime / 3, true
	}
	return config.TurnTime, pace != table.Idle
}

func (t *liveTable) timeUp() {
	// This goroutine is no connection's, so a panic here would end the server.
	defer func() {
		if r := recover(); r != nil {
			t.lobby.config.Log.Error("panic at a table", "panic", r, "stack", string(debug.Stack()))
			t.closed = true
			t.show(nil)
		}
	}()
	if t.waiting.pace == table.Deserted {
		t.closed = true
	} else {
		t.state.Auto(t.dice)
	}
	t.publish(nil)
}

func (t *liveTable) close() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.closed {
		t.closed = true
		t.publish(nil)
	}
}
