package budget

import (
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
	// This is the clock that pthread_getcpuclockid(3) returns.
	const perThread, scheduled = 4, 2
	return thread(^unix.Gettid()<<3 | perThread | scheduled), true
}

func (s *systemThreads) unpin() {
	runtime.UnlockOSThread()
	s.pinned.Add(-1)
}

func (*systemThreads) spent(t thread) time.Duration {
	var spent unix.Timespec
	_ = unix.ClockGettime(int32(t), &spent) // It fails only for a thread that has ended.
	return time.Duration(spent.Nano())
}
