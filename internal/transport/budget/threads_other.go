//go:build !linux

package budget

import "time"

// systemThreads pins nothing here, so all work is timed by the wall clock.
type systemThreads struct{}

func (*systemThreads) pin() (thread, bool)        { return 0, false }
func (*systemThreads) runnable(thread) bool       { return false }
func (*systemThreads) unpin()                     {}
func (*systemThreads) spent(thread) time.Duration { return 0 }
