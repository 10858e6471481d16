package lobby

import (
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"sshgames/engine/dice"
	"sshgames/engine/solver"
	"sshgames/engine/table"
)

// These tests run on synctest's clock, where a sleep takes no time, and which
// fails a test that leaves a goroutine behind.

const turnTime = 30 * time.Second

func newLobby() *Lobby {
	return New(Config{
		TurnTime: turnTime, BotPause: time.Second, MaxTables: 3, MaxTablesPerAddress: 1, MaxSpectators: 1,
		NewDice:  func() dice.Source { return rand.New(rand.NewPCG(1, 1)) },
		Finished: func(*table.Table) []string { return nil },
		Log:      slog.New(slog.DiscardHandler),
	})
}

func visitor(id string) *Visitor { return NewVisitor(table.Player{ID: id, Name: id}, netip.Prefix{}) }

func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func woken(visitors ...*Visitor) (n int) {
	for _, v := range visitors {
		select {
		case <-v.Woken():
			n++
		default:
		}
	}
	return n
}

func TestUpdatesAreCoalescedSpreadOutAndThenStop(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, busy := newLobby(), visitor("in a game")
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

func TestTurnTimerIgnoresChatAndThenHurries(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, _ := newLobby().Open(visitor("a"), table.Quick, Listed)
		_ = p.Start()
		pass(turnTime - time.Second)
		_ = p.Say("still here")
		for i, wait := range []time.Duration{0, time.Second, turnTime / 3} {
			if pass(wait); p.View().Round != i+1 {
				t.Fatalf("round %d after wait %d", p.View().Round, i)
			}
		}
	})
}

func TestDesertedTableWaitsAndThenLeavesNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newLobby()
		p, _ := l.Open(visitor("a"), table.Quick, Listed)
		_, _ = p.AddBot(solver.Good), p.Start()
		p.Drop()
		pass(turnTime - time.Second)
		if kept, ok := l.KeptSeat("a"); !ok || kept.Round != 1 {
			t.Fatal("the game did not wait")
		}
		pass(time.Second)
		if len(l.tables)+len(l.kept)+len(l.listings)+len(l.opened)+len(l.View().Tables) != 0 || p.table.timer != nil {
			t.Errorf("left behind: %+v", l)
		}
	})
}

func TestPanicOnATablesTimerClosesOnlyThatTable(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newLobby()
		l.config.Finished = func(*table.Table) []string { panic("broken") }
		p, _ := l.Open(visitor("a"), table.Quick, Listed)
		_ = p.Start()
		if pass(time.Hour); !errors.Is(p.Ended(), errClosed) || len(l.tables) != 0 {
			t.Error(p.Ended())
		}
	})
}

func TestLimits(t *testing.T) {
	l := newLobby()
	defer l.Close()
	limited := visitor("a")
	limited.Network = netip.MustParsePrefix("192.0.2.1/32")
	var last *Place
	for i, v := range []*Visitor{limited, limited, visitor("b"), visitor("c"), visitor("d")} {
		p, err := l.Open(v, table.Quick, Private)
		if want := i == 1 || i == 4; errors.Is(err, ErrTooManyTables) != want {
			t.Fatalf("table %d: %v", i, err)
		} else if !want {
			last = p
		}
	}
	for _, want := range []error{nil, ErrCrowded} {
		if _, err := l.Watch(visitor("e"), last.View().Code); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}
