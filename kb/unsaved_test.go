package kb

import (
	"context"
	"log/slog"
	"path/filepath"
	"reflect"
	"testing"
	"time"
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
	if err := b.save(t.Context(), func(*rows) { during = b.Unsaved() }); err != nil {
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
			{"Is it like the " + played + "?", Yes},
		}})
		b.mu.Lock()
		defer b.mu.Unlock()
		b.k.rename(b.k.exactly(played), "wild "+played)
		b.k.addOtherName(played+"ling", b.k.exactly("wild "+played))
		r, err := b.k.planRemoval([]*animal{b.k.exactly(removed)}, func(*lesson) bool { return false })
		if err != nil {
			t.Fatal(err)
		}
		r.apply(func(step func(*knowledge)) { step(b.k) })
	}

	b.saving.Lock()
	defer b.saving.Unlock()
	change("cat", "owl")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := b.save(ctx, func(*rows) { change("pig", "elk") }); err == nil || b.Unsaved() != 2 {
		t.Fatalf("%d games are unsaved after the error %v", b.Unsaved(), err)
	}
	if err := b.save(t.Context(), nil); err != nil {
		t.Fatal(err)
	}
	if got, err := Read(path); err != nil || len(got.Evidence) != 2 || !reflect.DeepEqual(got, b.Snapshot()) {
		t.Errorf("%v:\n got %+v\nwant %+v", err, got, b.Snapshot())
	}
}
