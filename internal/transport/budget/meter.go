package budget

import (
	"context"
	"time"
)

const (
	// patience is how long the holder of a turn may use no processor time before the
	// turn passes on. Unless it only lacks a processor, it is then waiting for the disk or the like.
	patience = 2 * time.Millisecond
	// An address that is less than lightUse ahead of its share is timed by the wall
	// clock, which errs against it but needs no system call.
	lightUse = credit / 16
)

// A Meter charges one goroutine's work to an account, a piece at a time. An address has
// one turn, so its pieces run one after another, and none begins while it is in debt.
// Only the goroutine that began a piece may end it.
type Meter struct {
	account *Account
	ctx     context.Context
	slowed  func()

	// These are written under the account's lock, and only by the meter's own goroutine.
	working bool
	began   time.Time
	pinned  bool // the piece is timed by the clock of thread, which then stood at spent
	thread  thread
	spent   time.Duration
}

// NewMeter returns a meter that works until ctx is done. It calls slowed, unless that is
// nil, the first time that a debt holds it up. It has no turn then, so slowed may block.
func (a *Account) NewMeter(ctx context.Context, slowed func()) Meter {
	return Meter{account: a, ctx: ctx, slowed: slowed}
}

// Begin waits for the turn, and begins a piece of work unless one is under way. It
// reports false, and begins nothing, if the context is done while it has to wait.
func (m *Meter) Begin() bool {
	a := m.account
	if a == nil || m.working {
		return true
	}
	now := time.Now()
	a.mu.Lock()
	heavy, debt := a.ask(now), a.debt(now)
	if !heavy && debt == 0 && a.turn == nil && a.queued == 0 {
		m.takeTurn(now, 0)
		a.mu.Unlock()
		return true
	}
	a.mu.Unlock()
	if slowed := m.slowed; debt > 0 && slowed != nil {
		m.slowed = nil
		slowed()
	}
	return m.queue(heavy)
}

// End ends the piece of work and charges for it. It reports whether one was under way.
func (m *Meter) End() bool {
	if !m.working {
		return false
	}
	a, now := m.account, time.Now()
	a.mu.Lock()
	defer a.mu.Unlock()
	a.charge(m.stopClock(now), now)
	m.working = false
	a.working--
	if a.turn != m {
		return true
	}
	a.turn = nil
	if a.queued > 0 {
		select {
		case a.freed <- struct{}{}:
		default:
		}
	}
	return true
}

// queue waits for the turn behind those who asked earlier.
func (m *Meter) queue(heavy bool) bool {
	a := m.account
	a.countQueued(1)
	defer a.countQueued(-1)
	select {
	case a.door <- struct{}{}:
		defer func() { <-a.door }()
	case <-m.ctx.Done():
		return false
	}
	if heavy {
		a.ledger.giveWay() // at the door, so that all the address's pieces wait with it
	}
	var seen sighting
	for {
		wait := m.tryTurn(&seen)
		if wait == 0 {
			return true
		}
		select {
		case <-a.freed:
		case <-time.After(wait):
		case <-m.ctx.Done():
			return false
		}
	}
}

func (a *Account) countQueued(change int) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.queued += change
}

// A sighting is how far the holder of the turn had come at some time.
type sighting struct {
	at    time.Time
	spent time.Duration
}

// tryTurn takes the turn and returns zero, or returns how long to wait before trying
// again. Only the first in line calls it, so the holder is the one that it saw before.
func (m *Meter) tryTurn(seen *sighting) time.Duration {
	a, now := m.account, time.Now()
	a.mu.Lock()
	defer a.mu.Unlock()
	if debt := a.debt(now); debt > 0 {
		return debt
	}
	if holder := a.turn; holder != nil {
		if left := patience - now.Sub(seen.at); !seen.at.IsZero() && left > 0 {
			return left
		}
		var spent time.Duration
		if holder.pinned {
			spent = a.ledger.threads.spent(holder.thread)
		}
		if seen.at.IsZero() || spent > seen.spent || holder.pinned && a.ledger.threads.runnable(holder.thread) {
			*seen = sighting{now, spent}
			return patience
		}
	}
	m.takeTurn(now, a.queued-1)
	return 0
}

// The methods below need the account's lock.

func (m *Meter) takeTurn(now time.Time, behind int) {
	a := m.account
	m.working, m.began, m.pinned = true, now, false
	if a.working > 0 || behind > 0 || a.ahead(now) > lightUse {
		m.thread, m.pinned = a.ledger.threads.pin()
	}
	if m.pinned {
		m.spent = a.ledger.threads.spent(m.thread)
	}
	a.turn = m
	a.working++
}

// stopClock returns the work that the piece took. The wall clock cannot tell work from
// waiting, so time that pieces share counts once, and no single stall makes a debt.
func (m *Meter) stopClock(now time.Time) time.Duration {
	a := m.account
	if m.pinned {
		defer a.ledger.threads.unpin()
		return a.ledger.threads.spent(m.thread) - m.spent
	}
	took := min(now.Sub(m.began), now.Sub(a.roughUntil))
	a.roughUntil = now
	halfCredit := time.Duration(credit.Seconds() / 2 * float64(a.ledger.limits.Work))
	return max(min(took, halfCredit), 0)
}
