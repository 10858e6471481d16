package visit

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"sshgames/internal/store/players"
)

// records is what is held in memory of the players' own records.
type records struct {
	codes linkCodes
	finds finds
	// keyChanges counts the times that a key has left its player, so that a visit which
	// was entering meanwhile knows to look its key up again.
	keyChanges atomic.Uint64
}

// maxWaitingFinds is how many finds wait for a slow disk, before further ones are dropped.
const maxWaitingFinds = 20_000

// findDelay is how long finds wait so that many share a commit, unless somebody awaits them.
const findDelay = time.Second

// finds takes animals to players' collections, so that no move waits for players.db.
// Its goroutine runs only while some are waiting.
type finds struct {
	store *players.Store
	log   *slog.Logger

	mu      sync.Mutex
	waiting []players.Find
	written chan struct{} // closed once those waiting are dealt with
	writing chan struct{} // the same for those being written; nil if the goroutine has ended
	hurry   chan struct{} // of one slot; cuts the delay short
}

func (f *finds) add(find players.Find) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if len(f.waiting) == maxWaitingFinds {
		return
	}
	if len(f.waiting) == 0 {
		f.written = make(chan struct{})
	}
	f.waiting = append(f.waiting, find)
	if f.writing == nil {
		f.writing, f.hurry = f.written, make(chan struct{}, 1)
		go f.write(f.hurry)
	}
}

func (f *finds) write(hurry <-chan struct{}) {
	for {
		f.gather(hurry)
		batch, written := f.take()
		if batch == nil {
			return
		}
		if err := f.store.Collect(context.Background(), batch); err != nil {
			f.log.Error("cannot add animals to players' collections", "lost", len(batch), "error", err)
		}
		close(written)
	}
}

// gather waits for more finds to join any that are waiting.
func (f *finds) gather(hurry <-chan struct{}) {
	f.mu.Lock()
	waiting := len(f.waiting) > 0
	f.mu.Unlock()
	if !waiting {
		return
	}
	select {
	case <-time.After(findDelay):
	case <-hurry:
	}
}

func (f *finds) take() ([]players.Find, chan struct{}) {
	f.mu.Lock()
	defer f.mu.Unlock()
	batch := f.waiting
	f.waiting, f.writing, f.written = nil, f.written, nil
	return batch, f.writing
}

// await returns once every find so far is dealt with, or ctx is done.
func (f *finds) await(ctx context.Context) {
	f.mu.Lock()
	latest := f.written
	if latest == nil {
		latest = f.writing
	}
	select {
	case f.hurry <- struct{}{}:
	default:
	}
	f.mu.Unlock()
	if latest == nil {
		return
	}
	select {
	case <-latest:
	case <-ctx.Done():
	}
}
