package kb

import (
	"context"
	"errors"
	"log/slog"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"sshgames/kb/dbfile"
	"sshgames/kb/edit"
)

func TestAGameIsUnsavedUntilItsCommitHasEnded(t *testing.T) {
	b, err := Open(filepath.Join(t.TempDir(), "animal.db"), Options{Log: slog.New(slog.DiscardHandler)})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = b.Close() }()
	b.saving.Lock()
	defer b.saving.Unlock()
	b.Record(Outcome{Animal: "dog"})
	var during int
	if err := b.save(t.Context(), func(*dbfile.Rows) { during = b.Unsaved() }); err != nil {
		t.Fatal(err)
	}
	if after := b.Unsaved(); during != 1 || after != 0 {
		t.Errorf("%d games were unsaved during the commit, and %d after it", during, after)
	}
}

// The first change of each pair is in the commit that fails, and the second comes while
// that is under way. Together they touch every table.
func TestAFailedCommitLosesNothingFromBeforeOrDuringIt(t *testing.T) {
	path := filepath.Join(t.TempDir(), "animal.db")
	b, err := Open(path, Options{Log: slog.New(slog.DiscardHandler), Seed: func() (s Snapshot, err error) {
		for _, name := range []string{"cat", "owl", "pig", "elk"} {
			question := "Is it like the " + name + "?"
			s.Tree = append(s.Tree, Step{Question: question}, Step{Animal: name})
			s.Lessons = append(s.Lessons, Lesson{Animal: name, Rival: "dog", Question: question, Yes: true, NewQuestion: true})
		}
		s.Tree = append(s.Tree, Step{Animal: "dog"})
		return s, nil
	}})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = b.Close() }()
	change := func(played, removed string) {
		b.Record(Outcome{Won: true, Animal: played, Owner: Owner{ID: played}, At: time.Now(), Answers: []Answer{
			{Question: "Is it like the " + played + "?", Reply: Yes},
		}})
		b.mu.Lock()
		defer b.mu.Unlock()
		e := edit.Editor{Knowledge: b.k, Model: b.model}
		if err := errors.Join(e.RenameAnimal(played, "wild "+played), e.AddName(played+"ling", "wild "+played), e.RemoveAnimal(removed)); err != nil {
			t.Fatal(err)
		}
	}

	b.saving.Lock()
	defer b.saving.Unlock()
	change("cat", "owl")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := b.save(ctx, func(*dbfile.Rows) { change("pig", "elk") }); err == nil || b.Unsaved() != 2 {
		t.Fatalf("%d games are unsaved after the error %v", b.Unsaved(), err)
	}
	if err := b.save(t.Context(), nil); err != nil {
		t.Fatal(err)
	}
	if got, err := Read(t.Context(), path); err != nil || len(got.Evidence) != 2 || !reflect.DeepEqual(got, b.Snapshot()) {
		t.Errorf("%v:\n got %+v\nwant %+v", err, got, b.Snapshot())
	}
}
