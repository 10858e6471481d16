package budget

import (
	"context"
	"net/netip"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"sshgames/internal/settings"
)

var (
	limits      = settings.Budget{WorkPerAddress: 250 * time.Millisecond, MaxSessionsPerAddress: 2, MaxUnreadPerAddress: 1, MaxUnread: 4}
	here, there = netip.MustParsePrefix("192.0.2.1/32"), netip.MustParsePrefix("192.0.2.2/32")
)

func TestGreedyAddressGetsItsShareOnePieceAtATime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := NewLedger(limits)
		greedy, began := l.Join(here), time.Now()
		var sessions sync.WaitGroup
		var atOnce, told atomic.Int32
		const crowd, pieces, piece = 100, 5, 10 * time.Millisecond
		for range crowd {
			sessions.Go(func() {
				var toldMe int
				m := greedy.NewMeter(t.Context(), func() { toldMe++ })
				for range pieces {
					m.Begin()
					if n := atOnce.Add(1); n > 1 {
						t.Errorf("%d pieces at once", n)
					}
					time.Sleep(piece)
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
		// 5 s of work take 20 s to earn, of which 8 s are on credit.
		if took := time.Since(began); took < 11900*time.Millisecond || took > 12*time.Second || told.Load() == 0 {
			t.Errorf("took %v, and %d were told", took, told.Load())
		}
	})
}

func TestHeavyAddressesShareHalfOfTheProcessorsAndHoldUpNoPlayer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const piece, seconds = time.Millisecond, 4
		l, addresses := NewLedger(limits), 10*runtime.GOMAXPROCS(0)
		ctx, cancel := context.WithTimeout(t.Context(), seconds*time.Second)
		defer cancel()
		var scripts sync.WaitGroup
		for i := range addresses {
			scripts.Go(func() {
				m := l.Join(netip.PrefixFrom(netip.AddrFrom4([4]byte{10, 0, byte(i >> 8), byte(i)}), 32)).NewMeter(ctx, nil)
				var worked time.Duration
				for ; ctx.Err() == nil && m.Begin(); worked += piece {
					time.Sleep(piece)
					m.End()
				}
				if share := seconds*(time.Second/20+calmWork) + calmBurst; (worked - share).Abs() > share/5 {
					t.Errorf("an address worked for %v, and its share is %v", worked, share)
				}
			})
		}
		for player := l.Join(here).NewMeter(ctx, nil); ctx.Err() == nil; time.Sleep(200 * time.Millisecond) {
			asked := time.Now()
			if player.Begin(); time.Since(asked) > 0 {
				t.Errorf("a player waited %v", time.Since(asked))
			}
			time.Sleep(piece)
			player.End()
		}
		scripts.Wait()
	})
}

func TestHeavyAddressesShareOneRateOfTraffic(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, began := NewLedger(limits), time.Now()
		var sockets sync.WaitGroup
		for i := range 10 * runtime.GOMAXPROCS(0) {
			sockets.Go(func() {
				a := l.Join(netip.PrefixFrom(netip.AddrFrom4([4]byte{10, 0, byte(i >> 8), byte(i)}), 32))
				for range 10 {
					a.Pay(25 * time.Millisecond)
				}
			})
		}
		time.Sleep(time.Second)
		if l.Join(here).Pay(time.Millisecond); time.Since(began) > time.Second {
			t.Error("a player's key was held up")
		}
		if sockets.Wait(); time.Since(began).Round(time.Second) != 5*time.Second {
			t.Errorf("took %v", time.Since(began))
		}
	})
}

func TestStalledDiskMakesNoDebtAndHoldsNoTurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		class, began := NewLedger(limits).Join(here), time.Now()
		var pupils sync.WaitGroup
		for range 40 {
			pupils.Go(func() {
				m := class.NewMeter(t.Context(), func() { t.Error("the class was slowed") })
				m.Begin()
				if waited := time.Since(began); waited > 40*patience {
					t.Errorf("waited %v for the turn", waited)
				}
				time.Sleep(time.Until(began.Add(time.Minute)))
				m.End()
			})
		}
		pupils.Wait()
		if debt := class.work.debt(); debt > 0 {
			t.Errorf("the class owes %v", debt)
		}
	})
}

func TestWaitEndsWithTheSession(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := NewLedger(limits).Join(here)
		a.Charge(4 * time.Second)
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
		if !a.door.TryAcquire(1) {
			t.Error("somebody is still in line")
		}
	})
}

func TestDebtOutlivesConnectionsAndAccountsAreBounded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := NewLedger(limits)
		for i := range 2 * maxAbsent {
			a := l.Join(here)
			l.Leave(a)
			if i == 0 {
				a.Charge(4 * time.Second)
			}
			l.Leave(l.Join(netip.PrefixFrom(netip.AddrFrom4([4]byte{10, 0, byte(i >> 8), byte(i)}), 32)))
		}
		if len(l.present) != 0 || l.absent.Len() != maxAbsent {
			t.Errorf("%d accounts are present, and %d absent", len(l.present), l.absent.Len())
		}
		if debt := l.Join(here).work.debt(); debt != 8*time.Second {
			t.Errorf("the address that came back owes %v", debt)
		}
	})
}

func TestKeyAllocatesNothing(t *testing.T) {
	a := NewLedger(settings.Budget{WorkPerAddress: time.Hour}).Join(here)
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
	m := NewLedger(settings.Budget{WorkPerAddress: time.Hour}).Join(here).NewMeter(b.Context(), nil)
	for b.Loop() {
		m.Begin()
		m.End()
	}
}

func TestScriptsThatWaitTogetherAreNotChargedAsMany(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const wait = 40 * time.Millisecond
		l, processors := NewLedger(limits), runtime.GOMAXPROCS(0)
		var scripts sync.WaitGroup
		for range 25 * processors {
			scripts.Go(func() {
				a := l.JoinAlone()
				a.heavy.Store(true)
				m := a.NewMeter(t.Context(), nil)
				m.Begin()
				time.Sleep(wait)
				m.End()
			})
		}
		// All the processors could have been busy, and that is twice the share.
		if scripts.Wait(); l.heavy.debt() == 0 || l.heavy.debt() > 2*wait {
			t.Errorf("the scripts owe %v for waiting %v", l.heavy.debt(), wait)
		}
	})
}

func TestStalledScriptsHoldUpNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := NewLedger(limits)
		script := func() *Meter {
			a := l.JoinAlone()
			a.heavy.Store(true)
			m := a.NewMeter(t.Context(), nil)
			m.Begin()
			return &m
		}
		for range runtime.GOMAXPROCS(0) {
			defer script().End()
		}
		time.Sleep(time.Second)
		began := time.Now()
		for range 100 {
			script().End()
			time.Sleep(10 * time.Millisecond)
		}
		if took := time.Since(began); took > time.Second+4*patience {
			t.Errorf("a second's pieces took %v", took)
		}
	})
}
