package players

import (
	"errors"
	"fmt"
	"testing"
)

func link(t *testing.T, s *Store, joiner, inviter Holder) Holder {
	t.Helper()
	_, err := s.Link(t.Context(), joiner, inviter, monday)
	must(t, err)
	return Holder{inviter.PlayerID, joiner.Fingerprint}
}

func TestForgettingLeavesNothingOfTheRecord(t *testing.T) {
	s := open(t, nil)
	a, b := register(t, s, "a"), register(t, s, "b")
	r := Result{PlayerID: a.PlayerID, Score: 200, Ranked: true, Accuracy: 90, Animal: "owl", Detail: []byte("moves")}
	duel := Game{Board: Scorecard, At: monday, Results: []Result{r, scored(b, 100)}}
	save(t, s, daily(Daily, 0, r), duel)
	must(t, errors.Join(s.Forget(t.Context(), a, monday), s.Forget(t.Context(), b, monday)))
	// These were on their way.
	save(t, s, duel, daily(Daily, 0, r))
	must(t, s.Collect(t.Context(), []Find{{a.PlayerID, "cat", monday}}))

	for _, table := range append([]string{"players", "attempts WHERE score OR merit OR detail IS NOT NULL"}, recordTables...) {
		if n := count(t, s, table); n > 0 {
			t.Errorf("%d rows in %s", n, table)
		}
	}
}

func TestAKeyGetsOneRankedAttemptWhoeverItBecomes(t *testing.T) {
	for name, change := range map[string]func(t *testing.T, s *Store, a Holder) Holder{
		"forgotten twice": func(t *testing.T, s *Store, a Holder) Holder {
			must(t, s.Forget(t.Context(), a, monday))
			must(t, s.Forget(t.Context(), register(t, s, "a"), monday))
			return register(t, s, "a")
		},
		"unlinked": func(t *testing.T, s *Store, a Holder) Holder {
			must(t, s.Unlink(t.Context(), link(t, s, register(t, s, "b"), a), a.Fingerprint, monday))
			return register(t, s, "a")
		},
		"linked": func(t *testing.T, s *Store, a Holder) Holder { return link(t, s, a, register(t, s, "b")) },
	} {
		for _, storedLate := range []bool{false, true} {
			t.Run(fmt.Sprint(name, storedLate), func(t *testing.T) {
				s := open(t, nil)
				a := register(t, s, "a")
				peek := daily(Daily, 0, scored(a, 0))
				peek.Unfinished = true
				if !storedLate {
					save(t, s, peek)
				}
				again := change(t, s, a)
				if storedLate {
					save(t, s, peek)
				}
				expect(t, attempt(t, s, again, 0), Attempt{Unranked: true})
				save(t, s, daily(Daily, 0, scored(again, 400)), daily(Daily, 1, scored(again, 150)))
				expectRanks(t)(s.TopOfDay(t.Context(), Daily, Day(monday), 9))
				if best, err := s.Top(t.Context(), Scorecard, AllTime, 9); err != nil || len(best) != 1 || best[0].Value != 150 {
					t.Errorf("best %v, %v", best, err)
				}
			})
		}
	}
}

func TestLinkingAFreshKeyCostsNoAttempt(t *testing.T) {
	s := open(t, nil)
	a := link(t, s, register(t, s, "b"), register(t, s, "a"))
	expect(t, attempt(t, s, a, 0), Attempt{})
}

func TestNoChangeOfKeysShedsABan(t *testing.T) {
	s, ctx := open(t, nil), t.Context()
	a, clean := register(t, s, "a"), register(t, s, "clean")
	second := link(t, s, register(t, s, "b"), a)
	must(t, s.AddBan(ctx, Ban{Target: a.PlayerID}))
	_, leaving := s.Link(ctx, second, clean, monday)
	_, joining := s.Link(ctx, clean, a, monday)
	for _, err := range []error{leaving, joining, s.Unlink(ctx, a, second.Fingerprint, monday), s.Forget(ctx, second, monday)} {
		if !errors.Is(err, ErrBanned) {
			t.Errorf("got %v", err)
		}
	}
}

func TestAnUnlinkedKeyCanChangeNothing(t *testing.T) {
	s, ctx := open(t, nil), t.Context()
	a := register(t, s, "a")
	stolen := link(t, s, register(t, s, "b"), a)
	must(t, s.Unlink(ctx, a, stolen.Fingerprint, monday))
	_, inviting := s.Link(ctx, register(t, s, "c"), stolen, monday)
	for _, err := range []error{inviting, s.Unlink(ctx, stolen, a.Fingerprint, monday), s.Forget(ctx, stolen, monday)} {
		if !errors.Is(err, ErrNotTheirs) {
			t.Errorf("got %v", err)
		}
	}
}

func TestAPlayerHasFewKeys(t *testing.T) {
	s := open(t, nil)
	a := register(t, s, "a")
	for i := range MaxKeys - 1 {
		link(t, s, register(t, s, fmt.Sprint("k", i)), a)
	}
	if _, err := s.Link(t.Context(), register(t, s, "more"), a, monday); !errors.As(err, new(Refusal)) {
		t.Errorf("got %v", err)
	}
}
