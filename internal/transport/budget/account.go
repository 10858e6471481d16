package budget

import (
	"net/netip"
	"sync"
	"sync/atomic"
	"time"
)

// credit is how many seconds' worth of work an address may do ahead. Beyond it, the
// address is in debt.
const credit = 4 * time.Second

// maxPause keeps a socket's reader from missing keep-alives, or the end of its connection.
const maxPause = time.Second

// An Account is what one address is using. It is safe for concurrent use.
type Account struct {
	ledger  *Ledger
	network netip.Prefix
	unread  atomic.Int64

	// These are under the ledger's lock.
	connections int
	expiry      *time.Timer // set while there are no connections

	door  chan struct{} // held by the first in line for the turn, while the others queue for it
	freed chan struct{} // tells the first in line that the turn has been given back

	mu         sync.Mutex
	sessions   int
	paidAt     time.Time // when all the work so far will have been earned
	calmAt     time.Time // when all the pieces so far would have begun at a calm pace
	turn       *Meter    // nil if it is free
	queued     int       // meters that wait for the turn
	working    int       // pieces under way, with the turn or without it
	roughUntil time.Time // the end of the last piece that was charged by the wall clock
}

func newAccount(l *Ledger, network netip.Prefix) *Account {
	return &Account{ledger: l, network: network, door: make(chan struct{}, 1), freed: make(chan struct{}, 1)}
}

// OpenSession counts a session until [Account.CloseSession], unless the address has too many.
func (a *Account) OpenSession() bool {
	if a == nil {
		return true
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.sessions >= a.ledger.limits.Sessions {
		return false
	}
	a.sessions++
	return true
}

// CloseSession frees the place of a session that was opened.
func (a *Account) CloseSession() {
	if a == nil {
		return
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	a.sessions--
}

// Charge adds work that no [Meter] can time. It never waits.
func (a *Account) Charge(work time.Duration) {
	if a == nil {
		return
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	a.charge(work, time.Now())
}

// Pay is [Account.Charge], and then waits out the debt that there is now, for at most [maxPause].
func (a *Account) Pay(work time.Duration) {
	if a == nil {
		return
	}
	now := time.Now()
	a.mu.Lock()
	a.charge(work, now)
	debt := a.debt(now)
	a.mu.Unlock()
	time.Sleep(min(debt, maxPause))
}

// owed returns how long the address needs to earn all the work that it has done.
func (a *Account) owed() time.Duration {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.ahead(time.Now())
}

// The methods below need the account's lock.

func (a *Account) charge(work time.Duration, now time.Time) {
	toEarn := time.Duration(float64(work) / a.ledger.limits.Work.Seconds())
	a.paidAt = now.Add(a.ahead(now) + toEarn)
}

func (a *Account) ahead(now time.Time) time.Duration { return max(a.paidAt.Sub(now), 0) }

func (a *Account) debt(now time.Time) time.Duration { return max(a.ahead(now)-credit, 0) }
