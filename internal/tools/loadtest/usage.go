package main

import (
	"fmt"
	"os"
	"runtime/debug"
	"strings"
	"syscall"
	"time"
)

// A usage is what a server says of itself.
type usage struct {
	Port        uint16
	CPU         time.Duration // user and system, so far
	PeakMiB     float64       // the most that was resident since it began to listen
	Collections int64
}

// forgetPeak leaves the memory of loading the tree out of later peaks.
func forgetPeak() error {
	debug.FreeOSMemory()
	return os.WriteFile("/proc/self/clear_refs", []byte("5"), 0)
}

func measure(port uint16) (usage, error) {
	var collector debug.GCStats
	debug.ReadGCStats(&collector)
	// The peak from getrusage would not do, since a child starts with its parent's.
	status, err := os.ReadFile("/proc/self/status")
	if err != nil {
		return usage{}, err
	}
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes float64
	_, err = fmt.Sscan(peak, &kibibytes)
	return usage{port, cpuTime(), kibibytes / 1024, collector.NumGC}, err
}

func cpuTime() time.Duration {
	var r syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &r)
	return time.Duration(r.Utime.Nano() + r.Stime.Nano())
}
