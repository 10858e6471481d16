package budget

import (
	"bytes"
	"fmt"
	"os"
	"runtime"
	"sync/atomic"
	"time"

	"golang.org/x/sys/unix"
)

// maxPinned bounds the threads that a stalled disk can tie up. The runtime ends a
// program that has 10,000.
const maxPinned = 512

type systemThreads struct{ pinned atomic.Int32 }

func (s *systemThreads) pin() (thread, bool) {
	if s.pinned.Add(1) > maxPinned {
		s.pinned.Add(-1)
		return 0, false
	}
	runtime.LockOSThread()
	return thread(unix.Gettid()), true
}

func (s *systemThreads) unpin() {
	runtime.UnlockOSThread()
	s.pinned.Add(-1)
}

func (*systemThreads) spent(t thread) time.Duration {
	// This is the clock that pthread_getcpuclockid(3) returns.
	const perThread, scheduled = 4, 2
	clock := ^int32(t)<<3 | perThread | scheduled
	var spent unix.Timespec
	_ = unix.ClockGettime(clock, &spent) // It fails only for a thread that has ended.
	return time.Duration(spent.Nano())
}

// runnable reads the state that follows the program's name in proc_pid_stat(5).
func (*systemThreads) runnable(t thread) bool {
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/self/task/%d/stat", t))
	return bytes.HasPrefix(stat[bytes.LastIndexByte(stat, ')')+1:], []byte(" R"))
}
