package lobby

import (
	"errors"
	"runtime/debug"
	"time"
)

const (
	// restartPatience is how long a restored table waits for anybody to come back.
	restartPatience = 10 * time.Minute
	// returnGrace is how long the others get, once somebody is back at a deserted table.
	returnGrace = 2 * time.Minute
)

// A clock is a table's one timer.
type clock struct {
	pace     Pace // that the timer is set for
	timer    *time.Timer
	deadline time.Time

	patience time.Time // before which a deserted table does not close
	grace    time.Time // before which nothing is done for a player who is away
}

func (c *clock) stop() {
	if c.timer != nil {
		c.timer.Stop()
	}
	c.pace, c.timer, c.deadline = Pace{}, nil, time.Time{}
}

// wait is what the table waits for, with any grace taken into account.
func (c *clock) wait() Wait {
	if c.pace.Away {
		return OnPlayer
	}
	return c.pace.Wait
}

// setClock starts the timer, unless it is already running for the same thing: chat
// and spectators buy nobody more time.
func (t *table) setClock(pace Pace) {
	c, now := &t.clock, time.Now()
	if c.pace.Wait == Deserted && pace.Wait != Deserted {
		c.grace = now.Add(min(returnGrace, c.deadline.Sub(now)))
	}
	pace.Away = pace.Away && now.Before(c.grace)
	if pace == c.pace {
		return
	}
	c.stop()
	if pace.Wait == Untimed || t.closed || t.lobby.frozen.Load() {
		return
	}
	delay := pace.Delay
	switch {
	case pace.Wait == Deserted:
		delay = max(delay, c.patience.Sub(now))
	case pace.Away:
		delay = max(delay, c.grace.Sub(now))
	}
	deadline := now.Add(delay)
	c.pace, c.deadline = pace, deadline
	c.timer = time.AfterFunc(delay, func() { t.timeUp(pace, deadline) })
}

var errStale = errors.New("the clock has been set again")

func (t *table) timeUp(pace Pace, deadline time.Time) {
	// This goroutine is no connection's, so a panic here would end the server.
	defer func() {
		if r := recover(); r != nil {
			t.lobby.config.Log.Error("panic at a table", "panic", r, "stack", string(debug.Stack()))
			t.mu.Lock()
			defer t.mu.Unlock()
			t.close(t.shown.Load())
		}
	}()
	// An error means that somebody else changed the table first.
	_, _ = t.change(nil, func() (Effects, error) {
		if t.clock.pace != pace || !t.clock.deadline.Equal(deadline) {
			return Effects{}, errStale
		}
		t.clock.stop()
		if pace.Wait == Deserted {
			t.closed = true
			return Effects{}, nil
		}
		return t.match.Auto(), nil
	})
}
