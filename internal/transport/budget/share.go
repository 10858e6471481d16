package budget

import (
	"slices"
	"sync"
	"time"
)

// A share is the time that the pieces of all heavy addresses have together. The clock cannot
// tell work from waiting, but no more pieces can be working than there are processors. So fifty
// that wait for one lock do not count as fifty, and one that outlasts [patience] stops counting.
type share struct {
	allowance
	processors int

	mu      sync.Mutex
	pieces  []time.Time // when each that counts began
	charged time.Time   // up to when
}

func (s *share) begin(now time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.catchUp(now)
	s.pieces = append(s.pieces, now)
}

func (s *share) end(began, now time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.catchUp(now)
	s.charge(now, switchPrice)
	if i := slices.Index(s.pieces, began); i >= 0 {
		s.pieces = slices.Delete(s.pieces, i, i+1)
	}
}

func (s *share) catchUp(now time.Time) {
	s.charge(now, time.Duration(min(len(s.pieces), s.processors))*min(now.Sub(s.charged), patience))
	s.charged = now
	s.pieces = slices.DeleteFunc(s.pieces, func(began time.Time) bool { return now.Sub(began) > patience })
}
