package sqlitedb

import (
	"context"
	"errors"
)

// Scrub copies the log into the file and empties it, so that text that was deleted
// is in neither. It waits a moment for readers that still see the text, and fails if
// one stays.
func (db *DB) Scrub(ctx context.Context) error {
	select {
	case db.turn <- struct{}{}:
		defer func() { <-db.turn }()
	case <-ctx.Done():
		return ctx.Err()
	}
	if err := db.checkInPlace(); err != nil || db.log == nil {
		return err
	}
	db.log.copying.Lock()
	defer db.log.copying.Unlock()
	var busy bool
	if err := db.writer.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, new(int), new(int)); err != nil {
		return blame(db.path, err)
	}
	if busy {
		return blame(db.path, errors.New("a reader keeps deleted text in its log"))
	}
	return nil
}
