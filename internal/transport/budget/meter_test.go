package budget

import (
	"context"
	"net/netip"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

var (
	limits      = Limits{Work: 250 * time.Millisecond, Sessions: 2, Unread: 1 << 20, AllUnread: 4 << 20}
	here, there = netip.MustParsePrefix("192.0.2.1/32"), netip.MustParsePrefix("192.0.2.2/32")
)

// fakeThreads give each piece a clock of its own, which moves only in compute.
type fakeThreads struct {
	starved atomic.Bool // every thread wants a processor, and gets none
	last    atomic.Int32
	clocks  [1000]atomic.Int64
}

func (f *fakeThreads) pin() (thread, bool)          { return thread(f.last.Add(1)), true }
func (f *fakeThreads) runnable(thread) bool         { return f.starved.Load() }
func (*fakeThreads) unpin()                         {}
func (f *fakeThreads) spent(t thread) time.Duration { return time.Duration(f.clocks[t].Load()) }

func (f *fakeThreads) compute(m *Meter, d time.Duration) {
	const step = 100 * time.Microsecond
	for range d / step {
		time.Sleep(step)
		f.clocks[m.thread].Add(int64(step))
	}
}

func fakeLedger() (*Ledger, *fakeThreads) {
	l, cpu := NewLedger(limits), &fakeThreads{}
	l.threads = cpu
	return l, cpu
}

func TestGreedyAddressGetsItsShareOnePieceAtATime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, cpu := fakeLedger()
		greedy, began := l.Join(here), time.Now()
		var sessions sync.WaitGroup
		var atOnce, told atomic.Int32
		const crowd, pieces, piece = 100, 3, 10 * time.Millisecond
		greedy.Charge(100 * time.Millisecond) // From here on, its pieces are timed by their threads.
		for range crowd {
			sessions.Go(func() {
				var toldMe int
				m := greedy.NewMeter(t.Context(), func() { toldMe++ })
				for range pieces {
					m.Begin()
					if n := atOnce.Add(1); n > 1 {
						t.Errorf("%d pieces at once", n)
					}
					cpu.compute(&m, piece)
					atOnce.Add(-1)
					m.End()
				}
				if told.Add(int32(toldMe)); toldMe > 1 {
					t.Errorf("told %d times", toldMe)
				}
			})
		}
		time.Sleep(5 * time.Second)
		polite, asked := l.Join(there).NewMeter(t.Context(), func() { t.Error("another address was slowed") }), time.Now()
		if polite.Begin(); time.Since(asked) > 0 {
			t.Errorf("another address waited %v", time.Since(asked))
		}
		polite.End()
		sessions.Wait()
		// 3.1 s of work take 12.4 s to earn, of which 4 s are on credit.
		if took := time.Since(began); took < 8300*time.Millisecond || took > 8400*time.Millisecond || told.Load() == 0 {
			t.Errorf("took %v, and %d were told", took, told.Load())
		}
	})
}

func TestOnlyAHeavyAddressGivesWayAndOnlyToALine(t *testing.T) {
	for _, c := range []struct {
		name             string
		pace, work, line time.Duration
		want             int // yields before the last piece
	}{
		{"a person", calmPace, 0, time.Millisecond, 0},
		{"a script", 10 * time.Millisecond, 0, time.Millisecond, maxYields},
		{"a script on an idle server", 10 * time.Millisecond, 0, 0, 1},
		{"costly moves", calmPace, 55 * time.Millisecond, time.Millisecond, maxYields},
	} {
		synctest.Test(t, func(t *testing.T) {
			l, _ := fakeLedger()
			a, yields := l.Join(here), 0
			l.yield = func() {
				yields++
				time.Sleep(c.line)
			}
			m := a.NewMeter(t.Context(), nil)
			yieldsAfter := func(pause time.Duration) int {
				time.Sleep(pause)
				yields = 0
				m.Begin()
				m.End()
				a.Charge(c.work)
				return yields
			}
			for range 3 * calmBurst {
				yieldsAfter(c.pace)
			}
			if got := yieldsAfter(c.pace); got != c.want {
				t.Errorf("%s gave way %d times, want %d", c.name, got, c.want)
			}
			if got := yieldsAfter(heavyFor + calmPace); got != 0 {
				t.Errorf("after a rest, %s gave way %d times", c.name, got)
			}
		})
	}
}

func TestTheSessionsOfAHeavyAddressGiveWayOneAfterAnother(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, _ := fakeLedger()
		l.yield = func() { time.Sleep(time.Millisecond) }
		a := l.Join(here)
		a.Charge(500 * time.Millisecond)
		began := time.Now()
		const sessions = 5
		var wg sync.WaitGroup
		for range sessions {
			wg.Go(func() {
				m := a.NewMeter(t.Context(), nil)
				m.Begin()
				m.End()
			})
		}
		wg.Wait()
		if took, want := time.Since(began), sessions*maxYields*time.Millisecond; took != want {
			t.Errorf("they were through in %v, want %v", took, want)
		}
	})
}

func TestWaitingForTheDiskCostsNothingAndHoldsNoTurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, cpu := fakeLedger()
		class, began := l.Join(here), time.Now()
		var pupils sync.WaitGroup
		for range 40 {
			pupils.Go(func() {
				m := class.NewMeter(t.Context(), func() { t.Error("the class was slowed") })
				m.Begin()
				if waited := time.Since(began); waited > 40*2*patience {
					t.Errorf("waited %v for the turn", waited)
				}
				cpu.compute(&m, time.Millisecond)
				time.Sleep(time.Minute)
				m.End()
			})
		}
		pupils.Wait()
		if owed := class.owed(); owed >= credit {
			t.Errorf("the class owes %v", owed)
		}
	})
}

func TestWaitingForAProcessorKeepsTheTurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, cpu := fakeLedger()
		a := l.Join(here)
		a.Charge(100 * time.Millisecond)
		cpu.starved.Store(true)
		ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
		defer cancel()
		first, second := a.NewMeter(ctx, nil), a.NewMeter(ctx, nil)
		if !first.Begin() || second.Begin() {
			t.Error("the turn passed on just when the machine was busiest")
		}
	})
}

func TestWaitEndsWithTheSession(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := NewLedger(limits).Join(here)
		a.Charge(time.Hour)
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		var sessions sync.WaitGroup
		for range 3 {
			sessions.Go(func() {
				if m := a.NewMeter(ctx, nil); m.Begin() || m.End() {
					t.Error("a piece began in debt")
				}
			})
		}
		sessions.Wait()
		if a.queued != 0 || len(a.door) != 0 {
			t.Error("somebody is still in line")
		}
	})
}

func TestDebtOutlivesConnectionsAndAccountsAreBounded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := NewLedger(limits)
		for i := range 2 * maxAbsent {
			a := l.Join(netip.PrefixFrom(netip.AddrFrom4([4]byte{10, 0, byte(i >> 8), byte(i)}), 32))
			a.Charge(time.Second)
			l.Leave(a)
		}
		back := l.Join(netip.MustParsePrefix("10.0.0.0/32"))
		l.mu.Lock()
		if len(l.accounts) != maxAbsent || back.owed() != 4*time.Second {
			t.Errorf("%d accounts, and the first owes %v", len(l.accounts), back.owed())
		}
		l.mu.Unlock()
		time.Sleep(time.Minute)
		l.Leave(back)
		if len(l.accounts) != 0 || l.absent != 0 {
			t.Errorf("%d accounts are left, and %d absent", len(l.accounts), l.absent)
		}
	})
}

func TestKeyAllocatesNothing(t *testing.T) {
	a := NewLedger(Limits{Work: time.Hour, Unread: 1}).Join(here)
	m, inbox, key := a.NewMeter(t.Context(), nil), a.NewInbox(nil), make([]byte, 256)
	in := inbox.Open(readerFunc(func([]byte) (int, error) { return 1, nil }), nil)
	if n := testing.AllocsPerRun(100, func() {
		a.Pay(time.Microsecond)
		inbox.Received(36)
		_, _ = in.Read(key)
		m.Begin()
		m.End()
	}); n > 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkPiece(b *testing.B) {
	m := NewLedger(Limits{Work: time.Hour}).Join(here).NewMeter(b.Context(), nil)
	for b.Loop() {
		m.Begin()
		m.End()
	}
}
