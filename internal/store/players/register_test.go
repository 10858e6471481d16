package players

import (
	"errors"
	"fmt"
	"path/filepath"
	"sync"
	"testing"
	"time"
)

func openFor(t *testing.T, path string, maxPlayers int) *Store {
	t.Helper()
	s, err := Open(t.Context(), path, Options{MaxPlayers: maxPlayers})
	must(t, err)
	return s
}

func TestACrowdOfNewKeysStopsExactlyAtTheLimit(t *testing.T) {
	s := openFor(t, filepath.Join(t.TempDir(), "players.db"), 7)
	defer func() { must(t, s.Close()) }()
	var crowd sync.WaitGroup
	for i := range 40 {
		// Each key comes twice and all want one name, and neither may cost a place.
		crowd.Go(func() {
			if _, err := s.Register(t.Context(), fmt.Sprint("key", i/2), "ann"); err != nil && !errors.Is(err, ErrFull) {
				t.Error(err)
			}
		})
	}
	crowd.Wait()
	expect(t, []int{count(t, s, "players"), s.Registered()}, []int{7, 7})
}

func TestDeletedPlayersKeepTheirPlacesAndALowerLimitLosesNobody(t *testing.T) {
	path, ctx := filepath.Join(t.TempDir(), "players.db"), t.Context()
	s := openFor(t, path, 3)
	a := register(t, s, "a")
	link(t, s, register(t, s, "b"), a)
	must(t, s.Forget(ctx, register(t, s, "c")))
	for _, limit := range []int{3, 1, 4} {
		if _, err := s.Register(ctx, "key of d", "d"); !errors.Is(err, ErrFull) {
			t.Errorf("a fourth player got %v", err)
		}
		expect(t, register(t, s, "a"), a)
		must(t, s.Close())
		s = openFor(t, path, limit)
	}
	register(t, s, "d")
	must(t, s.Close())
}

func TestOnlyAKeyWithoutAPlayerIsLinkedAsOne(t *testing.T) {
	s, ctx := open(t, nil), t.Context()
	a, banned := register(t, s, "a"), register(t, s, "banned")
	must(t, s.AddBan(ctx, Ban{Target: banned.PlayerID}))
	if err := s.Link(ctx, Holder{Fingerprint: banned.Fingerprint}, a, monday); !errors.Is(err, ErrHasPlayer) {
		t.Errorf("a key that has a player got %v", err)
	}
	for i := range MaxKeys - 1 {
		link(t, s, Holder{Fingerprint: fmt.Sprint("key", i)}, a)
	}
	if err := s.Link(ctx, Holder{Fingerprint: "one more"}, a, monday); !errors.As(err, new(Refusal)) {
		t.Errorf("one key too many got %v", err)
	}
	expect(t, []int{count(t, s, "keys"), s.Registered()}, []int{MaxKeys + 1, 2})
}

func TestARefusedLinkLeavesTheJoinerWhole(t *testing.T) {
	s := open(t, nil)
	a, b := register(t, s, "a"), register(t, s, "b")
	save(t, s, daily(Daily, 0, scored(a, 200)))
	before := history(t, s, a)
	must(t, s.AddBan(t.Context(), Ban{Target: b.PlayerID}))
	if err := s.Link(t.Context(), a, b, monday); !errors.Is(err, ErrBanned) {
		t.Errorf("got %v", err)
	}
	expect(t, register(t, s, "a"), a)
	expect(t, history(t, s, a), before)
}

// fill adds rows to a table. Its values may use i, which counts from 1.
func fill(t *testing.T, s *Store, table string, rows int, values string) {
	t.Helper()
	err := exec(t, s.db, `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
		INSERT INTO `+table+` SELECT `+values+` FROM n`, rows)
	must(t, err)
}

func TestOnlyTheNewestActionsAreKept(t *testing.T) {
	s := open(t, nil)
	fill(t, s, "actions (at, moderator, action)", maxActions, "i, 'mia', ''")
	must(t, s.AddAction(t.Context(), Action{At: time.Now()}))
	expect(t, []int{count(t, s, "actions"), count(t, s, "actions WHERE at = 1")}, []int{maxActions, 0})
}
