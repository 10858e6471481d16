package budget

import (
	"cmp"
	"maps"
	"slices"
	"sync"
)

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
