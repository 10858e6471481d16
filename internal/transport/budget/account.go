package budget

import (
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"
)

// creditSeconds is how many seconds' worth of work an address may do ahead. Beyond it,
// the address is in debt.
const creditSeconds = 8

// maxPause keeps a socket's reader from missing keep-alives, or the end of its connection.
const maxPause = time.Second

// An Account is what one address is using. It is safe for concurrent use.
type Account struct {
	ledger   *Ledger
	network  netip.Prefix
	sessions *semaphore.Weighted
	unread   atomic.Int64
	work     allowance
	calm     allowance   // the little work that a person causes; beyond it, the address is heavy
	heavy    atomic.Bool // as of its latest piece

	connections int // under the ledger's lock

	door  *semaphore.Weighted // held by the first in line for the turn, while the others queue for it
	freed chan struct{}       // tells the first in line that the turn has been given back

	mu      sync.Mutex
	turn    *Meter    // nil if it is free
	lastEnd time.Time // of the latest piece
}

func newAccount(l *Ledger, network netip.Prefix) *Account {
	return &Account{
		ledger: l, network: network, sessions: semaphore.NewWeighted(int64(l.limits.MaxSessionsPerAddress)),
		work: newAllowance(l.limits.WorkPerAddress, creditSeconds*l.limits.WorkPerAddress),
		calm: newAllowance(calmWork, calmBurst),
		door: semaphore.NewWeighted(1), freed: make(chan struct{}, 1),
	}
}

// OpenSession counts a session until [Account.CloseSession], unless the address has too many.
func (a *Account) OpenSession() bool { return a == nil || a.sessions.TryAcquire(1) }

// CloseSession frees the place of a session that was opened.
func (a *Account) CloseSession() {
	if a != nil {
		a.sessions.Release(1)
	}
}

// Charge adds work that no [Meter] can time. It never waits.
func (a *Account) Charge(work time.Duration) {
	if a == nil {
		return
	}
	now := time.Now()
	a.work.charge(now, work)
	if a.heavy.Load() {
		a.ledger.heavy.charge(now, min(work, patience))
	}
}

// Pay charges for reading a socket, and waits out the debt that there is now, for at most [maxPause].
func (a *Account) Pay(work time.Duration) {
	if a == nil {
		return
	}
	now := time.Now()
	a.work.charge(now, work)
	debt := a.work.debt()
	if !a.calm.take(now, work) {
		a.ledger.traffic.charge(now, work)
		debt = max(debt, a.ledger.traffic.debt())
	}
	time.Sleep(min(debt, maxPause))
}
