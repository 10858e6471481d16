// Package budget gives each address a share of the server: of its processor time, of
// its sessions, and of the memory that holds input which no session has read yet.
//
// A [Ledger] has an [Account] for each address. A [Meter] charges the work of one
// goroutine to an account, and an [Inbox] the unread input of one connection. A nil
// account is that of a trusted address, and limits nothing.
package budget

import (
	"net/netip"
	"runtime"
	"sync"
	"time"
)

// maxAbsent is how many accounts are kept for addresses that have no connection.
const maxAbsent = 10_000

// Limits are what each address may use. All must be more than zero.
type Limits struct {
	Work     time.Duration // of processor time in each second
	Sessions int
	Unread   int64 // bytes
	// AllUnread is for all addresses together.
	AllUnread int64
}

// A Ledger keeps the accounts. It is safe for concurrent use.
type Ledger struct {
	limits  Limits
	backlog backlog
	threads threads
	yield   func() // goes to the back of the line for a processor

	mu       sync.Mutex
	accounts map[netip.Prefix]*Account
	absent   int
}

// NewLedger returns a ledger with no accounts.
func NewLedger(limits Limits) *Ledger {
	return &Ledger{limits: limits, backlog: backlog{limit: limits.AllUnread, staying: map[*Inbox]int64{}}, threads: &systemThreads{}, yield: runtime.Gosched, accounts: map[netip.Prefix]*Account{}}
}

// Join returns the account of an address, for a connection that must later call [Ledger.Leave].
func (l *Ledger) Join(network netip.Prefix) *Account {
	l.mu.Lock()
	defer l.mu.Unlock()
	a, ok := l.accounts[network]
	if !ok {
		a = newAccount(l, network)
		l.accounts[network] = a
	}
	if a.expiry != nil {
		a.expiry.Stop()
		a.expiry = nil
		l.absent--
	}
	a.connections++
	return a
}

// Leave notes that a connection has ended. The account stays until its work has been
// paid for, so that connecting again clears no debt.
func (l *Ledger) Leave(a *Account) {
	if a == nil {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	a.connections--
	if a.connections > 0 {
		return
	}
	owed := a.owed()
	if owed == 0 || l.absent >= maxAbsent {
		delete(l.accounts, a.network)
		return
	}
	l.absent++
	var expiry *time.Timer
	expiry = time.AfterFunc(owed, func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		if a.expiry == expiry {
			delete(l.accounts, a.network)
			l.absent--
		}
	})
	a.expiry = expiry
}
