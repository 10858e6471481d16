package heap

import (
	"math"
	"runtime/debug"
	"testing"
	"time"
)

func TestOnlyASettledCrowdIsGivenSpareMemory(t *testing.T) {
	const mb, gb = 1e6, 1e9
	for name, c := range map[string]struct {
		before, after, rate, memory float64
		want                        int
	}{
		"a small server, however busy": {7_000, 7_000, 500 * mb, 24 * gb, tight},
		"a crowd that is arriving":     {80_000, 85_000, 50 * mb, 24 * gb, arriving},
		"a quiet crowd":                {90_000, 90_000, 1 * mb, 24 * gb, tight},
		"a busy crowd":                 {90_000, 90_000, 10 * mb, 24 * gb, 175},
		"a frantic crowd":              {90_000, 90_000, 500 * mb, 24 * gb, loosest},
		"little to spare":              {90_000, 90_000, 500 * mb, 4 * gb, 225},
		"nothing to spare":             {90_000, 90_000, 500 * mb, 1 * gb, tight},
		"memory unknown":               {90_000, 90_000, 500 * mb, 0, tight},
	} {
		start := time.Now()
		p := pacer{memory: c.memory, last: reading{at: start, goroutines: c.before}}
		now := reading{at: start.Add(time.Second), goroutines: c.after, allocated: c.rate, scanned: 500 * mb, kept: 800 * mb}
		if got := p.percent(now); got != c.want {
			t.Errorf("%s: GOGC is %d, want %d", name, got, c.want)
		}
		now.at = now.at.Add(time.Second)
		if got := p.percent(now); got < c.want-step {
			t.Errorf("%s: a lull took GOGC from %d to %d", name, c.want, got)
		}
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
