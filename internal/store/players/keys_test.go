package players

import (
	"errors"
	"fmt"
	"testing"
)

func link(t *testing.T, s *Store, joiner, inviter Holder) Holder {
	t.Helper()
	must(t, s.Link(t.Context(), joiner, inviter, monday))
	return Holder{inviter.PlayerID, joiner.Fingerprint}
}

func TestForgettingLeavesNothingOfTheRecord(t *testing.T) {
	s := open(t, nil)
	a, b := register(t, s, "a"), register(t, s, "b")
	r := Result{PlayerID: a.PlayerID, Score: 200, Ranked: true, Accuracy: 90, Animal: "owl", Detail: []byte("moves")}
	duel := played(Scorecard, r, scored(b, 100))
	save(t, s, daily(Daily, 0, r), duel)
	must(t, errors.Join(s.Forget(t.Context(), a), s.Forget(t.Context(), b)))
	// These were on their way.
	save(t, s, duel, daily(Daily, 0, r))
	keep(t, s, Checkpoint{Slot: OwnSlot(a.PlayerID, Scorecard), Data: []byte("half")})
	must(t, s.Collect(t.Context(), []Find{{a.PlayerID, "cat", monday}}))

	for _, table := range append([]string{"players"}, recordTables...) {
		if n := count(t, s, table); n > 0 {
			t.Errorf("%d rows in %s", n, table)
		}
	}
}

func TestNoChangeOfKeysShedsABan(t *testing.T) {
	s, ctx := open(t, nil), t.Context()
	a, clean := register(t, s, "a"), register(t, s, "clean")
	second := link(t, s, register(t, s, "b"), a)
	must(t, s.AddBan(ctx, Ban{Target: a.PlayerID}))
	leaving := s.Link(ctx, second, clean, monday)
	joining := s.Link(ctx, clean, a, monday)
	for _, err := range []error{leaving, joining, s.Unlink(ctx, a, second.Fingerprint), s.Forget(ctx, second)} {
		if !errors.Is(err, ErrBanned) {
			t.Errorf("got %v", err)
		}
	}
}

func TestAnUnlinkedKeyCanChangeNothing(t *testing.T) {
	s, ctx := open(t, nil), t.Context()
	a := register(t, s, "a")
	stolen := link(t, s, register(t, s, "b"), a)
	must(t, s.Unlink(ctx, a, stolen.Fingerprint))
	inviting := s.Link(ctx, register(t, s, "c"), stolen, monday)
	for _, err := range []error{inviting, s.Unlink(ctx, stolen, a.Fingerprint), s.Forget(ctx, stolen)} {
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
	if err := s.Link(t.Context(), register(t, s, "more"), a, monday); !errors.As(err, new(Refusal)) {
		t.Errorf("got %v", err)
	}
}
