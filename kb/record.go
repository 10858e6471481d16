package kb

import (
	"sync"
)

// Record counts a finished game, and adds its answers to its animal's evidence. A
// game that contradicts nearly all that is known of the animal counts for little
// or nothing. Unknown animals and questions are passed over.
//
// Every game sees the counts at once, and the file gets them about a second later.
// On a large tree, only the choice of a game's first eight questions may lag: by one
// believed game or lesson for every 32 animals at most.
func (b *Base) Record(o Outcome) {
	b.finished.add(o)
	b.finished.counting.Lock()
	defer b.finished.counting.Unlock()
	outcomes := b.finished.take()
	if len(outcomes) == 0 {
		return // The caller before this one has counted it.
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.record(outcomes)
}

// A gameQueue lets games that end together share one turn of the write lock. Each turn
// stops all readers, and then waits for them to be scheduled again, so on a busy server
// a turn for each game would fall ever further behind.
type gameQueue struct {
	counting sync.Mutex // held from take until those games are counted

	mu      sync.Mutex
	waiting []Outcome
}

func (q *gameQueue) add(o Outcome) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.waiting = append(q.waiting, o)
}

func (q *gameQueue) take() []Outcome {
	q.mu.Lock()
	defer q.mu.Unlock()
	taken := q.waiting
	q.waiting = nil
	return taken
}

// RecordLoss counts a game whose guesses have run out, before it is known whether
// the player will stay to name the animal. If they do, or go back and let the
// server win, its [Outcome] must have LossRecorded set.
func (b *Base) RecordLoss() { b.Record(Outcome{}) }

// record needs mu held.
func (b *Base) record(outcomes []Outcome) {
	if b.rewriting {
		b.meanwhile = append(b.meanwhile, outcomes...)
	}
	believed := 0
	for _, o := range outcomes {
		if a := b.judge.Record(o); a != nil {
			believed++
			b.oracle.Follow(a)
		}
	}
	if believed > 0 {
		b.model.AfterGames(believed)
	}
	b.saveSoon()
}
