package lobby

import (
	"errors"
	"runtime/debug"
	"time"

	"sshgames/engine"
	"sshgames/internal/live/round"
)

const (
	// idlePatience is how long a deserted table waits, if no game is held up. A table that
	// has been restored always waits so long.
	idlePatience = 10 * time.Minute
	// returnGrace is how long the others get, once somebody is back at a deserted table.
	returnGrace = 2 * time.Minute
)

// A pace is what a clock is set for. It starts again whenever the pace changes, so
// chat and spectators buy nobody more time.
type pace struct {
	wait  round.Wait
	moves int
	away  bool // the wait is for a player who has dropped, and is within their grace
}

// A clock is a table's one timer.
type clock struct {
	pace     pace
	timer    *time.Timer
	deadline time.Time
	patience time.Time // before which a deserted table does not close
	grace    time.Time // before which nothing is done for a player who is away
}

func (c *clock) stop() {
	if c.timer != nil {
		c.timer.Stop()
	}
	c.pace, c.timer, c.deadline = pace{}, nil, time.Time{}
}

func (t *table) setClock() {
	c, r, now := &t.clock, t.round, time.Now()
	p := pace{wait: r.Pace(), moves: r.Moves}
	if c.pace.wait == round.Deserted && p.wait != round.Deserted {
		c.grace = now.Add(min(returnGrace, c.deadline.Sub(now)))
	}
	dropped := p.wait == round.Holding || r.Phase == round.Playing && r.Seats[r.Turn].Presence == engine.Dropped
	p.away = dropped && p.wait != round.Deserted && now.Before(c.grace)
	if p == c.pace {
		return
	}
	c.stop()
	delay, timed := t.delay(p.wait)
	switch {
	case !timed, t.lobby.frozen.Load():
		return
	case p.wait == round.Deserted:
		delay = max(delay, c.patience.Sub(now))
	case p.away:
		delay = max(delay, c.grace.Sub(now))
	}
	deadline := now.Add(delay)
	c.pace, c.deadline = p, deadline
	c.timer = time.AfterFunc(delay, func() { t.timeUp(p, deadline) })
}

func (t *table) delay(wait round.Wait) (_ time.Duration, timed bool) {
	switch config := &t.lobby.config; {
	case wait == round.Bot:
		return config.BotPause, true
	case wait == round.Idle, wait == round.Abandoned, t.privacy == Solo:
		return 0, false
	case wait == round.Deserted && t.round.Phase != round.Playing:
		return idlePatience, true
	case wait == round.Absent:
		return config.TurnTime / 3, true
	default:
		return config.TurnTime, true
	}
}

var errStale = errors.New("the clock has been set again")

func (t *table) timeUp(p pace, deadline time.Time) {
	// This goroutine is no connection's, so a panic here would end the server.
	defer func() {
		if r := recover(); r != nil {
			t.lobby.config.Log.Error("panic at a table", "panic", r, "stack", string(debug.Stack()))
			t.mu.Lock()
			defer t.mu.Unlock()
			t.close()
		}
	}()
	// An error means that somebody else changed the table first.
	_ = t.change(nil, func(r *round.Round) error {
		if t.clock.pace != p || !t.clock.deadline.Equal(deadline) {
			return errStale
		}
		t.clock.stop()
		if p.wait == round.Deserted {
			t.close()
		} else {
			r.Auto()
		}
		return nil
	})
}
