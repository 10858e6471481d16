package kb

import (
	"context"
	"database/sql"
	"maps"
	"time"
)

// countDelay is how long counts wait in memory, so that many share a commit.
const countDelay = time.Second

// unsaved notes what has changed in memory since the last commit, and not the changes
// themselves. However long the disk refuses, it cannot outgrow the knowledge, and
// no count has to be dropped.
type unsaved struct {
	animals   set[*animal]
	questions set[*question]
	names     set[*otherName]
	tallies   set[pair]
	lessons   set[*lesson]
	games     set[*game]
	nodes     map[int64]*node // by row; nil if the row is gone
	retired   set[string]
	outcomes  outcomes
}

// outcomes counts recorded games. A lost one may come twice: when the guesses run
// out, and again as a sequel, when the player has named the animal.
type outcomes struct{ first, sequels int }

func (o outcomes) plus(more outcomes) outcomes {
	return outcomes{o.first + more.first, o.sequels + more.sequels}
}

// games takes each sequel to belong to a game that is waiting too, as far as there are any.
func (o outcomes) games() int { return max(o.first, o.sequels) }

type pair struct {
	animal   *animal
	question *question
}

// A nil set takes nothing, which is how knowledge is built without notes.
type set[T comparable] map[T]struct{}

func (s set[T]) add(item T) {
	if s != nil {
		s[item] = struct{}{}
	}
}

func newUnsaved() unsaved {
	return unsaved{
		animals: set[*animal]{}, questions: set[*question]{}, names: set[*otherName]{}, tallies: set[pair]{},
		lessons: set[*lesson]{}, games: set[*game]{}, nodes: map[int64]*node{}, retired: set[string]{},
	}
}

func (u *unsaved) setNode(row int64, n *node) { u.nodes[row] = n }

func (u *unsaved) isEmpty() bool {
	return u.outcomes.games()+len(u.retired)+len(u.animals)+len(u.questions)+len(u.names)+len(u.tallies)+len(u.lessons)+len(u.games)+len(u.nodes) == 0
}

// putBack takes in the notes of an earlier save that failed.
func (u *unsaved) putBack(earlier unsaved) {
	maps.Copy(earlier.animals, u.animals)
	maps.Copy(earlier.questions, u.questions)
	maps.Copy(earlier.names, u.names)
	maps.Copy(earlier.tallies, u.tallies)
	maps.Copy(earlier.lessons, u.lessons)
	maps.Copy(earlier.games, u.games)
	maps.Copy(earlier.nodes, u.nodes)
	maps.Copy(earlier.retired, u.retired)
	earlier.outcomes = earlier.outcomes.plus(u.outcomes)
	*u = earlier
}

// save commits all that is unsaved, with any further rows that more adds. The
// caller holds saving, and not mu.
func (b *Base) save(ctx context.Context, more func(*rows)) error {
	b.mu.Lock()
	taken := b.k.unsaved
	b.k.unsaved = newUnsaved()
	b.inFlight = taken.outcomes
	changed := b.k.rowsOf(taken)
	b.mu.Unlock()
	if more != nil {
		more(changed)
	}
	err := b.db.Update(ctx, func(tx *sql.Tx) error { return changed.write(ctx, tx) })

	b.mu.Lock()
	defer b.mu.Unlock()
	b.inFlight = outcomes{}
	if err != nil {
		b.k.unsaved.putBack(taken)
		b.saveSoon()
	}
	return err
}

// saveWaiting is save, unless nothing is waiting.
func (b *Base) saveWaiting(ctx context.Context) error {
	b.mu.Lock()
	if b.saver != nil {
		b.saver.Stop()
		b.saver = nil
	}
	waiting := !b.k.unsaved.isEmpty()
	b.mu.Unlock()
	if !waiting {
		return nil
	}
	return b.save(ctx, nil)
}

// saveSoon sees that what is unsaved will be saved. The caller holds mu.
func (b *Base) saveSoon() {
	if b.saver != nil || b.closed || b.k.unsaved.isEmpty() {
		return
	}
	b.saver = time.AfterFunc(countDelay, func() {
		b.saving.Lock()
		defer b.saving.Unlock()
		if err := b.saveWaiting(context.Background()); err != nil {
			b.log.Error("cannot save the counts of games; will try again", "games", b.Unsaved(), "error", err)
		}
	})
}

// Unsaved returns how many recorded games have not reached the disk yet. It keeps
// growing while the disk refuses them.
func (b *Base) Unsaved() int {
	b.mu.RLock()
	defer b.mu.RUnlock()
	return b.k.unsaved.outcomes.plus(b.inFlight).games()
}
