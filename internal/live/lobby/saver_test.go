package lobby

import (
	"bytes"
	"fmt"
	"net/netip"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestResultIsStoredBeforeTheEndIsShown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDisk()
		d.slow = endingPatience / 2
		l := newLobby(t, d)
		ada := open(t, l, visitor("ada"))
		watcher := watch(t, l, visitor("bob"), ada)
		go func() { _, _ = ada.Play(word(secret)) }()
		if pass(d.slow / 2); heard(watcher, "Solved.") {
			t.Error("the end was shown first")
		}
		l.AwaitResults(t.Context())
		if d.games() != 1 || !heard(watcher, "Solved.") || !heard(watcher, "A record!") || l.View().Feed[0] != "A record!" {
			t.Errorf("%d games stored, and the table says %v", d.games(), watcher.View().Log)
		}
	})
}

func TestSlowDiskHoldsUpNoMove(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDisk()
		d.slow = time.Minute
		l := newLobby(t, d)
		ada, bob := open(t, l, visitor("ada")), open(t, l, visitor("bob"))
		start := time.Now()
		play(t, ada, secret)
		must(t, ada.Say("well played"))
		play(t, bob, "cat")
		if waited := time.Since(start); waited != endingPatience || !heard(ada, "Solved.") {
			t.Errorf("waited %v", waited)
		}
	})
}

func TestResultIsRetriedUntilStored(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDisk()
		d.broken = true
		ada := open(t, newLobby(t, d), visitor("ada"))
		play(t, ada, secret)
		pass(time.Minute)
		d.with(func() { d.broken = false })
		pass(time.Minute)
		if d.games() != 1 || d.tables() != 1 || d.logged("cannot save games") != 1 || !heard(ada, "A record!") {
			t.Errorf("%d games and %d tables stored:\n%s", d.games(), d.tables(), &d.log)
		}
	})
}

func TestLostResultsAreLoggedAndCounted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDisk()
		d.broken = true
		l := startLobby(t, d)
		ada := open(t, l, visitor("ada"))
		for range maxUnsaved + 2 {
			l.saver.enqueue(ada.table, Result{Scores: []Score{{}}})
		}
		if pass(saveEvery); d.logged("games=2\n") != 1 || !counted(l, `lost_total{what="result"} 2`) {
			t.Errorf("a full queue:\n%s", &d.log)
		}
		if err := l.Close(); err == nil || !counted(l, fmt.Sprint(`lost_total{what="result"} `, maxUnsaved+2)) {
			t.Errorf("a shutdown with a broken disk: %v", err)
		}
	})
}

func TestChangesAreBatchedAndAnIdleLobbyWritesNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDisk()
		l := newLobby(t, d)
		ada := open(t, l, visitor("ada"))
		for range 100 {
			play(t, ada, "cat")
		}
		pass(saveEvery)
		if d.tables() != 1 {
			t.Error("the table is not on disk after a second")
		}
		open(t, l, NewVisitor(Player{ID: "guest", Guest: true}, netip.Prefix{}))
		pass(turnTime / 2)
		d.with(func() {
			if d.saves != 1 {
				t.Errorf("%d saves", d.saves)
			}
		})
	})
}

func TestAResultNeitherHastensNorDelaysOtherTables(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDisk()
		l := newLobby(t, d)
		open(t, l, visitor("ada"))
		pass(saveEvery / 2)
		open(t, l, visitor("bob"))
		play(t, open(t, l, visitor("cy")), secret)
		for step, want := range []int{1, 2, 3} {
			if d.tables() != want {
				t.Errorf("after %d half seconds, %d tables are on disk", step, d.tables())
			}
			pass(saveEvery / 2)
		}
	})
}

// A crash can follow any save, so after each one every game must be on disk either
// as unfinished or as a result, and never as both or neither.
func TestResultAndCheckpointAreStoredTogether(t *testing.T) {
	const games = 300
	d := newDisk()
	d.afterSave = func() {
		solved := 0
		for _, c := range d.checkpoints {
			solved += bytes.Count(c.Data, []byte(`"Solved":true`))
		}
		if solved != len(d.results) {
			t.Errorf("%d finished games, and %d results", solved, len(d.results))
		}
	}
	l := startLobby(t, d)
	l.config.MaxTables = games
	var players sync.WaitGroup
	for i := range games {
		a := open(t, l, visitor(fmt.Sprint(i)))
		players.Go(func() { _, _ = a.Play(word(secret)) })
	}
	players.Wait()
	if must(t, l.Close()); d.games() != games {
		t.Errorf("%d results", d.games())
	}
}
