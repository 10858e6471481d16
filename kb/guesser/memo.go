package guesser

import (
	"sync"

	"sshgames/kb/knowledge"
	"sshgames/kb/terms"
)

const (
	longestOpening = 8
	maxOpenings    = 4096
)

// A memo keeps the first questions of games, which many readers would work out alike.
type memo struct {
	mu    sync.Mutex         // between readers
	moves map[opening]string // the question to ask
	age   int                // games and lessons since moves was emptied
}

// An opening is all that decides an early move, before any guess and with more than one left.
type opening struct {
	given   [longestOpening]knowledge.Answer
	answers int
}

func openingOf(given knowledge.Replies, trail terms.Trail) (o opening, ok bool) {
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

// noteChange counts a believed game or a lesson. A single one hardly bears on the first
// questions about a large tree, so the more animals there are, the longer the memo lasts.
func (m *memo) noteChange(animals int) {
	const animalsAChange = 32
	m.age++
	if m.age > animals/animalsAChange {
		m.forget()
	}
}

func (m *memo) forget() {
	m.age = 0
	clear(m.moves)
}
