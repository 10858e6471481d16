package main

import (
	"os"
	"regexp"
	"runtime"
	"runtime/debug"
	"strconv"
	"syscall"
	"time"
)

const mebibyte = 1 << 20

// A usage is what a server says of itself.
type usage struct {
	Port        uint16
	CPU         time.Duration // user and system, so far
	Live        float64       // bytes of heap objects and stacks, if it was asked to collect
	Peak        float64       // the most bytes that were resident since it was last at rest
	Goroutines  int
	Collections int64
}

// A request is what a server is to do before it reports its usage.
type request string

const (
	asItIs     request = "report"
	beforePlay request = "play"
	collected  request = "collect"
	atRest     request = "rest" // collect, and forget the peak so far
)

func measure(r request) (u usage) {
	if r == collected || r == atRest {
		// Pools are emptied over two collections, and each one halves idle stacks.
		runtime.GC()
		debug.FreeOSMemory()
		var m runtime.MemStats
		runtime.ReadMemStats(&m)
		u.Live = float64(m.HeapAlloc + m.StackInuse)
	}
	if r == atRest {
		// If this is refused, the peak is still that of loading the tree, and a rise above it looks smaller.
		if err := os.WriteFile("/proc/self/clear_refs", []byte("5"), 0); err != nil {
			_, _ = os.Stderr.WriteString("loadtest: the peak includes start-up: " + err.Error() + "\n")
		}
	}
	var collector debug.GCStats
	debug.ReadGCStats(&collector)
	u.CPU, u.Peak, u.Goroutines, u.Collections = cpuTime(), peakResident(), runtime.NumGoroutine(), collector.NumGC
	return u
}

func cpuTime() time.Duration {
	var r syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &r)
	return time.Duration(r.Utime.Nano() + r.Stime.Nano())
}

var highWaterMark = regexp.MustCompile(`VmHWM:\s*(\d+) kB`)

// peakResident is zero on a system without Linux's /proc. The figure from getrusage
// would not do, since a child starts with its parent's.
func peakResident() float64 {
	status, _ := os.ReadFile("/proc/self/status")
	match := highWaterMark.FindSubmatch(status)
	if match == nil {
		return 0
	}
	kibibytes, _ := strconv.ParseFloat(string(match[1]), 64)
	return kibibytes * 1024
}
