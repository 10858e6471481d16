package lobby

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"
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

func TestEachViewerHasTheirOwnView(t *testing.T) {
	l := newLobby(t, newDisk())
	ada := open(t, l, visitor("ada"))
	bob, watcher := join(t, l, visitor("bob"), ada), watch(t, l, visitor("cy"), ada)
	if reply := play(t, bob, "cat"); !slices.Equal(reply, []string{"No."}) {
		t.Errorf("the reply is %q", reply)
	}
	if got := []string{sees(ada), sees(bob), sees(watcher)}; !slices.Equal(got, []string{secret, "", ""}) {
		t.Errorf("the host, a player and a spectator see %q", got)
	}
	if play(t, bob, secret); sees(watcher) != secret || woken(watcher.visitor) != 1 {
		t.Error("the spectator was not shown the end")
	}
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
		if pass(time.Second); !heard(ada, "Time is up.") || !ada.View().Deadline.Equal(deadline.Add(turnTime)) {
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
		if len(l.KeptSeats("ada")) != 1 || d.tables() != 1 {
			t.Fatal("the game did not wait")
		}
		pass(time.Second + saveEvery)
		if len(l.tables)+len(l.seats)+len(l.listings)+len(l.opened)+len(l.View().Tables)+len(l.saver.onDisk)+d.tables() != 0 || ada.table.clock.timer != nil {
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
		a, err := l.Open(v, newRiddle(v.Player()), Private)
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
	open(t, l, visitor("ada")).Drop()
	if l.Rename("ada", "grace"); l.View().Tables[0].Host != "grace" {
		t.Errorf("%+v", l.View().Tables)
	}
}
