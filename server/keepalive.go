package server

import (
	"sync"
	"time"
)

// maxUnanswered is how many intervals a keep-alive may go without an answer.
const maxUnanswered = 3

// A keepAlive asks a silent peer for a sign of life, which also keeps tunnels and
// routers from forgetting the connection. It holds a goroutine only until the answer.
type keepAlive struct {
	mu        sync.Mutex
	every     time.Duration
	ask, lost func()
	timer     *time.Timer // nil until start
	lastHeard time.Time
	asking    bool
	silences  int // intervals that have ended since lastHeard
	stopped   bool
}

// start calls ask, which waits for the answer, after each interval of silence, and
// lost if the silence lasts. Only its first call counts, and an interval of 0 is never.
func (k *keepAlive) start(every time.Duration, ask, lost func()) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if every == 0 || k.timer != nil || k.stopped {
		return
	}
	k.every, k.ask, k.lost = every, ask, lost
	k.timer = time.AfterFunc(every, k.check)
}

// heard notes that the peer has sent something.
func (k *keepAlive) heard() {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.lastHeard, k.silences = time.Now(), 0
}

func (k *keepAlive) stop() {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.stopped = true
	if k.timer != nil {
		k.timer.Stop()
	}
}

func (k *keepAlive) check() {
	if act := k.due(); act != nil {
		act()
	}
}

// due sets the timer again, and returns what must be done now, outside the lock.
func (k *keepAlive) due() func() {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.stopped {
		return nil
	}
	if left := k.every - time.Since(k.lastHeard); left > 0 {
		k.timer.Reset(left)
		return nil
	}
	k.silences++
	if k.silences > maxUnanswered {
		return k.lost
	}
	k.timer.Reset(k.every)
	if k.asking {
		return nil
	}
	k.asking = true
	return k.askOnce
}

func (k *keepAlive) askOnce() {
	k.ask()
	k.mu.Lock()
	defer k.mu.Unlock()
	k.asking = false
}
