package sqlitedb

import (
	"context"
	"database/sql"
	"encoding/binary"
	"errors"
	"slices"
	"time"
)

const (
	// pagesAtOnce is how many pages Scrub looks at while other writes wait.
	pagesAtOnce = 256
	// readerPatience is how long Scrub waits for readers that still see deleted text.
	readerPatience = 2 * time.Second
)

// Scrub leaves text that was deleted in neither the file nor its log. It reads the whole
// file, and other writes go on meanwhile. It fails if a reader keeps the log in use.
func (db *DB) Scrub(ctx context.Context) error {
	db.scrubbing.Lock()
	defer db.scrubbing.Unlock()
	for next, last := 1, 1; next <= last; next += pagesAtOnce {
		err := db.Update(ctx, func(tx *sql.Tx) error {
			if err := tx.QueryRowContext(ctx, `PRAGMA page_count`).Scan(&last); err != nil {
				return err
			}
			return wipePages(ctx, tx, next, min(next+pagesAtOnce-1, last))
		})
		if err != nil {
			return blame(db.path, err)
		}
	}
	for deadline := time.Now().Add(readerPatience); time.Now().Before(deadline); time.Sleep(readerPatience / 20) {
		if emptied, err := db.emptyLog(ctx); emptied || err != nil {
			return blame(db.path, err)
		}
	}
	return blame(db.path, errors.New("a reader keeps deleted text in its log"))
}

// wipePages clears the unused middle of some pages. SQLite leaves copies of rows there
// when it moves them between pages, and secure_delete does not find those. VACUUM would,
// but it stops all writes while it builds a copy of the whole file in memory.
func wipePages(ctx context.Context, tx *sql.Tx, first, last int) error {
	type page struct {
		number int
		data   []byte
	}
	var wiped []page
	err := Scan(ctx, tx, func(p *page) []any { return []any{&p.number, &p.data} }, func(p page) error {
		if gap := unusedMiddle(p.data); slices.ContainsFunc(gap, func(b byte) bool { return b != 0 }) {
			clear(gap)
			wiped = append(wiped, p)
		}
		return nil
	}, `WITH RECURSIVE wanted (n) AS (SELECT ?1 UNION ALL SELECT n + 1 FROM wanted WHERE n < ?2)
		SELECT pgno, data FROM wanted CROSS JOIN sqlite_dbpage ON pgno = n`, first, last)
	if err != nil {
		return err
	}
	return Each(ctx, tx, `UPDATE sqlite_dbpage SET data = ? WHERE pgno = ?`, wiped, func(p page) []any { return []any{p.data, p.number} })
}

// unusedMiddle returns what https://sqlite.org/fileformat.html calls the unallocated
// region of a b-tree page. Page 1 holds only the schema, and begins with an S. Other
// kinds of page begin with a page number, and so with 0 or 1 in a file below 128 GiB.
func unusedMiddle(page []byte) []byte {
	var header int
	switch page[0] {
	case 2, 5: // interior
		header = 12
	case 10, 13: // leaf
		header = 8
	default:
		return nil
	}
	cells, content := int(binary.BigEndian.Uint16(page[3:])), int(binary.BigEndian.Uint16(page[5:]))
	if start := header + 2*cells; start <= content && content <= len(page) {
		return page[start:content]
	}
	return nil
}

func (db *DB) emptyLog(ctx context.Context) (emptied bool, err error) {
	err = db.inTurn(ctx, func() error {
		var busy bool
		err := db.anchor.QueryRow(`PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, new(int), new(int))
		emptied = err == nil && !busy
		return err
	})
	return emptied, err
}
