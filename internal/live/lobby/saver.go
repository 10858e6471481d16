package lobby

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"sshgames/internal/live/round"
	"sshgames/internal/store/players"
)

const (
	// saveEvery is how long a change waits for others to share its commit, unless one is urgent.
	saveEvery  = time.Second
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

// A saver is the lobby's one writer. A result and its table's checkpoint reach it together
// and go in one batch, so that a restored game is counted exactly once.
type saver struct {
	lobby           *Lobby
	changed, urgent chan struct{} // of one slot each
	stop, stopped   chan struct{}

	saving  sync.Mutex // held for each try
	failing bool       // guarded by both locks

	mu      sync.Mutex
	tables  map[place]*checkpoint // each stays until it is on disk
	endings []*ending
	tried   chan struct{}            // closed after the next try
	awaited map[string]chan struct{} // by player ID: the try that has something urgent of theirs
}

// An ending is a result on its way to the store.
type ending struct {
	game     players.Game
	round    *round.Round
	table    *table
	refusals int
}

func newSaver(l *Lobby) *saver {
	return &saver{
		lobby: l, changed: make(chan struct{}, 1), urgent: make(chan struct{}, 1), stop: make(chan struct{}), stopped: make(chan struct{}),
		tables: map[place]*checkpoint{}, tried: make(chan struct{}), awaited: map[string]chan struct{}{},
	}
}

// put takes a table's latest checkpoint, and any ending. If players are waiting for that,
// it is saved at once, and unless the disk is failing a channel tells when.
func (s *saver) put(at place, c *checkpoint, e *ending, waiting []string) <-chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.tables) < maxUnsaved || s.tables[at] != nil {
		s.tables[at] = c
	} else {
		s.lobby.config.Metrics.Lost("checkpoint", 1)
	}
	if e != nil && len(s.endings) < maxUnsaved {
		s.endings = append(s.endings, e)
	} else if e != nil {
		s.reportLoss(1, "too many are waiting")
	}
	signal(s.changed)
	if len(waiting) == 0 || s.failing {
		return nil
	}
	for _, id := range waiting {
		s.awaited[id] = s.tried
	}
	signal(s.urgent)
	return s.tried
}

// unsaved returns the round of a checkpoint that is not on disk yet, or nil.
func (s *saver) unsaved(at place) *round.Round {
	s.mu.Lock()
	defer s.mu.Unlock()
	if c := s.tables[at]; c != nil {
		return c.round
	}
	return nil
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
	close(s.stop)
	<-s.stopped
	err := s.save(context.Background())
	for end := time.Now().Add(closePatience); err != nil && time.Now().Before(end); err = s.save(context.Background()) {
		time.Sleep(retryEvery)
	}
	if len(s.endings) > 0 {
		s.reportLoss(len(s.endings), "the server has stopped")
	}
	if err != nil {
		return fmt.Errorf("cannot save the games: %w", err)
	}
	return nil
}

// save tries once to store all that is waiting. If it fails, all of that goes on waiting.
func (s *saver) save(ctx context.Context) error {
	s.saving.Lock()
	defer s.saving.Unlock()
	s.mu.Lock()
	tables, endings, tried := maps.Clone(s.tables), slices.Clip(s.endings), s.tried
	s.tried = make(chan struct{})
	s.mu.Unlock()
	defer close(tried)

	refused, err := s.write(ctx, tables, endings)

	s.mu.Lock()
	defer s.mu.Unlock()
	maps.DeleteFunc(s.awaited, func(_ string, c chan struct{}) bool { return c == tried })
	s.noteOutcome(err)
	if err == nil {
		maps.DeleteFunc(s.tables, func(at place, c *checkpoint) bool { return tables[at] == c })
		s.endings = append(refused, s.endings[len(endings):]...)
	}
	return err
}

// write returns the endings that the store has refused, and that are to be tried again.
func (s *saver) write(ctx context.Context, tables map[place]*checkpoint, endings []*ending) (refused []*ending, _ error) {
	if len(tables)+len(endings) == 0 {
		return nil, nil
	}
	var batch players.Batch
	for at, c := range tables {
		row, err := c.encode(at)
		if err != nil {
			s.lobby.config.Log.Error("cannot take a checkpoint, so a game would not outlive a restart", "error", err)
			s.lobby.config.Metrics.Lost("checkpoint", 1)
		}
		batch.Checkpoints = append(batch.Checkpoints, row)
	}
	for _, e := range endings {
		batch.Games = append(batch.Games, e.game)
	}
	outcomes, err := s.lobby.config.Store.Save(ctx, batch)
	for i, saved := range outcomes {
		switch e := endings[i]; {
		case saved.Err != nil && e.refusals+1 < maxRefusals:
			e.refusals++
			refused = append(refused, e)
			signal(s.changed)
		case saved.Err != nil:
			s.reportLoss(1, saved.Err.Error())
		default:
			e.stored(saved)
		}
	}
	return refused, err
}

func (s *saver) noteOutcome(err error) {
	config := &s.lobby.config
	switch {
	case err != nil && !s.failing:
		config.Log.Error("cannot save games; trying until it works", "error", err)
	case err == nil && s.failing:
		config.Log.Info("games are being saved again")
	}
	if s.failing = err != nil; s.failing {
		config.Metrics.SaveFailed()
	}
}

func (s *saver) reportLoss(games int, why string) {
	s.lobby.config.Log.Error("finished games are lost, because they could not be saved", "games", games, "reason", why)
	s.lobby.config.Metrics.Lost("result", games)
}

// signal fills a channel that has one slot, unless it is full.
func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
