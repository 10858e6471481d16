package arcade

import (
	"context"
	"sync/atomic"
	"time"
)

// A Chore is work for the disk that is tried again until it succeeds.
type Chore struct {
	arcade *Arcade
	doing  string
	pause  time.Duration
	work   func(context.Context) error
	due    atomic.Bool

	turn             chan struct{} // of one slot, which is filled during each try, and guards the rest
	failing, stopped bool
}

// NewChore returns a chore that waits for a pause between tries. The caller must Stop it.
func (a *Arcade) NewChore(doing string, pause time.Duration, work func(context.Context) error) *Chore {
	return &Chore{arcade: a, doing: doing, pause: pause, work: work, turn: make(chan struct{}, 1)}
}

// Soon has the work done within the pause.
func (c *Chore) Soon() {
	if !c.due.Swap(true) {
		time.AfterFunc(c.pause, func() {
			c.due.Store(false)
			_ = c.Now(context.Background())
		})
	}
}

// Now tries the work, and logs the first of a run of failures.
func (c *Chore) Now(ctx context.Context) error {
	select {
	case c.turn <- struct{}{}:
		defer func() { <-c.turn }()
	case <-ctx.Done():
		return ctx.Err()
	}
	if c.stopped {
		return nil
	}
	err := c.work(ctx)
	if err != nil {
		c.Soon()
	}
	if ctx.Err() == nil {
		if err != nil && !c.failing {
			c.arcade.Log.Error("cannot yet "+c.doing, "error", err)
		}
		c.failing = err != nil
	}
	return err
}

// Stop waits for a try that has begun, and lets no other begin.
func (c *Chore) Stop() {
	c.turn <- struct{}{}
	c.stopped = true
	<-c.turn
}
