package lobby

import (
	"bytes"
	"fmt"
	"net/netip"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"sshgames/internal/live/round"
)

const adasRecord = "ada sets a record: 1 in Password!"

func TestResultIsStoredBeforeTheEndIsShown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDisk()
		l := newLobby(t, d)
		ada := open(t, l, visitor("ada"))
		d.with(func() { d.slow = diskPatience / 2 })
		watcher := watch(t, l, visitor("bob"), ada)
		go func() { _ = ada.Play(word(secret)) }()
		if pass(d.slow / 2); heard(watcher, "Solved.") {
			t.Error("the end was shown first")
		}
		l.Settle(t.Context(), "ada")
		if d.games() != 1 || !heard(watcher, "Solved.") || !heard(watcher, adasRecord) || l.View().Feed[0] != adasRecord {
			t.Errorf("%d games stored, and the table says %v", d.games(), watcher.View().Log)
		}
	})
}

func TestSlowDiskHoldsUpNoMove(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDisk()
		l := newLobby(t, d)
		ada, bob := open(t, l, visitor("ada")), open(t, l, visitor("bob"))
		d.with(func() { d.slow = time.Minute })
		start := time.Now()
		play(t, ada, secret)
		must(t, ada.Say("well played"))
		play(t, bob, "cat")
		if waited := time.Since(start); waited != diskPatience || !heard(ada, "Solved.") {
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
		if d.games() != 1 || d.tables() != 1 || d.logged("cannot save games") != 1 || !heard(ada, adasRecord) {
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
			l.saver.put(&checkpoint{place: ada.table.place}, &ending{}, nil)
		}
		if pass(saveEvery); d.logged("too many are waiting") != 2 || !counted(l, `lost_total{what="result"} 2`) {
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
		open(t, l, NewVisitor(round.Player{ID: "guest", Guest: true}, netip.Prefix{}))
		pass(turnTime / 2)
		d.with(func() {
			if d.saves != 2 { // its start, and all its moves
				t.Errorf("%d saves", d.saves)
			}
		})
	})
}

func TestAResultThatCannotBeSavedHoldsUpNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDisk()
		l := newLobby(t, d)
		play(t, open(t, l, visitor(refused)), secret)
		if play(t, open(t, l, visitor("ada")), secret); d.games() != 1 || d.logged("are lost") != 0 {
			t.Errorf("%d games stored:\n%s", d.games(), &d.log)
		}
		if pass(time.Hour); d.logged("not that one") != 1 || !counted(l, `lost_total{what="result"} 1`) {
			t.Errorf("the log:\n%s", &d.log)
		}
	})
}

func TestAGameThatPanicsWhenStoredStopsNoSaving(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDisk()
		l := newLobby(t, d)
		play(t, open(t, l, visitor("bob")), breakTheDisk)
		pass(saveEvery)
		if play(t, open(t, l, visitor("ada")), secret); d.games() != 1 || d.logged("cannot take a checkpoint") != 1 {
			t.Errorf("%d games stored:\n%s", d.games(), &d.log)
		}
	})
}

// A crash can follow any save, so after each one every game must be on disk either
// as unfinished or as a result, and never as both or neither.
func TestResultAndCheckpointAreStoredTogether(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const games = 300
		d := newDisk()
		d.afterSave = func() {
			solved := 0
			for _, c := range d.checkpoints {
				solved += bytes.Count(c.Data, []byte(`"Last":"`+secret))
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
			players.Go(func() { _ = a.Play(word(secret)) })
		}
		players.Wait()
		if must(t, l.Close()); d.games() != games {
			t.Errorf("%d results", d.games())
		}
	})
}

func TestOtherTablesWaitTheirSecondThroughUrgentSaves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDisk()
		l := newLobby(t, d)
		ada, bob := open(t, l, visitor("ada")), open(t, l, visitor("bob"))
		pass(saveEvery)
		stored := func() int { return tries(join(t, newLobby(t, d.afterCrash()), visitor("ada"), ada)) }
		play(t, ada, "cat")
		for range 4 {
			if stored() != 0 {
				t.Fatal("a move was saved with another table's result")
			}
			play(t, bob, secret)
			must(t, bob.Start())
			pass(saveEvery / 4)
		}
		if stored() != 1 || d.games() != 4 {
			t.Errorf("after a second, %d moves and %d games are stored", stored(), d.games())
		}
	})
}

func TestACrowdsResultsShareTheirCommits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const games, apart = 100, 2 * time.Millisecond
		d := newDisk()
		l := newLobby(t, d)
		l.config.MaxTables = games
		var players sync.WaitGroup
		for i := range games {
			a := open(t, l, visitor(fmt.Sprint(i)))
			players.Go(func() {
				time.Sleep(time.Duration(1+i) * apart)
				start := time.Now()
				if err := a.Play(word(secret)); err != nil || time.Since(start) > 2*gatherFor {
					t.Errorf("waited %v: %v", time.Since(start), err)
				}
			})
		}
		d.with(func() { d.saves, d.slow = 0, 5*time.Millisecond })
		if players.Wait(); d.games() != games || d.saves > games/10 {
			t.Errorf("%d results in %d commits", d.games(), d.saves)
		}
	})
}
