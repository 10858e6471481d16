package sqlitedb

import (
	"context"
	"database/sql"
	"encoding/binary"
	"slices"
)

// ClearGaps zeroes the unused middle of each page of these tables and their indexes. When
// SQLite moves rows between pages it leaves copies there, which secure_delete never
// overwrites. It reads all of those pages, and writes only the ones that hold something.
func (db *DB) ClearGaps(ctx context.Context, tables ...string) error {
	return db.Update(ctx, func(tx *sql.Tx) error {
		for _, table := range tables {
			if err := clearGaps(ctx, tx, table); err != nil {
				return err
			}
		}
		return nil
	})
}

func clearGaps(ctx context.Context, tx *sql.Tx, table string) error {
	type page struct {
		number int64
		data   []byte
	}
	var cleared []page
	keep := func(p page) error {
		if unused := gap(p.data); slices.ContainsFunc(unused, func(b byte) bool { return b != 0 }) {
			clear(unused)
			cleared = append(cleared, p)
		}
		return nil
	}
	err := Scan(ctx, tx, func(p *page) []any { return []any{&p.number, &p.data} }, keep,
		`SELECT pgno, data FROM sqlite_schema t CROSS JOIN dbstat s ON s.name = t.name CROSS JOIN sqlite_dbpage ON pgno = pageno
		WHERE tbl_name = ? AND pagetype IN ('internal', 'leaf')`, table)
	if err != nil {
		return err
	}
	return Each(ctx, tx, `UPDATE sqlite_dbpage SET data = ? WHERE pgno = ?`, cleared, func(p page) []any { return []any{p.data, p.number} })
}

// gap returns what lies between the cell pointers of a b-tree page and its cells.
// See section 1.6 of https://sqlite.org/fileformat2.html.
func gap(page []byte) []byte {
	const leaf = 8
	header := 12
	if page[0]&leaf != 0 {
		header = 8
	}
	start, end := header+2*int(binary.BigEndian.Uint16(page[3:])), int(binary.BigEndian.Uint16(page[5:]))
	if start > end || end > len(page) {
		return nil
	}
	return page[start:end]
}
