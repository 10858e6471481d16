package heap

import (
	"math"
	"runtime/debug"
	"testing"
	"time"
)

const mb, gb = 1e6, 1e9

func TestOnlyASettledCrowdIsGivenSpareMemory(t *testing.T) {
	for name, c := range map[string]struct {
		before, after, garbage, memory float64
		percent                        int
		collect                        bool
	}{
		"a small server, however busy": {7_000, 7_000, 500 * mb, 24 * gb, tight, false},
		"a crowd that is arriving":     {80_000, 85_000, 50 * mb, 24 * gb, arriving, false},
		"a crowd with room":            {90_000, 90_000, 2 * gb, 24 * gb, off, false},
		"a crowd on a large machine":   {90_000, 90_000, 3 * gb, 24 * gb, off, true},
		"a crowd that has filled it":   {90_000, 90_000, 1.3 * gb, 4 * gb, off, true},
		"nothing to spare":             {90_000, 90_000, 50 * mb, 2 * gb, tight, false},
		"memory unknown":               {90_000, 90_000, 50 * mb, 0, tight, false},
	} {
		p := pacer{memory: c.memory, last: reading{goroutines: c.before}}
		percent, collect := p.advise(reading{at: time.Now(), goroutines: c.after, garbage: c.garbage, scanned: 500 * mb, kept: 800 * mb})
		if percent != c.percent || collect != c.collect {
			t.Errorf("%s: GOGC is %d and collect is %v, want %d and %v", name, percent, collect, c.percent, c.collect)
		}
	}
}

func TestACrowdIsCollectedOnceWhenItHasArrived(t *testing.T) {
	p := pacer{memory: 24 * gb, last: reading{goroutines: 80_000}}
	for i, want := range []bool{false, true, false} {
		if _, collect := p.advise(reading{at: time.Now(), goroutines: 90_000, scanned: 500 * mb}); collect != want {
			t.Errorf("at reading %d, collect is %v", i, collect)
		}
	}
}

func TestACrowdWithRoomIsCollectedAtItsSpacing(t *testing.T) {
	now := reading{at: time.Now(), goroutines: 90_000, garbage: 10 * mb, scanned: 500 * mb, kept: 800 * mb}
	p := pacer{memory: 24 * gb, last: now}
	for end := now.at.Add(spacing * 7 / 2); now.at.Before(end); now.at = now.at.Add(readEvery) {
		if _, collect := p.advise(now); collect {
			now.collections++
		}
	}
	if now.collections != 3 {
		t.Errorf("there were %v collections, want 3", now.collections)
	}
}

func TestServeLeavesTheEnvironmentsSettings(t *testing.T) {
	const percent, limit = 123, math.MaxInt64 - 1
	defer debug.SetGCPercent(debug.SetGCPercent(percent))
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(limit))
	for _, set := range []bool{true, false} {
		value := map[bool]string{true: "off"}[set]
		t.Setenv("GOGC", value)
		t.Setenv("GOMEMLIMIT", value)
		Serve()()
		gotPercent, gotLimit := debug.SetGCPercent(percent), debug.SetMemoryLimit(limit)
		if (gotPercent == percent) != set || (gotLimit == limit) != set {
			t.Errorf("with both set to %q, GOGC is %d and the limit is %d", value, gotPercent, gotLimit)
		}
	}
}

func TestTheCollectorIsNeverOffWithoutABackstop(t *testing.T) {
	now := reading{at: time.Now(), goroutines: 90_000, scanned: 500 * mb, kept: 800 * mb}
	p := pacer{memory: 24 * gb, last: now}
	if percent, _ := p.advise(now); percent != off || p.backstop(percent) > 3*maxGarbage || p.backstop(percent) < maxGarbage+800*mb {
		t.Errorf("GOGC is %d, with a limit of %d", percent, p.backstop(percent))
	}
}
