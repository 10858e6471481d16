package kb

import (
	"context"
	"time"
)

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
