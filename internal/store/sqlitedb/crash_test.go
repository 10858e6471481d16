package sqlitedb

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAFileRecoversFromItsOwnSideFiles(t *testing.T) {
	for name, crashed := range crashes {
		t.Run(name, func(t *testing.T) {
			path := crashed(t)
			expectNotes(t, second, crash(t, path), "old last")
			if got := notesIn(t, open(t, second, path)); got != "old last" {
				t.Error(got)
			}
		})
	}
}

func TestACopyPutInPlaceAfterACrashIsNotSpoilt(t *testing.T) {
	path, backup := crashes["log"](t), filepath.Join(t.TempDir(), "backup.db")
	must(t, first.Copy(t.Context(), create(t, "good"), backup))
	must(t, copyBytes(backup, path))
	before := folderOf(t, path)
	expectNotes(t, first, path, "good")
	expectFolder(t, path, before)

	if got := notesIn(t, open(t, first, path)); got != "good" {
		t.Error(got)
	}
	if kept, _ := filepath.Glob(path + ".orphaned-*"); len(kept) != len(before)-1 {
		t.Errorf("side files kept: %v", kept)
	}
}

func TestReplaceLeavesTheOldOrTheNewAfterEveryStep(t *testing.T) {
	for name, crashed := range crashes {
		t.Run(name, func(t *testing.T) {
			path := crashed(t)
			steps := replacement(t.Context(), create(t, "new"), path, path+".kept")
			for i, step := range steps {
				must(t, step())
				want := "old last"
				if i == len(steps)-1 {
					want = "new"
				}
				// Plain SQLite knows nothing of strangers' side files.
				if got := notesIn(t, outsider(t, crash(t, path))); got != want {
					t.Errorf("after step %d: %q", i+1, got)
				}
			}
			expectNotes(t, first, path+".kept", "old last")
		})
	}
}

func TestReplaceKeepsADamagedFile(t *testing.T) {
	path := crashes["log"](t)
	must(t, os.WriteFile(path, []byte("precious"), 0o600))
	kept, err := Replace(t.Context(), create(t, "new"), path)
	must(t, err)
	expectNotes(t, first, path, "new")
	if !exists(kept) || hasSideFiles(path) {
		t.Errorf("kept as %q; side files: %v", kept, hasSideFiles(path))
	}
}
