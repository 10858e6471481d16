package riddle

import (
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sshgames/kb"
	"sshgames/kb/starter"
)

func TestWordsAreReadAsMeant(t *testing.T) {
	animals, err := kb.Open(filepath.Join(t.TempDir(), "animal.db"), kb.Options{Seed: starter.Snapshot, Log: slog.New(slog.DiscardHandler)})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = animals.Close() })
	phrasings, err := os.ReadFile("testdata/phrasings.txt")
	if err != nil {
		t.Fatal(err)
	}
	speaker := vocabulary{animals.Glossary(), animals}
	for _, line := range strings.Split(strings.TrimSpace(string(phrasings)), "\n")[1:] {
		typed, want, _ := strings.Cut(line, " = ")
		reading, played := speaker.read(typed), "-"
		if reading.Sure {
			played = reading.Choices[0].String()
		}
		if !strings.Contains(played, want) || want == "-" && reading.Sure {
			t.Errorf("%q plays %q, want %q; it lists %q", typed, played, want, reading.Choices)
		}
	}
}
