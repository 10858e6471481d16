package sqlitedb

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

func TestAnUpgradeKeepsTheOldVersionBesideTheFile(t *testing.T) {
	path := create(t, "one", "three")
	sizes, err := Select(t.Context(), open(t, second, path), func(n *int) []any { return []any{n} }, `SELECT size FROM notes`)
	if err != nil || fmt.Sprint(sizes) != "[3 5]" {
		t.Errorf("%v, %v", sizes, err)
	}
	backups, _ := filepath.Glob(path + ".before-upgrade-*")
	if len(backups) != 1 {
		t.Fatal(backups)
	}
	expectNotes(t, first, backups[0], "one three")
}

func TestARefusedFileIsUnchangedAndOnlyCorruptionIsDamage(t *testing.T) {
	fail := func(err error) func(*sql.Tx) error { return func(*sql.Tx) error { return err } }
	for name, c := range map[string]struct {
		spoil   string
		format  Format
		opts    Options
		want    string
		damaged bool
	}{
		"faulty migration": {format: then(Migration{SQL: addBulk + `; SELECT * FROM nowhere`}), want: "cannot upgrade to format 2"},
		"failed function":  {format: then(Migration{Func: func(context.Context, *sql.Tx) error { return errors.New("oops") }}), want: "oops"},
		"failed backup":    {format: second, opts: Options{Backup: func(context.Context) error { return ErrDamaged }}, want: "cannot take a backup"},
		"faulty query": {format: first, want: "destination", opts: Options{Load: func(tx *sql.Tx) error {
			_, err := Select(t.Context(), tx, func(*int) []any { return nil }, `SELECT text FROM notes`)
			return err
		}}},
		"newer":          {spoil: `PRAGMA user_version = 9`, format: second, want: "newer version"},
		"missing table":  {spoil: `DROP TABLE notes`, format: second, want: "lacks notes.text", damaged: true},
		"missing column": {spoil: `ALTER TABLE notes RENAME text TO words`, format: first, want: "lacks notes.text", damaged: true},
		"bad rows":       {format: first, opts: Options{Load: fail(ErrDamaged)}, damaged: true},
		"bad old rows":   {format: then(Migration{SQL: addBulk}), opts: Options{Load: fail(ErrDamaged)}, damaged: true},
	} {
		for _, mode := range []string{"DELETE", "WAL"} {
			t.Run(name+" "+mode, func(t *testing.T) {
				path := create(t, "one")
				must(t, outsider(t, path, `PRAGMA journal_mode = `+mode+`;`+c.spoil).Close())
				before := folderOf(t, path)
				_, err := c.format.Open(t.Context(), path, c.opts)
				if err == nil || !strings.Contains(err.Error(), c.want) || errors.Is(err, ErrDamaged) != c.damaged {
					t.Errorf("got %v", err)
				}
				expectFolder(t, path, before)
			})
		}
	}
}

func TestInspectingAnyVersionWritesNowhere(t *testing.T) {
	for _, mode := range []string{"DELETE", "WAL"} {
		path := create(t, "one")
		must(t, outsider(t, path, `PRAGMA journal_mode = `+mode).Close())
		t.Setenv("TMPDIR", filepath.Join(path, "nowhere"))
		before := folderOf(t, path)
		expectNotes(t, first, path, "one")
		must(t, second.Inspect(t.Context(), path, func(tx *sql.Tx) error {
			return tx.QueryRow(`SELECT size FROM notes WHERE size = 3`).Scan(new(int))
		}))
		expectFolder(t, path, before)
	}
}
