package kb

// Rewrite lets edit change a snapshot, and makes that the knowledge base. It is
// for rare, sweeping changes: lessons wait until it is done, and games do not.
//
// Pre: edit does not call Teach or Rewrite. Post: on success the result is on disk
// and every game sees it. If edit fails, leaves the snapshot invalid, or the disk
// refuses, nothing has changed.
func (b *Base) Rewrite(edit func(*Snapshot) error) error {
	b.saving.Lock()
	defer b.saving.Unlock()

	// Games recorded so far are in the snapshot. Later ones stay queued behind them.
	b.mu.RLock()
	s, included := b.k.snapshot(), len(b.unsaved)
	b.mu.RUnlock()

	if err := edit(&s); err != nil {
		return err
	}
	k, err := build(s, nil)
	if err != nil {
		return err
	}
	if err := b.store.replace(k); err != nil {
		return err
	}

	b.mu.Lock()
	defer b.mu.Unlock()
	b.k = k
	for _, o := range b.takeUnsaved()[included:] {
		b.queue(k.addOutcome(o))
	}
	return nil
}
