package sqlitedb

import (
	"context"
	"os"
)

// What SQLite adds to a database's path to name its side files.
const (
	journalSuffix = "-journal"
	walSuffix     = "-wal"
	shmSuffix     = "-shm"
)

var sideSuffixes = []string{journalSuffix, walSuffix, shmSuffix}

// A header is the start of a database file: https://sqlite.org/fileformat.html.
type header [100]byte

func (h header) usesLog() bool { return h[18] == 2 }

// readHeader goes through SQLite, which alone can close the file without dropping
// the locks of this process.
func readHeader(ctx context.Context, path string) (head header, ok bool) {
	pool, err := alone.connect(path)
	if err != nil {
		return head, false
	}
	defer func() { _ = pool.Close() }()
	var page []byte
	if err := pool.QueryRowContext(ctx, `SELECT data FROM sqlite_dbpage WHERE pgno = 1`).Scan(&page); err != nil {
		return head, false
	}
	return head, copy(head[:], page) == len(head)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
