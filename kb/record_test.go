package kb

import (
	"log/slog"
	"path/filepath"
	"runtime"
	"sync"
	"testing"
)

func openDog(t *testing.T) *Base {
	t.Helper()
	b, err := Open(filepath.Join(t.TempDir(), "animal.db"), Options{Log: slog.New(slog.DiscardHandler)})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = b.Close() })
	return b
}

func TestGamesThatEndTogetherAreAllCountedBeforeAnyReturns(t *testing.T) {
	const players = 50
	b := openDog(t)
	var wg sync.WaitGroup
	b.finished.counting.Lock()
	for range players {
		wg.Go(func() {
			b.Record(Outcome{Won: true, Animal: "dog"})
			if games := b.Stats().Games; games != players {
				t.Errorf("a player saw %d games, want %d", games, players)
			}
		})
	}
	for waiting := 0; waiting < players; runtime.Gosched() {
		b.finished.mu.Lock()
		waiting = len(b.finished.waiting)
		b.finished.mu.Unlock()
	}
	b.finished.counting.Unlock()
	wg.Wait()
}
