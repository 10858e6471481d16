package lobby

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"sshgames/engine"
	"sshgames/internal/store/players"
)

func TestUpdatesAreCoalescedSpreadOutAndThenStop(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, busy := newLobby(t, newDisk()), visitor("in a game")
		l.Arrive(busy)
		var watchers []*Visitor
		for i := range 1000 {
			v := visitor(fmt.Sprint(i))
			l.Arrive(v)
			l.Follow(v, true)
			watchers = append(watchers, v)
		}
		if pass(sweepEvery); woken(watchers...) != sweepSize {
			t.Error("one sweep should wake only its share")
		}
		total := sweepSize
		for range 100 {
			pass(sweepEvery)
			total += woken(watchers...)
		}
		if total != len(watchers) || woken(busy) != 0 || l.sweeper != nil || l.View().Online != 1001 {
			t.Errorf("%d wake-ups for %d arrivals; timer %v", total, len(watchers), l.sweeper)
		}
	})
}

func TestEverybodyLearnsHowManyAreWatching(t *testing.T) {
	l := newLobby(t, newDisk())
	ada := open(t, l, visitor("ada"))
	woken(ada.visitor)
	watcher := watch(t, l, visitor("bob"), ada)
	if ada.View().Spectators != 1 || woken(ada.visitor) != 1 {
		t.Error("a spectator came unnoticed")
	}
	if watcher.Drop(); ada.View().Spectators != 0 || woken(ada.visitor) != 1 {
		t.Error("a spectator went unnoticed")
	}
}

func TestATableIsListedOnlyWhileSomebodyIsThere(t *testing.T) {
	l := newLobby(t, newDisk())
	ada := open(t, l, visitor("ada"))
	if ada.Drop(); len(l.View().Tables) != 0 {
		t.Errorf("listed: %v", l.View().Tables)
	}
	if join(t, l, visitor("ada"), ada); len(l.View().Tables) != 1 {
		t.Error("the table is not listed again")
	}
}

func TestAttemptsMeetNoLimitOfAnAddressAndHoldNoTableOnceLeft(t *testing.T) {
	l := newLobby(t, newDisk())
	var class []*Attendee
	for i := range l.config.MaxTables {
		class = append(class, sit(t, l, visitorFrom(fmt.Sprint(i), "192.0.2.1/32")))
	}
	for _, a := range class {
		play(t, a, "cat")
		a.Drop()
	}
	if _, tables := l.Counts(); tables != 0 || tries(sit(t, l, visitor("0"))) != 1 {
		t.Errorf("%d tables are held", tables)
	}
}

func TestAnAttemptGoesOnWhileTheDiskIsBroken(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDisk()
		l := newLobby(t, d)
		ada := sit(t, l, visitor("ada"))
		d.with(func() { d.broken = true })
		play(t, ada, "cat")
		ada.Leave()
		if pass(time.Hour); tries(sit(t, l, visitor("ada"))) != 1 {
			t.Error("the attempt began again")
		}
		d.with(func() { d.broken = false })
	})
}

func TestClockIgnoresChatAndSpectators(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newLobby(t, newDisk())
		ada, deadline := open(t, l, visitor("ada")), time.Now().Add(turnTime)
		pass(turnTime - time.Second)
		must(t, ada.Say("still here"))
		watch(t, l, visitor("bob"), ada)
		if got := ada.View().Deadline; !got.Equal(deadline) || heard(ada, "Time is up.") {
			t.Errorf("the deadline is %v, want %v", got, deadline)
		}
		if pass(time.Second); !heard(ada, "Time is up.") || !ada.View().Deadline.Equal(deadline.Add(turnTime/3)) {
			t.Errorf("after the deadline: %+v", ada.View())
		}
	})
}

func TestDesertedTableWaitsAndThenLeavesNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDisk()
		l := newLobby(t, d)
		ada := open(t, l, visitorFrom("ada", "192.0.2.1/32"))
		ada.Drop()
		pass(turnTime - time.Second)
		if len(kept(t, l, "ada")) != 1 || d.tables() != 1 {
			t.Fatal("the game did not wait")
		}
		pass(time.Second + saveEvery)
		if len(l.tables)+len(l.seats)+len(l.listings)+len(l.opened)+len(l.View().Tables)+len(l.saver.tables)+d.tables() != 0 || ada.table.clock.timer != nil {
			t.Errorf("left behind: %+v", l)
		}
	})
}

func TestPanicOnATablesTimerClosesOnlyThatTable(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newLobby(t, newDisk())
		ada, bob := open(t, l, visitor("ada")), open(t, l, visitor("bob"))
		play(t, ada, breakTheTimer)
		if pass(time.Hour); !errors.Is(ada.Ended(), errClosed) || bob.Ended() != nil || len(l.tables) != 1 {
			t.Error(ada.Ended(), bob.Ended())
		}
	})
}

func TestLimits(t *testing.T) {
	l := newLobby(t, newDisk())
	limited := visitorFrom("a", "192.0.2.1/32")
	var last *Attendee
	for i, v := range []*Visitor{limited, limited, visitor("b"), visitor("c"), visitor("d")} {
		a, err := l.Open(v, password, Private)
		if want := i == 1 || i == 4; errors.Is(err, ErrTooManyTables) != want {
			t.Fatalf("table %d: %v", i, err)
		} else if !want {
			last = a
		}
	}
	for _, want := range []error{nil, ErrCrowded} {
		if _, err := l.Watch(visitor("e"), last.View().Code); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestRenameReachesAKeptSeat(t *testing.T) {
	l := newLobby(t, newDisk())
	ada, bob := pair(t, l)
	ada.Drop()
	if l.Rename("ada", "grace"); bob.View().Seats[0].Name != "grace" {
		t.Errorf("%+v", bob.View().Seats)
	}
}

func TestAForgottenWinnerIsNamedNowhere(t *testing.T) {
	d := newDisk()
	l := newLobby(t, d)
	ada, bob := pair(t, l)
	l.Rename("ada", "grace")
	play(t, ada, secret)
	ada.Leave()
	must(t, l.Forget(t.Context(), "ada"))
	view := bob.View()
	var stored []byte
	d.with(func() { stored = d.checkpoints[place{code: view.Code}].Data })
	if all := fmt.Sprint(view.Log, view.Verdict(), l.View().Feed, string(stored)); strings.Contains(all, "grace") || len(stored) == 0 {
		t.Error(all)
	}
}

func TestATableKeepsOnlyItsLatestLines(t *testing.T) {
	ada := open(t, newLobby(t, newDisk()), visitor("ada"))
	const lines = 5 * logLines
	for i := range lines {
		must(t, ada.Say(fmt.Sprint(i)))
	}
	view := ada.View()
	if unseen := view.Since(view.Said - logLines); len(view.Log) > 2*logLines || unseen[0].Text != fmt.Sprint(lines-logLines) {
		t.Errorf("%d lines are kept, and the unseen begin with %v", len(view.Log), unseen[0])
	}
}

func TestAFinishedGameIsNotTakenUpAgainWhileTheDiskIsBroken(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDisk()
		l := newLobby(t, d)
		own := Attempt{Kind: password, Slot: players.OwnSlot("ada", password.Key), Puzzle: func() (engine.Puzzle, error) { return nil, nil }}
		ada, err := l.Sit(t.Context(), visitor("ada"), own)
		must(t, err)
		play(t, ada, "cat")
		pass(saveEvery)
		d.with(func() { d.broken = true })
		play(t, ada, secret)
		ada.Drop()
		again, err := l.Sit(t.Context(), visitor("ada"), own)
		if must(t, err); tries(again) != 0 {
			t.Error("the game went on from before its end, and would count twice")
		}
		d.with(func() { d.broken = false })
	})
}

func TestATableThatACrowdHasPassedStaysSmallAndStillForgets(t *testing.T) {
	l := newLobby(t, newDisk())
	ada := open(t, l, visitor("ada"))
	for i := range 3 * maxMentions {
		watcher := watch(t, l, visitor(fmt.Sprint(i)), ada)
		must(t, watcher.Say("hello"))
		watcher.Leave()
	}
	must(t, l.Forget(t.Context(), fmt.Sprint(2*maxMentions)))
	if n, log := len(ada.table.mentions), ada.View().Log; n > maxMentions || len(log) > 0 || ada.Ended() != nil {
		t.Errorf("%d IDs and %d lines are kept; %v", n, len(log), ada.Ended())
	}
	must(t, ada.Say("hello"))
	if must(t, l.Forget(t.Context(), "a stranger")); len(ada.View().Log) == 0 {
		t.Error("the chat went with a player who was never there")
	}
}
