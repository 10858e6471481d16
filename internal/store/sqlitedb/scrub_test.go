package sqlitedb

import (
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func expectNoSecret(t *testing.T, path string) {
	t.Helper()
	const text = "secret"
	for name, content := range folderOf(t, path) {
		if strings.Contains(content, text) && !strings.Contains(name, ".before-upgrade-") {
			t.Errorf("%s holds %q", name, text)
		}
	}
}

func TestScrubLeavesDeletedTextInNoFile(t *testing.T) {
	path := create(t, "kept", "an old secret")
	db := open(t, first, path)
	must(t, add(t, db, strings.Repeat("a long secret", 1000)))
	err := exec(t, db, `DELETE FROM notes WHERE text LIKE '%secret'`)
	must(t, err)
	must(t, db.Scrub(t.Context()))
	expectNoSecret(t, path)
	must(t, add(t, db, "later"))
	expectNotes(t, first, path, "kept later")
}

func TestAnUpgradeLeavesNoDeletedText(t *testing.T) {
	path := create(t, "kept", strings.Repeat("secret", 5000))
	must(t, outsider(t, path, `DELETE FROM notes WHERE rowid = 2`).Close())
	open(t, second, path)
	expectNoSecret(t, path)
}

func TestScrubFindsCopiesOfRowsThatMovedAndHarmsNoOthers(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	notes := make([]string, 8000)
	for i := range notes {
		notes[i] = fmt.Sprint(random.Uint32(), []string{"public", "secret"}[i%2], strings.Repeat("x", random.IntN(150)))
	}
	// Its overflow pages are full of the byte that begins a leaf.
	notes = append(notes, strings.Repeat("\r", 20000))
	path := create(t)
	db := open(t, first, path)
	must(t, db.Update(t.Context(), func(tx *sql.Tx) error {
		_, err := tx.Exec(`CREATE INDEX by_text ON notes (text)`)
		return errors.Join(err, Each(t.Context(), tx, `INSERT INTO notes VALUES (?)`, notes, func(note string) []any { return []any{note} }))
	}))
	err := exec(t, db, `DELETE FROM notes WHERE text LIKE '%secret%'`)
	must(t, err)
	if file := folderOf(t, path)["notes.db"]; !strings.Contains(file, "secret") || len(file) < pagesAtOnce*4096 {
		t.Fatal("the file is too small, or has nothing to scrub")
	}
	must(t, db.Scrub(t.Context()))
	expectNoSecret(t, path)
	expectNotes(t, first, path, strings.Join(slices.DeleteFunc(notes, func(note string) bool { return strings.Contains(note, "secret") }), " "))
}

func TestScrubFailsWhileAReaderKeepsTheText(t *testing.T) {
	t.Parallel()
	path := create(t, "secret")
	db := open(t, first, path)
	reader := holdReader(t, path)
	err := exec(t, db, `DELETE FROM notes`)
	must(t, err)
	if db.Scrub(t.Context()) == nil {
		t.Error("the reader held nothing up")
	}
	must(t, errors.Join(reader.Close(), db.Scrub(t.Context())))
	expectNoSecret(t, path)
}
