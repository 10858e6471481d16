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
	outcomes  int
}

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
		lessons: set[*lesson]{}, games: set[*game]{}, nodes: map[int64]*node{},
	}
}

func (u *unsaved) setNode(row int64, n *node) { u.nodes[row] = n }

func (u *unsaved) isEmpty() bool {
	return u.outcomes+len(u.animals)+len(u.questions)+len(u.names)+len(u.tallies)+len(u.lessons)+len(u.games)+len(u.nodes) == 0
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
	earlier.outcomes += u.outcomes
	*u = earlier
}

// save commits all that is unsaved, with any further rows that more adds. The
// caller holds saving, and not mu.
func (b *Base) save(ctx context.Context, more func(*rows)) error {
	b.mu.Lock()
	taken := b.k.unsaved
	b.k.unsaved = newUnsaved()
	b.inFlight.Store(int64(taken.outcomes))
	changed := b.k.rowsOf(taken)
	b.mu.Unlock()
	if more != nil {
		more(changed)
	}
	err := b.db.Update(ctx, func(tx *sql.Tx) error { return changed.write(ctx, tx) })
	if err == nil {
		b.inFlight.Store(0)
		return nil
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.inFlight.Store(0)
	b.k.unsaved.putBack(taken)
	b.saveSoon()
	return err
}

// saveWaiting is save, unless nothing is waiting. It then scrubs the file if that is
// due. The caller holds saving, and not mu.
func (b *Base) saveWaiting(ctx context.Context) error {
	b.mu.Lock()
	if b.saver != nil {
		b.saver.Stop()
		b.saver = nil
	}
	waiting, scrub := !b.k.unsaved.isEmpty(), b.unscrubbed
	b.unscrubbed = false
	b.mu.Unlock()
	var err error
	if waiting {
		err = b.save(ctx, nil)
	}
	if err == nil && scrub {
		err = b.db.Scrub(ctx)
	}
	if err != nil && scrub {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.unscrubbed = true
		b.saveSoon()
	}
	return err
}

// saveSoon sees that what is unsaved will be saved. The caller holds mu.
func (b *Base) saveSoon() {
	if b.saver != nil || b.closed || b.k.unsaved.isEmpty() && !b.unscrubbed {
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
	return b.k.unsaved.outcomes + int(b.inFlight.Load())
}

// forgetOwners drops what has been kept for OwnersKept: now, and then every hour.
func (b *Base) forgetOwners() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.closed {
		return
	}
	if b.k.forgetOwners(time.Now()) {
		b.unscrubbed = true
	}
	b.saveSoon()
	b.forgetter = time.AfterFunc(time.Hour, b.forgetOwners)
}
