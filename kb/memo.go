package kb

import (
	"sync"
	"sync/atomic"
)

const (
	longestOpening = 8
	maxOpenings    = 4096
)

// A memo keeps what many readers would work out alike. Readers fill it under the read
// lock, and a writer mends or empties it.
type memo struct {
	household atomic.Pointer[[]*animal]
	lineup    atomic.Pointer[lineup]

	mu    sync.Mutex         // between readers
	moves map[opening]string // the question to ask
	age   int                // games and lessons since moves was emptied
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

func (m *memo) move(o opening) (question string, ok bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	question, ok = m.moves[o]
	return question, ok
}

func (m *memo) noteMove(o opening, question string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.moves == nil || len(m.moves) == maxOpenings {
		m.moves = map[opening]string{}
	}
	m.moves[o] = question
}

// The methods below need the write lock.

// noteChange counts a believed game or a lesson, and forgets everything after one of those
// for every 32 animals. A single one hardly bears on the first questions about a large
// tree, or on which names are those of classes.
func (m *memo) noteChange(animals int) {
	const animalsAChange = 32
	m.age++
	if m.age > animals/animalsAChange {
		m.forget()
	}
}

func (m *memo) forget() {
	m.forgetHousehold()
	m.age = 0
	clear(m.moves)
}

func (m *memo) forgetHousehold() {
	m.household.Store(nil)
	m.lineup.Store(nil)
}
