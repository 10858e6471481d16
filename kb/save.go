package kb

import (
	"context"
	"database/sql"
	"time"

	"sshgames/kb/dbfile"
	"sshgames/kb/knowledge"
)

// countDelay is how long counts wait in memory, so that many share a commit.
const countDelay = time.Second

// save commits all that is unsaved, with any further rows that more adds. The
// caller holds saving, and not mu.
func (b *Base) save(ctx context.Context, more func(*dbfile.Rows)) error {
	b.mu.Lock()
	taken := b.k.Unsaved
	b.k.Unsaved = knowledge.NewUnsaved()
	b.inFlight = taken.Outcomes
	changed, wishes := dbfile.RowsOf(b.k, taken), b.wishes.TakeUnsaved()
	b.mu.Unlock()
	if more != nil {
		more(changed)
	}
	err := b.db.Update(ctx, func(tx *sql.Tx) error {
		if err := changed.Write(ctx, tx); err != nil {
			return err
		}
		return dbfile.WriteWishes(ctx, tx, wishes)
	})

	b.mu.Lock()
	defer b.mu.Unlock()
	b.inFlight = knowledge.Outcomes{}
	if err != nil {
		b.k.Unsaved.PutBack(taken)
		b.wishes.PutBack(wishes)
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
	waiting := !b.allSaved()
	b.mu.Unlock()
	if !waiting {
		return nil
	}
	return b.save(ctx, nil)
}

func (b *Base) allSaved() bool { return b.k.Unsaved.IsEmpty() && b.wishes.Saved() }

// saveSoon sees that what is unsaved will be saved. The caller holds mu.
func (b *Base) saveSoon() {
	if b.saver != nil || b.closed || b.allSaved() {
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
	return b.k.Unsaved.Outcomes.Plus(b.inFlight).Games()
}

const sweepEvery, sweepRetry = time.Hour, 10 * time.Second

// sweep drops the owners and addresses that have been kept for OwnersKept, and sees
// that nothing deleted is left in the file or its log. It sets the time of the next
// sweep. The caller holds saving, and not mu.
func (b *Base) sweep(ctx context.Context) error {
	b.mu.Lock()
	b.k.ForgetOwners(time.Now())
	b.wishes.Drop(func(w Wish) bool { return time.Since(w.At) > OwnersKept })
	b.mu.Unlock()
	err := b.saveWaiting(ctx)
	if err == nil {
		err = b.db.Scrub(ctx)
	}
	if err != nil {
		b.sweeper.Reset(sweepRetry)
		return err
	}
	b.sweeper.Reset(sweepEvery)
	return nil
}

func (b *Base) sweepWhenDue() {
	b.saving.Lock()
	defer b.saving.Unlock()
	if b.closed {
		return
	}
	if err := b.sweep(context.Background()); err != nil {
		b.log.Warn("cannot erase old addresses and deleted names yet; will try again", "error", err)
	}
}
