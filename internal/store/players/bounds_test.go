package players

import (
	"fmt"
	"path/filepath"
	"testing"
)

func openAt(t *testing.T, dir string) *Store {
	t.Helper()
	s, err := Open(t.Context(), filepath.Join(dir, "players.db"), Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func TestOnlyTheNewestReportsAreKept(t *testing.T) {
	s, ctx := openAt(t, t.TempDir()), t.Context()
	err := exec(t, s.db, `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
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
