package players

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func openAt(t *testing.T, dir string) *Store {
	t.Helper()
	s, err := Open(t.Context(), filepath.Join(dir, "players.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func TestAGameTakesLittleRoom(t *testing.T) {
	dir := t.TempDir()
	s := openAt(t, dir)
	p, err := s.Register(t.Context(), "key", "ann")
	if err != nil {
		t.Fatal(err)
	}
	sizeAfter := func(batches int) (size int64) {
		for i := range batches {
			game := Game{Board: Quick, At: time.Now(), Results: []Result{{PlayerID: p.ID, Score: i, Ranked: true}}}
			if _, err := s.Save(t.Context(), Batch{Games: []Game{game, game, game, game, game, game, game, game, game, game}}); err != nil {
				t.Fatal(err)
			}
		}
		// Closing folds in the log, whose size depends on the pace of commits.
		if err := s.Close(); err != nil {
			t.Fatal(err)
		}
		defer func() { s = openAt(t, dir) }()
		files, _ := os.ReadDir(dir)
		for _, file := range files {
			info, err := file.Info()
			if err != nil {
				t.Fatal(err)
			}
			size += info.Size()
		}
		return size
	}
	if before, after := sizeAfter(10), sizeAfter(100); after-before > 1000*150 {
		t.Errorf("1,000 games grew the folder from %d to %d bytes", before, after)
	}
}

func TestOnlyTheNewestReportsAreKept(t *testing.T) {
	s, ctx := openAt(t, t.TempDir()), t.Context()
	_, err := s.db.Exec(ctx, `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
		INSERT INTO reports (at, reporter_id, kind, text) SELECT 0, 'ann', 'animal', i FROM n`, maxReports)
	if err != nil {
		t.Fatal(err)
	}
	if err := s.AddReport(ctx, "bob", Report{Kind: "animal", Text: "newest"}); err != nil {
		t.Fatal(err)
	}
	reports, err := s.Reports(ctx, 2*maxReports)
	if err != nil {
		t.Fatal(err)
	}
	got := fmt.Sprint(len(reports), " from ", reports[0].Text, " to ", reports[len(reports)-1].Text)
	if want := fmt.Sprint(maxReports, " from newest to 2"); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
