package lobby

import (
	"context"
	"time"
)

// A Store keeps results and checkpoints on disk.
type Store interface {
	// Save stores all of a batch or none of it. For each result it returns a remark,
	// such as that it sets a record, or the empty string.
	Save(context.Context, Batch) (remarks []string, err error)
	Checkpoints(context.Context) ([]Checkpoint, error)
}

// A Batch is what has changed since the last one.
type Batch struct {
	Results []Result
	Put     []Checkpoint
	Delete  []string // codes
}

const (
	// maxUnsaved is how many results wait for a disk that fails, before any is lost.
	maxUnsaved = 50_000
	// endingPatience is how long the end of a game is held back for its result to be stored.
	endingPatience = 500 * time.Millisecond
	// boardPatience is how long a reader of the boards waits for results on their way.
	boardPatience = time.Second
)

// An unsavedResult is a result on its way to the store.
type unsavedResult struct {
	Result
	table  *table
	stored chan struct{}
}

// enqueue takes a result, and returns a channel that is closed once it is stored, or
// nil if it will not be. The caller holds the table's lock, which keeps the result and
// the table's next checkpoint together.
func (s *saver) enqueue(t *table, result Result) <-chan struct{} {
	if len(result.Scores) == 0 {
		return nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.markLocked(t.code)
	if len(s.results) >= maxUnsaved {
		s.lost++
		return nil
	}
	stored := make(chan struct{})
	s.results = append(s.results, unsavedResult{result, t, stored})
	return stored
}

// finished carries out the effects of a result. The caller holds no lock.
func (l *Lobby) finished(result Result, stored <-chan struct{}) {
	if !result.Unfinished {
		l.config.Metrics.Game(result.Game)
	}
	if result.Headline != "" {
		l.Announce(result.Headline)
	}
	if stored == nil {
		return
	}
	signal(l.saver.urgent)
	if !l.saver.failing.Load() {
		await(context.Background(), stored, endingPatience)
	}
}

// AwaitResults waits, though not for long, until every game that has ended is stored.
func (l *Lobby) AwaitResults(ctx context.Context) {
	s := l.saver
	s.mu.Lock()
	var latest chan struct{}
	if n := len(s.results); n > 0 {
		latest = s.results[n-1].stored
	}
	s.mu.Unlock()
	if latest != nil {
		await(ctx, latest, boardPatience)
	}
}

func await(ctx context.Context, done <-chan struct{}, patience time.Duration) {
	select {
	case <-done:
	case <-ctx.Done():
	case <-time.After(patience):
	}
}

// signal fills a channel that has one slot, unless it is full.
func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
