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
	// A table is saved a second after its first change. Those that have waited three
	// quarters of that go with it, so that a crowd's tables share a few commits a second.
	saveEvery  = time.Second
	nearlyDue  = saveEvery * 3 / 4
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
	line    []change            // the same, the oldest first
	results []unsavedResult
	lost    int // results that found the queue full, and have not been logged

	saving  sync.Mutex             // guards the rest
	pending map[string]*Checkpoint // nil for one to delete
	paired  int                    // results whose table's checkpoint is in pending
	onDisk  map[string]bool
}

// A change holds a table's place in line. Further changes before it is saved share that place.
type change struct {
	code string
	at   time.Time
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
	if _, waiting := s.dirty[code]; waiting {
		return
	}
	s.dirty[code] = struct{}{}
	s.line = append(s.line, change{code, time.Now()})
	if len(s.line) == 1 {
		signal(s.changed)
	}
}

func (s *saver) run() {
	defer close(s.stopped)
	for s.sleep(s.changed, nil) && s.sleep(s.urgent, time.After(s.untilDue())) {
		for s.save(context.Background(), nearlyDue) != nil {
			if !s.sleep(nil, time.After(retryEvery)) {
				return
			}
		}
	}
}

// untilDue returns how long the first table in line may still wait.
func (s *saver) untilDue() time.Duration {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.line) == 0 {
		return 0
	}
	return saveEvery - time.Since(s.line[0].at)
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
		err := s.save(context.WithoutCancel(ctx), 0)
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

// flush stores all that has changed so far.
func (s *saver) flush(ctx context.Context) error { return s.save(ctx, 0) }

// save stores all results, and each table whose change is at least as old as waited. If it
// fails, all of that is kept for the next try.
func (s *saver) save(ctx context.Context, waited time.Duration) error {
	s.saving.Lock()
	defer s.saving.Unlock()
	results := s.collect(waited)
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

// collect takes a checkpoint of each table that is due or whose game has ended, and
// returns the results that go with them. If a game ends meanwhile, its table's checkpoint
// may show that, so it goes round again to take the result too.
func (s *saver) collect(waited time.Duration) (results []unsavedResult) {
	for _, c := range s.takeDue(waited) {
		s.pending[c.code] = s.checkpoint(c.code)
	}
	for {
		s.mu.Lock()
		results = slices.Clip(s.results)
		lost := s.lost
		s.lost = 0
		s.mu.Unlock()

		s.reportLoss(lost)
		if len(results) == s.paired {
			return results
		}
		for _, r := range results[s.paired:] {
			s.pending[r.table.code] = s.checkpoint(r.table.code)
		}
		s.paired = len(results)
	}
}

// takeDue takes the changes that are at least as old as waited out of the line.
func (s *saver) takeDue(waited time.Duration) []change {
	s.mu.Lock()
	defer s.mu.Unlock()
	n := 0
	for ; n < len(s.line) && time.Since(s.line[n].at) >= waited; n++ {
		delete(s.dirty, s.line[n].code)
	}
	due := s.line[:n]
	s.line = s.line[n:]
	if len(s.line) > 0 {
		signal(s.changed)
	}
	return due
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
	s.paired = 0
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
