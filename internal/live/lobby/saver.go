package lobby

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"sshgames/internal/store/players"
)

const (
	// saveEvery is how long a change waits for others to share its commit, unless it is urgent.
	saveEvery = time.Second
	// gatherFor is how long urgent changes wait for each other, while they come in crowds.
	gatherFor  = 20 * time.Millisecond
	retryEvery = 250 * time.Millisecond
	// closePatience is how long a shutdown goes on trying to save.
	closePatience = 5 * time.Second
	// maxUnsaved is how many results, and how many tables, wait for a disk that fails.
	maxUnsaved = 50_000
	// maxRefusals is how often a result is tried that the store refuses while it takes others.
	maxRefusals = 10
)

// A Store keeps results and checkpoints on disk. [players.Store] describes its methods.
type Store interface {
	Save(context.Context, players.Batch) ([]players.Saved, error)
	Tables(context.Context) ([]players.Checkpoint, error)
	Progress(context.Context, players.Slot) ([]byte, error)
	Unfinished(ctx context.Context, playerID string, now time.Time) ([]players.Slot, error)
}

// A saver is the lobby's one writer. What players are waiting for is urgent, and is saved
// at once and by itself. A result and its table's checkpoint reach the saver together and go
// in one batch, so that a restored game is counted exactly once.
type saver struct {
	config        *Config
	urgent        chan struct{} // of one slot
	due           *time.Timer   // for saving everything
	stop, stopped chan struct{}

	saving  sync.Mutex   // held for each try
	encoded bytes.Buffer // the checkpoints of that try

	mu      sync.Mutex
	isDue   bool // the timer is running
	failing bool
	tables  map[place]*checkpoint // each stays until it is on disk
	endings []*ending
	tried   chan struct{}            // closed after the next try
	awaited map[string]chan struct{} // by player ID: the try that has something urgent of theirs
}

func newSaver(config *Config) *saver {
	return &saver{
		config: config, urgent: make(chan struct{}, 1), due: time.NewTimer(saveEvery),
		stop: make(chan struct{}), stopped: make(chan struct{}),
		tables: map[place]*checkpoint{}, tried: make(chan struct{}), awaited: map[string]chan struct{}{},
	}
}

// put takes a table's latest checkpoint, and any ending. If players are waiting for that,
// it is saved at once, and unless the disk is failing a channel tells when.
func (s *saver) put(c *checkpoint, e *ending, waiting []string) <-chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	replaced := s.tables[c.place]
	c.urgent = e != nil || len(waiting) > 0 || replaced != nil && replaced.urgent
	if len(s.tables) < maxUnsaved || replaced != nil {
		s.tables[c.place] = c
	} else {
		s.config.Metrics.Lost("checkpoint", 1)
	}
	if e != nil && len(s.endings) < maxUnsaved {
		s.endings = append(s.endings, e)
	} else if e != nil {
		s.reportLoss(1, "too many are waiting")
	}
	s.saveSoon()
	if len(waiting) == 0 || s.failing {
		return nil
	}
	for _, id := range waiting {
		s.awaited[id] = s.tried
	}
	signal(s.urgent)
	return s.tried
}

// saveSoon starts the timer, unless it is running. The caller holds mu.
func (s *saver) saveSoon() {
	if !s.isDue {
		s.isDue = true
		s.due.Reset(saveEvery)
	}
}

// unsaved returns a checkpoint that is not on disk yet, or nil.
func (s *saver) unsaved(at place) *checkpoint {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.tables[at]
}

// Settle waits, though not for long, until the store has what a player has just begun,
// finished or put aside.
func (l *Lobby) Settle(ctx context.Context, playerID string) {
	l.saver.mu.Lock()
	tried := l.saver.awaited[playerID]
	l.saver.mu.Unlock()
	if tried != nil {
		await(ctx, tried, saveEvery)
	}
}

// run leaves failures to save, which reports them and sets the timer for another try.
func (s *saver) run() {
	defer close(s.stopped)
	for {
		select {
		case <-s.stop:
			return
		case <-s.due.C:
			_, _ = s.save(context.Background(), true)
		case <-s.urgent:
			if tables, _ := s.save(context.Background(), false); tables > 1 {
				time.Sleep(gatherFor)
			}
		}
	}
}

func (s *saver) close() error {
	close(s.stop)
	<-s.stopped
	_, err := s.save(context.Background(), true)
	for end := time.Now().Add(closePatience); err != nil && time.Now().Before(end); {
		time.Sleep(retryEvery)
		_, err = s.save(context.Background(), true)
	}
	if len(s.endings) > 0 {
		s.reportLoss(len(s.endings), "the server has stopped")
	}
	if err != nil {
		return fmt.Errorf("cannot save the games: %w", err)
	}
	return nil
}

// save tries once to store all that is waiting, or only what is urgent, and returns how many
// tables that is. If it fails, they go on waiting.
func (s *saver) save(ctx context.Context, all bool) (tables int, _ error) {
	s.saving.Lock()
	defer s.saving.Unlock()
	s.mu.Lock()
	var checkpoints []*checkpoint
	for _, c := range s.tables {
		if all || c.urgent {
			checkpoints = append(checkpoints, c)
		}
	}
	endings, tried := slices.Clip(s.endings), s.tried
	s.tried, s.isDue = make(chan struct{}), s.isDue && !all
	s.mu.Unlock()
	defer close(tried)

	refused, err := s.write(ctx, checkpoints, endings)

	s.mu.Lock()
	defer s.mu.Unlock()
	maps.DeleteFunc(s.awaited, func(_ string, c chan struct{}) bool { return c == tried })
	if s.noteOutcome(err); err != nil {
		return len(checkpoints), err
	}
	for _, c := range checkpoints {
		if s.tables[c.place] == c {
			delete(s.tables, c.place)
		}
	}
	if s.endings = append(refused, s.endings[len(endings):]...); len(refused) > 0 {
		s.saveSoon()
	}
	return len(checkpoints), nil
}

// write returns the endings that the store has refused, and that are to be tried again.
func (s *saver) write(ctx context.Context, checkpoints []*checkpoint, endings []*ending) (refused []*ending, _ error) {
	if len(checkpoints)+len(endings) == 0 {
		return nil, nil
	}
	batch := players.Batch{Checkpoints: make([]players.Checkpoint, len(checkpoints))}
	s.encoded.Reset()
	for i, c := range checkpoints {
		if err := c.encode(&batch.Checkpoints[i], &s.encoded); err != nil {
			s.config.Log.Error("cannot take a checkpoint, so a game would not outlive a restart", "error", err)
			s.config.Metrics.Lost("checkpoint", 1)
		}
	}
	for _, e := range endings {
		batch.Games = append(batch.Games, e.game)
	}
	outcomes, err := s.config.Store.Save(ctx, batch)
	for i, saved := range outcomes {
		switch e := endings[i]; {
		case saved.Err == nil:
			e.stored(saved)
		case e.refusals+1 < maxRefusals:
			e.refusals++
			refused = append(refused, e)
		default:
			s.reportLoss(1, saved.Err.Error())
		}
	}
	return refused, err
}

// noteOutcome logs the first of a run of failures, and its end. The caller holds mu.
func (s *saver) noteOutcome(err error) {
	switch {
	case err != nil && !s.failing:
		s.config.Log.Error("cannot save games; trying until it works", "error", err)
	case err == nil && s.failing:
		s.config.Log.Info("games are being saved again")
	}
	if s.failing = err != nil; s.failing {
		s.config.Metrics.SaveFailed()
		s.isDue = true
		s.due.Reset(retryEvery)
	}
}

func (s *saver) reportLoss(games int, why string) {
	s.config.Log.Error("finished games are lost, because they could not be saved", "games", games, "reason", why)
	s.config.Metrics.Lost("result", games)
}

// signal fills a channel that has one slot, unless it is full.
func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
