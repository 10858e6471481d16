package budget

import (
	"sync"
	"time"
)

// A share is the time that the pieces of all heavy addresses have together. The clock cannot
// tell work from waiting, but no more pieces can be working than there are processors. So fifty
// that wait for one lock do not count as fifty.
type share struct {
	allowance
	processors int

	mu     sync.Mutex
	pieces int       // that are under way
	since  time.Time // when that last changed
}

// count notes that a piece has begun, or with -1 that one has ended.
func (s *share) count(now time.Time, change int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.charge(now, time.Duration(min(s.pieces, s.processors))*min(now.Sub(s.since), patience))
	s.pieces, s.since = s.pieces+change, now
}
