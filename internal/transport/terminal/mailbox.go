package terminal

import (
	"slices"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"
)

// A Mailbox takes messages to a running model, from any goroutine. Its methods never
// block. A message has a goroutine only from when it is due until the model takes it,
// so a sender should wait for one to arrive before it posts the next.
type Mailbox struct {
	send func(tea.Msg)

	mu     sync.Mutex
	timers []*time.Timer // that have yet to fire
}

// NewMailbox returns one that delivers through send, which may block.
func NewMailbox(send func(tea.Msg)) *Mailbox { return &Mailbox{send: send} }

// Post delivers a message at once.
func (m *Mailbox) Post(msg tea.Msg) { go m.send(msg) }

// PostAfter delivers a message after a wait, unless the program has ended by then.
func (m *Mailbox) PostAfter(wait time.Duration, msg tea.Msg) {
	m.mu.Lock()
	defer m.mu.Unlock()
	var timer *time.Timer
	timer = time.AfterFunc(wait, func() {
		m.mu.Lock()
		m.timers = slices.DeleteFunc(m.timers, func(t *time.Timer) bool { return t == timer })
		m.mu.Unlock()
		m.send(msg)
	})
	m.timers = append(m.timers, timer)
}

// close stops the timers, which would keep the whole session in memory.
func (m *Mailbox) close() {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, timer := range m.timers {
		timer.Stop()
	}
}
