package kb_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"sshgames/kb"
)

var oneDog = []kb.Step{{Animal: "dog"}}

func fixture(t *testing.T, name string) (path string, content []byte) {
	t.Helper()
	content, err := os.ReadFile(filepath.Join("testdata", name))
	must(t, err)
	path = tempPath(t)
	must(t, os.WriteFile(path, content, 0o600))
	return path, content
}

func TestMissingFileStartsFromDogWhateverWasLeftBehind(t *testing.T) {
	path := tempPath(t)
	for _, side := range []string{"-journal", "-wal", "-shm"} {
		must(t, os.WriteFile(path+side, bytes.Repeat([]byte("left behind "), 1000), 0o600))
	}
	b := open(t, path)
	if !strings.Contains(b.log.String(), "no existing database is available") || !reflect.DeepEqual(b.Snapshot().Tree, oneDog) {
		t.Errorf("log %q, tree %v", b.log, b.Snapshot().Tree)
	}
	if kept, _ := filepath.Glob(path + ".orphaned-*"); len(kept) != 3 {
		t.Errorf("side files kept: %v", kept)
	}
}

func TestAfterCloseTheOneFileHoldsEverything(t *testing.T) {
	b := open(t, tempPath(t))
	must(t, b.teach("cat", "Does it purr?"))
	b.Record(kb.Outcome{Won: true, Animal: "Cat", Answers: []kb.Answer{{Question: "does it purr", Reply: kb.Yes}}})
	b = b.reopen()
	must(t, b.Close())
	if files, _ := os.ReadDir(filepath.Dir(b.path)); len(files) != 1 {
		t.Errorf("files: %v", files)
	}
	if want := []kb.Evidence{{Animal: "cat", Question: "Does it purr?", Yes: 1}}; !reflect.DeepEqual(b.Snapshot().Evidence, want) {
		t.Errorf("evidence: %v", b.Snapshot().Evidence)
	}
}

func TestDamagedFilesAreMovedAsideWhole(t *testing.T) {
	damaged, _ := filepath.Glob("testdata/damaged-*.db")
	if len(damaged) == 0 {
		t.Fatal("no fixtures")
	}
	for _, name := range damaged {
		t.Run(filepath.Base(name), func(t *testing.T) {
			path, content := fixture(t, filepath.Base(name))
			if _, err := kb.Read(t.Context(), path); !errors.Is(err, kb.ErrDamaged) {
				t.Errorf("Read: %v", err)
			}
			b := open(t, path)
			aside, _ := filepath.Glob(path + ".damaged-*")
			if len(aside) != 1 || !strings.Contains(b.log.String(), aside[0]) {
				t.Fatalf("moved to %v; log %q", aside, b.log)
			}
			if kept, _ := os.ReadFile(aside[0]); !bytes.Equal(kept, content) || !reflect.DeepEqual(b.Snapshot().Tree, oneDog) {
				t.Error("want the file unchanged, and a tree of one dog")
			}
		})
	}
}

func TestNewerFormatIsRefusedUntouched(t *testing.T) {
	path, content := fixture(t, "newer.db")
	if _, err := kb.Open(path, kb.Options{}); !errors.Is(err, kb.ErrNewer) {
		t.Errorf("got %v", err)
	}
	files, _ := os.ReadDir(filepath.Dir(path))
	if now, _ := os.ReadFile(path); !bytes.Equal(now, content) || len(files) != 1 {
		t.Errorf("the file changed, or others appeared: %v", files)
	}
}

func TestEveryFormatOpensWhole(t *testing.T) {
	v1 := kb.Snapshot{
		Tree: []kb.Step{{Question: "Does it purr?"}, {Animal: "cat"}, {Animal: "dog"}},
		Lessons: []kb.Lesson{{Animal: "cat", Rival: "dog", Question: "Does it purr?", Yes: true,
			Teacher: kb.Teacher{ID: "p1", Name: "teacher"}, At: when, NewAnimal: true, NewQuestion: true}},
	}
	v2 := v1
	v2.Games, v2.Won = 4, 3
	v2.Animals = []kb.Animal{{Name: "cat", Games: 4, Guessed: 3}}
	v2.Evidence = []kb.Evidence{{Animal: "cat", Question: "Does it purr?", Yes: 3, No: 1}}
	for name, want := range map[string]kb.Snapshot{"format-1.db": v1, "format-2.db": v2} {
		path, content := fixture(t, name)
		read, err := kb.Read(t.Context(), path)
		if now, _ := os.ReadFile(path); err != nil || !reflect.DeepEqual(read, want) || !bytes.Equal(now, content) {
			t.Errorf("Read(%s) = %+v, %v, or it changed the file", name, read, err)
		}
		b := open(t, path)
		if got := b.Snapshot(); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %+v", name, got)
		}
		must(t, b.teach("wolf", "Is it wild?"))
		b.Record(kb.Outcome{Animal: "wolf"})
		b.reopen()
	}
}
