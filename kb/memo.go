package kb

import (
	"sync"
	"sync/atomic"
)

const (
	longestOpening = 8
	maxOpenings    = 4096
)

// A memo keeps what many readers would work out alike, until the knowledge next
// changes. Readers fill it under the read lock, and a writer empties it.
type memo struct {
	household atomic.Pointer[[]*animal]

	mu    sync.Mutex // between readers
	moves map[opening]Step
}

// An opening is all that decides an early move, before any guess and with more than one left.
type opening struct {
	given   [longestOpening]reply
	answers int
}

func openingOf(given replies, trail Trail) (o opening, ok bool) {
	if len(given) > longestOpening || len(given) != len(trail.Answers) || len(trail.Missed)+len(trail.Close) > 0 {
		return o, false
	}
	o.answers = copy(o.given[:], given)
	return o, true
}

func (m *memo) move(o opening) (Step, bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	step, ok := m.moves[o]
	return step, ok
}

func (m *memo) noteMove(o opening, step Step) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.moves == nil || len(m.moves) == maxOpenings {
		m.moves = map[opening]Step{}
	}
	m.moves[o] = step
}

// forget needs the write lock.
func (m *memo) forget() {
	m.household.Store(nil)
	const worthKeeping = 64 // A larger map would make every later change slow to clear it.
	if len(m.moves) > worthKeeping {
		m.moves = nil
	}
	clear(m.moves)
}
