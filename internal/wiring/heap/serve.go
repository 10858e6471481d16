package heap

import (
	"context"
	"os"
	"runtime"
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
	defer Tighten() // The collector must not be left off.
	ceiling := debug.SetMemoryLimit(-1)
	defer debug.SetMemoryLimit(ceiling)
	for set := tight; ; {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		before := p.last.collections
		percent, collect := p.advise(read())
		if percent != set || p.last.collections > before {
			debug.SetMemoryLimit(min(ceiling, p.backstop(percent)))
		}
		if percent != set { // Each change stops the world for a moment.
			debug.SetGCPercent(percent)
			set = percent
		}
		if collect {
			runtime.GC()
		}
	}
}

func read() reading {
	metric := func(name string) float64 {
		sample := []metrics.Sample{{Name: name}}
		metrics.Read(sample)
		return float64(sample[0].Value.Uint64())
	}
	live := metric("/gc/heap/live:bytes")
	return reading{
		at:          time.Now(),
		goroutines:  metric("/sched/goroutines:goroutines"),
		collections: metric("/gc/cycles/total:gc-cycles"),
		garbage:     metric("/memory/classes/heap/objects:bytes") - live,
		scanned:     live + metric("/gc/scan/stack:bytes"),
		kept:        live + metric("/memory/classes/heap/stacks:bytes"),
	}
}
