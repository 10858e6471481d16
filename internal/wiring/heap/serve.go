package heap

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"time"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

// Serve keeps the collector set for a server's load and memory, until stop is called.
func Serve() (stop func()) {
	memory := available()
	if memory > 0 && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(int64(memory * 0.9)) // the rest is for SQLite and the kernel's buffers
	}
	if os.Getenv("GOGC") != "" {
		return func() {}
	}
	Tighten()
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { keepPace(ctx, &pacer{memory: memory, last: read()}) })
	return func() {
		cancel()
		running.Wait()
	}
}

// available returns the lesser of the cgroup's limit and the machine's memory, in
// bytes, or 0 if neither is known.
func available() (bytes float64) {
	for _, source := range []memlimit.Provider{memlimit.FromCgroup, memlimit.FromSystem} {
		limit, err := source()
		if err == nil && (bytes == 0 || float64(limit) < bytes) {
			bytes = float64(limit)
		}
	}
	return bytes
}

func keepPace(ctx context.Context, p *pacer) {
	ticker := time.NewTicker(readEvery)
	defer ticker.Stop()
	for set := tight; ; {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		// Each change stops the world for a moment.
		if percent := p.percent(read()); percent != set {
			debug.SetGCPercent(percent)
			set = percent
		}
	}
}

func read() reading {
	samples := []metrics.Sample{
		{Name: "/sched/goroutines:goroutines"},
		{Name: "/gc/heap/allocs:bytes"},
		{Name: "/gc/heap/live:bytes"},
		{Name: "/gc/scan/stack:bytes"},
		{Name: "/memory/classes/heap/stacks:bytes"},
	}
	metrics.Read(samples)
	value := func(i int) float64 { return float64(samples[i].Value.Uint64()) }
	return reading{at: time.Now(), goroutines: value(0), allocated: value(1), scanned: value(2) + value(3), kept: value(2) + value(4)}
}
