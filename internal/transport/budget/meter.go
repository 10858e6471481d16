package budget

import (
	"context"
	"time"
)

// patience is how long a piece may keep others from the turn. One that lasts longer is
// most likely waiting for the disk.
const patience = 50 * time.Millisecond

// switchPrice stands for the scheduling around a piece, which can take longer than the piece.
const switchPrice = 50 * time.Microsecond

// A Meter charges the time that one goroutine works to an account, a piece at a time. An
// address has one turn, so its pieces run one after another, and none begins while it is
// in debt. Only the goroutine that began a piece may end it.
type Meter struct {
	account *Account
	ctx     context.Context
	slowed  func()
	// began is zero between pieces. It is written under the account's lock, and only by
	// the meter's own goroutine.
	began time.Time
	heavy bool // the address was, when the piece began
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
	if a == nil || !m.began.IsZero() {
		return true
	}
	if slowed := m.slowed; slowed != nil && a.work.debt() > 0 {
		m.slowed = nil
		slowed()
	}
	if !a.door.TryAcquire(1) && a.door.Acquire(m.ctx, 1) != nil {
		return false
	}
	defer a.door.Release(1)
	// A heavy address gives way while the heavy ones together are over their share. It waits
	// only for the debt that there is now, or it could wait for ever behind the others.
	if a.heavy.Load() && !m.wait(a.ledger.heavy.debt(), nil) {
		return false
	}
	for wait := m.tryTurn(); wait > 0; wait = m.tryTurn() {
		if !m.wait(wait, a.freed) {
			return false
		}
	}
	return true
}

// wait waits for so long, or for a signal. It reports false if the context is done first.
func (m *Meter) wait(long time.Duration, signal <-chan struct{}) bool {
	if long > 0 {
		select {
		case <-signal:
		case <-time.After(long):
		case <-m.ctx.Done():
			return false
		}
	}
	return true
}

// tryTurn takes the turn and returns zero, or returns how long to wait before trying again.
func (m *Meter) tryTurn() time.Duration {
	a := m.account
	a.mu.Lock()
	defer a.mu.Unlock()
	now := time.Now()
	wait := a.work.debt()
	if a.turn != nil {
		wait = max(wait, patience-now.Sub(a.turn.began))
	}
	if wait == 0 {
		a.turn, m.began = m, now
		if m.heavy = a.heavy.Load(); m.heavy {
			a.ledger.heavy.begin(now)
		}
	}
	return wait
}

// End ends the piece of work and charges for it. It reports whether one was under way.
//
// The clock cannot tell work from waiting. So time that pieces share counts once, and
// no piece costs more than a quarter of the credit: a stall of the disk makes no debt.
func (m *Meter) End() bool {
	if m.began.IsZero() {
		return false
	}
	a := m.account
	a.mu.Lock()
	defer a.mu.Unlock()
	now := time.Now()
	took := min(now.Sub(m.began), now.Sub(a.lastEnd), a.ledger.limits.WorkPerAddress*creditSeconds/4)
	a.work.charge(now, took)
	a.heavy.Store(!a.calm.take(now, min(took+switchPrice, calmBurst/4))) // A few waits for the disk leave a player light.
	if m.heavy {
		a.ledger.heavy.end(m.began, now)
	}
	a.lastEnd, m.began = now, time.Time{}
	if a.turn == m {
		a.turn = nil
		select {
		case a.freed <- struct{}{}:
		default:
		}
	}
	return true
}
