package server

import (
	"cmp"
	"context"
	"math"
	"sync/atomic"
	"time"
)

// lostAfter is how many intervals of --keep-alive a client may be silent.
const lostAfter = 4

// A stopwatch is moved on by the patrol, so that a key reads no clock and sets no timer.
// Time for which the whole server stands still is not held against a client.
type stopwatch struct{ elapsed atomic.Int64 }

func (w *stopwatch) restart() { w.elapsed.Store(0) }
func (w *stopwatch) stop()    { w.elapsed.Store(math.MinInt64) }

// advance returns the time that has passed for certain, which leaves out the first tick.
func (w *stopwatch) advance(tick time.Duration) time.Duration {
	return time.Duration(w.elapsed.Add(int64(tick))) - tick
}

// patrol ends what is idle, stalled or silent, at most one tick late, until ctx is done.
func (s *Server) patrol(ctx context.Context) {
	shortest := min(s.config.IdleTimeout, s.config.WriteTimeout, cmp.Or(s.config.KeepAlive, time.Hour))
	tick := min(max(shortest/4, time.Millisecond), time.Second)
	for ticks := time.Tick(tick); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
		for _, c := range s.admission.all() {
			c.checkSessions(tick)
			c.keepAlive(tick)
		}
	}
}

func (c *client) checkSessions(tick time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, s := range c.playing {
		if s.idle.advance(tick) >= c.config.IdleTimeout {
			s.cancel(errIdle)
		}
		// A write to a client that has stopped reading blocks for good, whatever is
		// cancelled, and only closing the TCP connection frees it.
		if s.stalled.advance(tick) >= c.config.WriteTimeout {
			s.cancel(errStalled)
			c.hangUp()
		}
	}
}

// keepAlive asks a silent client for a sign of life, which also keeps tunnels and routers
// from forgetting the connection. Any answer will do, and clients refuse this request. It
// reaches no session, so it does not keep one from being idle.
func (c *client) keepAlive(tick time.Duration) {
	silence, every, l := c.silent.advance(tick), c.config.KeepAlive, c.login.Load()
	switch {
	case every == 0 || l == nil || silence < every:
	case silence/lostAfter >= every:
		c.dismiss(errVanished)
		c.hangUp()
	case c.asking.CompareAndSwap(false, true):
		go func() {
			_, _, _ = l.conn.SendRequest("keepalive@openssh.com", true, nil)
			c.asking.Store(false)
		}()
	}
}
