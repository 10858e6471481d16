package visit

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"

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

// finds takes animals to players' collections, so that no move waits for players.db.
// Its goroutine runs only while some are waiting.
type finds struct {
	store *players.Store
	log   *slog.Logger

	mu      sync.Mutex
	waiting []players.Find
	written chan struct{} // closed once those waiting are dealt with
	writing chan struct{} // the same for those being written; nil if the goroutine has ended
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
		f.writing = f.written
		go f.write()
	}
}

func (f *finds) write() {
	for {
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
	f.mu.Unlock()
	if latest == nil {
		return
	}
	select {
	case <-latest:
	case <-ctx.Done():
	}
}
