package sqlitedb

import (
	"context"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"testing"
)

// withoutSideFiles returns a copy of the one file.
func withoutSideFiles(t *testing.T, path string) string {
	t.Helper()
	lone := filepath.Join(t.TempDir(), "lone.db")
	must(t, copyBytes(path, lone))
	return lone
}

func TestTheFileAloneHoldsEveryCommit(t *testing.T) {
	path := create(t)
	db := open(t, first, path)
	must(t, add(t, db, "one"))
	expectNotes(t, first, withoutSideFiles(t, path), "one")
}

func TestReadersRefuseNoWrite(t *testing.T) {
	path := create(t, "one")
	db := open(t, first, path)
	write := func(note string) func(*sql.Tx) error {
		return func(tx *sql.Tx) error {
			before := notesIn(t, tx)
			must(t, add(t, db, note))
			if after := notesIn(t, tx); after != before {
				t.Errorf("a reader saw %q and then %q", before, after)
			}
			return nil
		}
	}
	must(t, db.View(t.Context(), write("two")))
	must(t, first.Inspect(t.Context(), path, write("three")))
	expectNotes(t, first, path, "one two three")
}

func TestCopyDuringAWriteHasTheLastCommitAndIsAtRest(t *testing.T) {
	path, backup := create(t, "one"), filepath.Join(t.TempDir(), "backup.db")
	must(t, open(t, first, path).Update(t.Context(), func(tx *sql.Tx) error {
		_, err := tx.Exec(`DELETE FROM notes;` + addBulk)
		return errors.Join(err, first.Copy(t.Context(), path, backup))
	}))
	expectNotes(t, first, backup, "one")
	expectAtRest(t, backup)
}

func expectAtRest(t *testing.T, path string) {
	t.Helper()
	if version := readVersion(t.Context(), path); version != rollbackVersion || len(folderOf(t, path)) != 1 {
		t.Errorf("want one file in rollback mode; got %d, and version %d", len(folderOf(t, path)), version)
	}
}

func TestWhatAReaderHeldUpReachesTheFileWithTheNextCommit(t *testing.T) {
	path := create(t)
	db := open(t, first, path)
	reader := holdReader(t, path)
	must(t, errors.Join(add(t, db, "one"), reader.Close(), add(t, db, "two")))
	expectNotes(t, first, withoutSideFiles(t, path), "one two")
}

func TestTheLogStaysSmallInAStreamOfCommits(t *testing.T) {
	path := create(t)
	db := open(t, first, path)
	const commits, page = 40, 4096
	for range commits {
		must(t, add(t, db, "note"))
	}
	log, err := os.Stat(path + walSuffix)
	must(t, err)
	if log.Size() > commits*page/4 {
		t.Errorf("the log has %d bytes", log.Size())
	}
}

func TestCloseLeavesOneFileAtRest(t *testing.T) {
	path := create(t)
	db := open(t, first, path)
	must(t, add(t, db, "one"))
	notesIn(t, db)
	must(t, errors.Join(db.Close(), db.Close()))
	expectAtRest(t, path)
	if add(t, db, "two") == nil {
		t.Error("a closed database took a write")
	}
}

func TestCloseBesideAReaderLosesNothing(t *testing.T) {
	path := create(t)
	db := open(t, first, path)
	holdReader(t, path)
	must(t, errors.Join(add(t, db, "one"), db.Close()))
	expectNotes(t, first, path, "one")
}

func TestOpenBesideAReaderStartsTheLogLater(t *testing.T) {
	t.Parallel()
	path := create(t)
	early := holdReader(t, path)
	db := open(t, first, path)
	must(t, errors.Join(early.Close(), add(t, db, "one")))
	holdReader(t, path)
	must(t, add(t, db, "two"))
}

func TestACommitToAFileThatHasGoneIsRefused(t *testing.T) {
	for name, disturb := range map[string]func(path, other string) error{
		"deleted":     func(path, _ string) error { return os.Remove(path) },
		"log deleted": func(path, _ string) error { return os.Remove(path + walSuffix) },
		"renamed on":  func(path, other string) error { return os.Rename(other, path) },
		"copied on":   func(path, other string) error { return copyBytes(other, path) },
	} {
		t.Run(name, func(t *testing.T) {
			path := create(t)
			db := open(t, first, path)
			must(t, errors.Join(add(t, db, "one"), disturb(path, create(t, "other"))))
			if err := add(t, db, "two"); !errors.Is(err, ErrMoved) {
				t.Errorf("got %v", err)
			}
			must(t, db.Close())
			if name == "renamed on" || name == "copied on" {
				expectNotes(t, first, path, "other")
			}
		})
	}
}

func TestACancelledWriteChangesNothingAndTheNextSucceeds(t *testing.T) {
	db := open(t, first, create(t, "one"))
	ctx, cancel := context.WithCancel(t.Context())
	err := db.Update(ctx, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `DELETE FROM notes`)
		cancel()
		return err
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	must(t, add(t, db, "two"))
	if got := notesIn(t, db); got != "one two" {
		t.Error(got)
	}
}

func TestAKeptStatementOutlivesItsFailureAndAChangeOfSchema(t *testing.T) {
	db := open(t, first, create(t))
	must(t, add(t, db, "one"))
	err := exec(t, db, `CREATE UNIQUE INDEX once ON notes (text)`)
	must(t, err)
	if err := add(t, db, "one"); err == nil {
		t.Errorf("got %v", err)
	}
	must(t, add(t, db, "two"))
	enough := errors.New("enough")
	for _, want := range []string{"one", "two", "one"} {
		var got string
		err := Scan(t.Context(), db, func(*int) []any { return []any{&got} }, func(int) error { return enough },
			`SELECT text FROM notes WHERE text >= ? ORDER BY text`, want)
		if !errors.Is(err, enough) || got != want {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	}
}
