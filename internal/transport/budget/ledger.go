// Package budget gives each address a share of the server: of its time, of
// its sessions, and of the memory that holds input which no session has read yet.
//
// A [Ledger] has an [Account] for each address. A [Meter] charges the work of one
// goroutine to an account, and an [Inbox] the unread input of one connection. A nil
// account is that of a trusted address, and limits nothing.
package budget

import (
	"cmp"
	"maps"
	"net/netip"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"sshgames/internal/settings"
)

// maxAbsent is how many accounts are kept for addresses that have no connection.
const maxAbsent = 10_000

// Enough addresses within their budgets would still fill the processors, and Go would then
// make everybody wait alike. So an address that works more than a person makes it is
// heavy, and all heavy addresses together get half of the processors.
const (
	calmWork   = 5 * time.Millisecond // in each second
	calmBurst  = 20 * time.Millisecond
	heavyBurst = 10 * time.Millisecond
)

const mebibyte = 1 << 20

// A Ledger keeps the accounts. It is safe for concurrent use.
type Ledger struct {
	limits  settings.Budget
	backlog backlog
	// These are for all heavy addresses together: their pieces, and the reading of their sockets.
	heavy   share
	traffic allowance

	mu      sync.Mutex
	present map[netip.Prefix]*Account
	absent  *simplelru.LRU[netip.Prefix, *Account]
}

// NewLedger returns a ledger with no accounts. All its limits must be more than zero.
func NewLedger(limits settings.Budget) *Ledger {
	absent, _ := simplelru.NewLRU[netip.Prefix, *Account](maxAbsent, nil) // It fails only for a size below 1.
	processors := runtime.GOMAXPROCS(0)
	half := time.Duration(processors) * time.Second / 2
	return &Ledger{
		limits: limits, backlog: backlog{limit: int64(limits.MaxUnread) * mebibyte, staying: map[*Inbox]int64{}},
		heavy: share{allowance: newAllowance(half, heavyBurst), processors: processors}, traffic: newAllowance(half, heavyBurst),
		present: map[netip.Prefix]*Account{}, absent: absent,
	}
}

// Join returns the account of an address, for a connection that must later call [Ledger.Leave].
func (l *Ledger) Join(network netip.Prefix) *Account {
	l.mu.Lock()
	defer l.mu.Unlock()
	a, ok := l.present[network]
	if !ok {
		if a, ok = l.absent.Peek(network); !ok {
			a = newAccount(l, network)
		}
		l.absent.Remove(network)
		l.present[network] = a
	}
	a.connections++
	return a
}

// JoinAlone returns an account that no other connection shares, and that is not remembered.
func (l *Ledger) JoinAlone() *Account { return newAccount(l, netip.Prefix{}) }

// Leave notes that a connection has ended. The account is remembered, so that connecting
// again clears no debt.
func (l *Ledger) Leave(a *Account) {
	if a == nil || !a.network.IsValid() {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if a.connections--; a.connections == 0 {
		delete(l.present, a.network)
		l.absent.Add(a.network, a)
	}
}

// A backlog bounds the sum of the unread input of all connections that have more than
// [smallBacklog]. It makes room at the cost of whoever holds the most, so that those who
// came first cannot keep out a modest pipe.
type backlog struct {
	limit int64

	mu      sync.Mutex
	total   int64            // with the connections that were evicted, until they let go
	staying map[*Inbox]int64 // without those
	kept    int64            // the sum of staying
}

// move notes that an inbox's unread input has changed. A player's keys never take the lock.
func (l *backlog) move(b *Inbox, from, to int64) {
	if max(from, to) <= smallBacklog {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.drop(b)
	if from > smallBacklog {
		l.total -= from
	}
	if to <= smallBacklog {
		return
	}
	l.total += to
	if !b.evicted.Load() {
		l.staying[b] = to
		l.kept += to
	}
}

// makeRoom evicts connections until the rest fit, and reports whether the room is free yet.
func (l *backlog) makeRoom() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	for l.kept > l.limit {
		largest := slices.MaxFunc(slices.Collect(maps.Keys(l.staying)), func(a, b *Inbox) int {
			return cmp.Or(cmp.Compare(a.account.unread.Load(), b.account.unread.Load()), cmp.Compare(l.staying[a], l.staying[b]))
		})
		l.drop(largest)
		largest.evicted.Store(true)
		go largest.evict()
	}
	return l.total <= l.limit
}

// drop needs the backlog's lock.
func (l *backlog) drop(b *Inbox) {
	l.kept -= l.staying[b]
	delete(l.staying, b)
}
