package visit

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"sshgames/internal/store/players"
	"sshgames/internal/text"
)

// records is what is held in memory of the players' own records.
type records struct {
	codes linkCodes
	finds finds
	// keyChanges counts the times that a key has left its player, so that a visit which
	// was entering meanwhile knows to look its key up again.
	keyChanges atomic.Uint64
}

// maxWaitingFinds is how many finds wait for a slow or failing disk, before further ones are dropped.
const maxWaitingFinds = 50_000

// findDelay is how long finds wait so that many share a commit, unless somebody awaits
// them. It is also the pause before a write that failed is tried again.
const findDelay = time.Second

// finds takes animals to players' collections, so that no move waits for players.db.
// Its goroutine runs only while some are waiting.
type finds struct {
	store *players.Store
	log   *slog.Logger

	mu      sync.Mutex
	waiting []players.Find // until they are stored
	dropped int            // since the last write
	closing bool
	tried   chan struct{} // closed after the next write to begin; nil if the goroutine has ended
	hurry   chan struct{} // of one slot; cuts the delay short
}

func (f *finds) add(find players.Find) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if len(f.waiting) == maxWaitingFinds {
		f.dropped++
		return
	}
	f.waiting = append(f.waiting, find)
	if f.tried == nil {
		f.tried, f.hurry = make(chan struct{}), make(chan struct{}, 1)
		go f.write(f.hurry)
	}
}

func (f *finds) write(hurry <-chan struct{}) {
	for more, failing := true, false; more; {
		select {
		case <-time.After(findDelay):
		case <-hurry:
		}
		f.mu.Lock()
		batch, tried, last := f.waiting, f.tried, f.closing
		f.tried = make(chan struct{})
		f.mu.Unlock()

		err := f.store.Collect(context.Background(), batch)
		if err != nil && !failing {
			f.log.Error("cannot add animals to players' collections; will try again", "waiting", len(batch), "error", err)
		}
		if failing = err != nil; failing {
			batch = nil
		}
		more = f.settle(len(batch), last)
		close(tried)
	}
}

// settle lets go of the finds that are stored, and reports whether to write again.
func (f *finds) settle(stored int, last bool) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.dropped > 0 {
		f.log.Error("too many animals are waiting for players' collections", "lost", f.dropped)
		f.dropped = 0
	}
	if stored > 0 {
		f.waiting = append([]players.Find(nil), f.waiting[stored:]...)
	}
	if len(f.waiting) > 0 && !last {
		return true
	}
	close(f.tried)
	f.tried = nil
	return false
}

// await returns once every find so far is stored or has been refused again, or ctx is done.
func (f *finds) await(ctx context.Context) {
	f.mu.Lock()
	tried := f.tried
	select {
	case f.hurry <- struct{}{}:
	default:
	}
	f.mu.Unlock()
	if tried == nil {
		return
	}
	select {
	case <-tried:
	case <-ctx.Done():
	}
}

// close tries once more to store what is waiting.
func (f *finds) close() error {
	f.mu.Lock()
	f.closing = true
	f.mu.Unlock()
	f.await(context.Background())
	f.mu.Lock()
	defer f.mu.Unlock()
	if n := len(f.waiting); n > 0 {
		return fmt.Errorf("cannot add %s to players' collections", text.Count(n, "animal"))
	}
	return nil
}
