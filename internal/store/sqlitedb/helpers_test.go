package sqlitedb

import (
	"context"
	"database/sql"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var (
	first  = Format{ApplicationID: 7, Migrations: []Migration{{SQL: `CREATE TABLE notes (text TEXT NOT NULL)`}}}
	second = then(Migration{SQL: `ALTER TABLE notes ADD COLUMN size INTEGER`, Func: func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `UPDATE notes SET size = length(text)`)
		return err
	}})
)

func then(m Migration) Format {
	return Format{ApplicationID: first.ApplicationID, Migrations: []Migration{first.Migrations[0], m}}
}

const addRows = `CREATE TABLE bulk AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT zeroblob(4000) AS b FROM n LIMIT `

const (
	// addBulk writes more than SQLite's cache holds.
	addBulk = addRows + `600`
	// addSome does the same more quickly, by shrinking the cache first.
	addSome = `PRAGMA cache_size = 5;` + addRows + `40`
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// create makes a database of the first format, in a folder of its own.
func create(t *testing.T, notes ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "notes.db")
	must(t, first.Create(t.Context(), path, func(tx *sql.Tx) error {
		return Each(t.Context(), tx, `INSERT INTO notes (text) VALUES (?)`, notes, func(note string) []any { return []any{note} })
	}))
	return path
}

func open(t *testing.T, f Format, path string) *DB {
	t.Helper()
	db, err := f.Open(t.Context(), path, Options{})
	must(t, err)
	t.Cleanup(func() { _ = db.Close() })
	return db
}

func exec(t *testing.T, db *DB, statement string, args ...any) error {
	return db.Update(t.Context(), func(tx *sql.Tx) error {
		_, err := tx.ExecContext(t.Context(), statement, args...)
		return err
	})
}

func add(t *testing.T, db *DB, note string) error {
	return exec(t, db, `INSERT INTO notes (text) VALUES (?)`, note)
}

func notesIn(t *testing.T, q Querier) string {
	t.Helper()
	notes, err := Select(t.Context(), q, func(note *string) []any { return []any{note} }, `SELECT text FROM notes ORDER BY rowid`)
	must(t, err)
	return strings.Join(notes, " ")
}

func expectNotes(t *testing.T, f Format, path, want string) {
	t.Helper()
	must(t, f.Inspect(t.Context(), path, func(tx *sql.Tx) error {
		t.Helper()
		if got := notesIn(t, tx); got != want {
			t.Errorf("%s holds %q, want %q", path, got, want)
		}
		return nil
	}))
}

// outsider connects as another program would.
func outsider(t *testing.T, path string, statements ...string) *sql.DB {
	t.Helper()
	pool := poolOfOne(path)
	t.Cleanup(func() { _ = pool.Close() })
	for _, statement := range statements {
		_, err := pool.Exec(statement)
		must(t, err)
	}
	return pool
}

// holdReader begins a long read.
func holdReader(t *testing.T, path string) *sql.DB {
	t.Helper()
	return outsider(t, path, `BEGIN`, `SELECT count(*) FROM notes`)
}

// folderOf returns the content of every file beside path, by name.
func folderOf(t *testing.T, path string) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(filepath.Dir(path))
	must(t, err)
	files := map[string]string{}
	for _, entry := range entries {
		content, err := os.ReadFile(filepath.Join(filepath.Dir(path), entry.Name()))
		must(t, err)
		files[entry.Name()] = string(content)
	}
	return files
}

func expectFolder(t *testing.T, path string, want map[string]string) {
	t.Helper()
	if got := folderOf(t, path); !maps.Equal(got, want) {
		t.Errorf("the files changed: %v, from %v", slices.Sorted(maps.Keys(got)), slices.Sorted(maps.Keys(want)))
	}
}

// crash returns a copy of the folder as kill -9 would leave it now.
func crash(t *testing.T, path string) string {
	t.Helper()
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS(filepath.Dir(path))))
	return filepath.Join(dir, filepath.Base(path))
}

// crashes leave a database that holds "old last" only with the help of its side files.
var crashes = map[string]func(*testing.T) string{
	"log": func(t *testing.T) string {
		path := create(t, "old")
		db := open(t, first, path)
		holdReader(t, path)
		must(t, add(t, db, "last"))
		return crash(t, path)
	},
	"journal with the header": func(t *testing.T) string {
		path := create(t, "old", "last")
		outsider(t, path, `PRAGMA user_version = 1`, `BEGIN`, `DELETE FROM notes`, addSome)
		return crash(t, path)
	},
	"journal without the header": func(t *testing.T) string {
		path := create(t, "old", "last")
		outsider(t, path, addSome, `BEGIN`, `UPDATE notes SET text = upper(text)`, `UPDATE bulk SET b = randomblob(4000)`)
		return crash(t, path)
	},
	"journal of a commit": func(t *testing.T) string {
		path := create(t, "old", "last")
		pool := outsider(t, path, `PRAGMA user_version = 1`, `BEGIN`, `DELETE FROM notes`, addSome)
		must(t, os.Link(path+journalSuffix, path+".kept"))
		_, err := pool.Exec(`COMMIT`)
		must(t, err)
		must(t, os.Rename(path+".kept", path+journalSuffix))
		return crash(t, path)
	},
}
