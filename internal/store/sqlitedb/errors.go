package sqlitedb

import (
	"errors"
	"fmt"
	"strings"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

var (
	// ErrDamaged means that a file is not a sound database of the expected kind.
	ErrDamaged = errors.New("damaged")
	// ErrNewer means that a later release wrote the file.
	ErrNewer = errors.New("written by a newer version of sshgames")
	// ErrMoved means that a file was deleted or replaced while it was open.
	ErrMoved = errors.New("was deleted or replaced while it was in use")
)

// blame names the file in err, and marks err with ErrDamaged if SQLite found the
// file corrupt. A full disk, a lock or a faulty statement must not get a good file
// set aside.
func blame(path string, err error) error {
	if isCorrupt(err) && !errors.Is(err, ErrDamaged) {
		err = fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

func isCorrupt(err error) bool {
	c := primaryCode(err)
	// One spoilt field of the header has no code of its own.
	spoilt := c == sqlite3.SQLITE_ERROR && strings.Contains(err.Error(), "unsupported file format")
	return spoilt || c == sqlite3.SQLITE_CORRUPT || c == sqlite3.SQLITE_NOTADB
}

func isBusy(err error) bool { return primaryCode(err) == sqlite3.SQLITE_BUSY }

func primaryCode(err error) int { return code(err) & 0xff }

// code returns SQLite's extended result code, or 0 if err is not SQLite's.
func code(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code()
	}
	return 0
}

// notDamage keeps only the words of err, which is about some other database and
// must not be held against the one in hand.
func notDamage(doing string, err error) error { return errors.New(doing + ": " + err.Error()) }
