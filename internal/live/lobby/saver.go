package lobby

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const (
	saveEvery  = time.Second
	retryEvery = 250 * time.Millisecond
	// closePatience is how long a shutdown goes on trying to save.
	closePatience = 5 * time.Second
)

// A saver is the lobby's one writer. It stores a result at once, and a table that has
// changed within a second. A result and its table's checkpoint go in one batch, so
// that a restored game is counted exactly once.
type saver struct {
	lobby           *Lobby
	changed, urgent chan struct{} // of one slot each
	stop, stopped   chan struct{}
	failing         atomic.Bool

	mu      sync.Mutex
	dirty   map[string]struct{} // codes of tables that have changed or closed
	results []unsavedResult
	lost    int // results that found the queue full, and have not been logged

	// These belong to whichever goroutine is saving.
	pending map[string]*Checkpoint // nil for one to delete
	onDisk  map[string]bool
}

func newSaver(l *Lobby, onDisk []Checkpoint) *saver {
	s := &saver{
		lobby: l, changed: make(chan struct{}, 1), urgent: make(chan struct{}, 1), stop: make(chan struct{}), stopped: make(chan struct{}),
		dirty: map[string]struct{}{}, pending: map[string]*Checkpoint{}, onDisk: map[string]bool{},
	}
	for _, c := range onDisk {
		s.onDisk[c.Code] = true
	}
	return s
}

// mark notes that the table with a code has changed or closed.
func (s *saver) mark(code string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.markLocked(code)
}

func (s *saver) markLocked(code string) {
	if len(s.dirty) == 0 {
		signal(s.changed)
	}
	s.dirty[code] = struct{}{}
}

func (s *saver) run() {
	defer close(s.stopped)
	for s.sleep(s.changed, nil) && s.sleep(s.urgent, time.After(saveEvery)) {
		for s.save(context.Background()) != nil {
			if !s.sleep(nil, time.After(retryEvery)) {
				return
			}
		}
	}
}

// sleep waits for either channel, and reports whether the saver is to go on.
func (s *saver) sleep(signalled <-chan struct{}, elapsed <-chan time.Time) bool {
	select {
	case <-signalled:
	case <-elapsed:
	case <-s.stop:
		return false
	}
	return true
}

func (s *saver) close() error {
	ctx, cancel := context.WithTimeout(context.Background(), closePatience)
	defer cancel()
	close(s.stop)
	<-s.stopped
	for {
		err := s.save(context.WithoutCancel(ctx))
		switch {
		case err == nil:
			return nil
		case ctx.Err() != nil:
			s.reportLoss(len(s.results))
			return fmt.Errorf("cannot save the games: %w", err)
		}
		await(ctx, nil, retryEvery)
	}
}

// save stores what has changed. If it fails, all of that is kept for the next try.
func (s *saver) save(ctx context.Context) error {
	results := s.collect()
	batch := s.batch(results)
	if len(batch.Results)+len(batch.Put)+len(batch.Delete) == 0 {
		clear(s.pending)
		return nil
	}
	config := s.lobby.config
	remarks, err := config.Store.Save(ctx, batch)
	wasFailing := s.failing.Swap(err != nil)
	if err != nil {
		config.Metrics.SaveFailed()
		if !wasFailing {
			config.Log.Error("cannot save games; trying until it works", "error", err)
		}
		return err
	}
	if wasFailing {
		config.Log.Info("games are being saved again")
	}
	s.saved(batch, results, remarks)
	return nil
}

// collect takes a checkpoint of each table that has changed, and returns the results
// that go with them. If a game ends meanwhile, its table's checkpoint may show that,
// so it goes round again to take the result too.
func (s *saver) collect() []unsavedResult {
	for {
		s.mu.Lock()
		dirty, results, lost := s.dirty, slices.Clip(s.results), s.lost
		s.dirty, s.lost = map[string]struct{}{}, 0
		s.mu.Unlock()

		s.reportLoss(lost)
		for code := range dirty {
			s.pending[code] = s.checkpoint(code)
		}

		s.mu.Lock()
		complete := len(s.results) == len(results)
		s.mu.Unlock()
		if complete {
			return results
		}
	}
}

func (s *saver) checkpoint(code string) *Checkpoint {
	t := s.lobby.find(code)
	if t == nil {
		return nil
	}
	c, err := t.checkpoint()
	if err != nil {
		s.lobby.config.Log.Error("cannot take a checkpoint, so a game would not outlive a restart", "code", code, "error", err)
	}
	return c
}

func (s *saver) batch(results []unsavedResult) (b Batch) {
	for _, r := range results {
		b.Results = append(b.Results, r.Result)
	}
	for code, c := range s.pending {
		switch {
		case c != nil:
			b.Put = append(b.Put, *c)
		case s.onDisk[code]:
			b.Delete = append(b.Delete, code)
		}
	}
	return b
}

// saved forgets what a batch held, and tells whoever waits for its results.
func (s *saver) saved(batch Batch, results []unsavedResult, remarks []string) {
	clear(s.pending)
	for _, c := range batch.Put {
		s.onDisk[c.Code] = true
	}
	for _, code := range batch.Delete {
		delete(s.onDisk, code)
	}
	for i, r := range results {
		if remarks[i] != "" {
			s.lobby.Announce(remarks[i])
			r.table.tell(remarks[i])
		}
		close(r.stored)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.results = slices.Clone(s.results[len(results):])
}

func (s *saver) reportLoss(results int) {
	if results > 0 {
		s.lobby.config.Log.Error("finished games are lost, because they could not be saved", "games", results)
		s.lobby.config.Metrics.Lost("result", results)
	}
}
