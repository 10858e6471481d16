package kb

import (
	"log/slog"
	"path/filepath"
	"testing"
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
