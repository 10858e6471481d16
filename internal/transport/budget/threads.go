package budget

import "time"

// A thread names one thread of the operating system.
type thread int32

// threads measure processor time, which leaves out all waiting: for the disk, the
// network, a lock or a free processor.
type threads interface {
	// pin keeps the calling goroutine on one thread until unpin, if that is possible.
	pin() (t thread, ok bool)
	unpin()
	// spent returns the processor time that a thread has used. Any goroutine may ask.
	spent(t thread) time.Duration
	// runnable reports whether a thread has or wants a processor. It is slower than spent.
	runnable(t thread) bool
}
