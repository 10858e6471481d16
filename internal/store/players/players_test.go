package players

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"sshgames/internal/store/sqlitedb"
)

var monday = time.Date(2026, 12, 28, 0, 0, 0, 0, time.UTC)

// The keys of the games.
const Quick, Scorecard, Riddle, Daily, DailyRiddle = "quick", "scorecard", "riddle", "daily", "daily-riddle"

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func exec(t *testing.T, db *sqlitedb.DB, statement string, args ...any) error {
	return db.Update(t.Context(), steps(t.Context(), func(tx *tx) { tx.do(statement, args...) }))
}

func open(tb testing.TB, content []byte) *Store {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "players.db")
	if content != nil {
		must(tb, os.WriteFile(path, content, 0o600))
	}
	s, err := Open(tb.Context(), path, Options{})
	must(tb, err)
	tb.Cleanup(func() { _ = s.Close() })
	return s
}

func TestManyKeysWithOneUserNameGetDifferentNames(t *testing.T) {
	s := open(t, nil)
	all := make([]Player, 100)
	var wg sync.WaitGroup
	for i := range all {
		wg.Go(func() {
			var err error
			if all[i], err = s.Register(t.Context(), fmt.Sprint("key", i/2), "a-very-long-user-name"); err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
	names := map[string]bool{}
	for i, p := range all {
		if names[p.Name] = true; p != all[i^1] || len(p.Name) > 16 {
			t.Errorf("one key gave %v and %v", p, all[i^1])
		}
	}
	if len(names) != 50 {
		t.Errorf("%d names", len(names))
	}
}

func TestRename(t *testing.T) {
	s := open(t, nil)
	_, _ = s.Register(t.Context(), "key1", "alice")
	bob, _ := s.Register(t.Context(), "key2", "bob")
	for name, want := range map[string]error{
		"AIice": ErrNameTaken, "álice": ErrNameTaken, "Admin2": ErrBadName, "ѕerver": ErrBadName, "Guest": ErrBadName,
		"Bot 1": ErrBadName, "": ErrBadName, "-x": ErrBadName, "BOB": nil, "Дима": nil,
	} {
		if _, err := s.Rename(t.Context(), bob.ID, name); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", name, err, want)
		}
	}
}

func TestBoards(t *testing.T) {
	s := open(t, nil)
	a, _ := s.Register(t.Context(), "key1", "a")
	b, _ := s.Register(t.Context(), "key2", "b")
	for _, g := range []struct {
		at      time.Time
		results []Result
		record  int
	}{
		{monday.Add(-time.Second), []Result{{PlayerID: a.ID, Score: 20, Won: true, Ranked: true}, {PlayerID: b.ID, Score: 5, Won: false, Ranked: true}}, 20},
		{monday, []Result{{PlayerID: a.ID, Score: 9, Won: false, Ranked: true}, {PlayerID: b.ID, Score: 30, Won: true, Ranked: false}}, 0},
		{monday.AddDate(0, 0, 6), []Result{{PlayerID: a.ID, Score: 8, Won: true, Ranked: true}, {PlayerID: b.ID, Score: 9, Won: true, Ranked: true}}, 0},
	} {
		expect(t, recordOf(t, s, Game{Key: Quick, Scored: true, Results: g.results, At: g.at}), g.record)
	}
	week, start := Week(monday.AddDate(0, 0, 6)) // in the next year
	check := func(board Board, period Period, want ...Rank) {
		t.Helper()
		if got, err := s.Top(t.Context(), board, period, 10); err != nil || !slices.Equal(got, want) || start != monday {
			t.Errorf("%s in %d: %v, %v", board, period, got, err)
		}
	}
	check(Quick, AllTime, Rank{"a", 20}, Rank{"b", 9})
	check(Quick, week, Rank{"a", 9}, Rank{"b", 9})
	check(Wins, AllTime, Rank{"a", 2}, Rank{"b", 1})
	must(t, s.AddBan(t.Context(), Ban{Target: a.ID}))
	check(Wins, week, Rank{"b", 1})
}

func TestEveryFormatOpensWhole(t *testing.T) {
	for _, name := range []string{"format-1.db", "format-2.db", "format-3.db"} {
		t.Run(name, func(t *testing.T) { expectFixtureRecords(t, open(t, fixture(t, name))) })
	}
}

func expectFixtureRecords(t *testing.T, s *Store) {
	t.Helper()
	p, _ := s.ByKey(t.Context(), "SHA256:one")
	top, _ := s.Top(t.Context(), Quick, AllTime, 9)
	reports, _ := s.Reports(t.Context(), 9)
	bans, _ := s.Bans(t.Context())
	actions, _ := s.Actions(t.Context(), 9)
	const want = "{p1 first false} [{first 12}] [{1 2026-12-28 00:00:00 +0000 UTC first animal cat  }] " +
		"[{192.0.2.0/24 192.0.2.0/24 2026-12-28 00:00:00 +0000 UTC spam 0001-01-01 00:00:00 +0000 UTC}] [{2026-12-28 00:00:00 +0000 UTC first ban 192.0.2.0/24}]"
	if got := fmt.Sprint(p, top, reports, bans, actions); got != want {
		t.Error(got)
	}
}

// BenchmarkTop reads all six boards, from a million games by 50,000 players.
func BenchmarkTop(b *testing.B) {
	const players, games = 50_000, 1_000_000
	s, rng := open(b, nil), rand.New(rand.NewPCG(1, 1))
	must(b, s.update(b.Context(), func(tx *tx) {
		tx.do(`WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n LIMIT ?)
			INSERT INTO players (id, name, skeleton) SELECT i, i, i FROM n`, players)
		for batch := range 100 {
			results := make([]Result, games/100)
			for i := range results {
				results[i] = Result{PlayerID: fmt.Sprint(rng.IntN(players)), Score: rng.IntN(300), Won: rng.IntN(3) == 0, Ranked: true}
			}
			rank(tx, Game{Key: []string{Quick, Scorecard}[batch%2], Results: results, At: monday.AddDate(0, 0, -batch)})
		}
	}))
	week, _ := Week(monday)
	for b.Loop() {
		for i, board := range []Board{Quick, Scorecard, Wins, Quick, Scorecard, Wins} {
			if top, err := s.Top(b.Context(), board, []Period{week, AllTime}[i/3], 10); err != nil || len(top) == 0 && board != Scorecard {
				b.Fatal(top, err)
			}
		}
	}
}
