// Package heap tunes the garbage collector for a process that serves.
package heap

import (
	"os"
	"runtime/debug"
)

// Tighten lets garbage grow to three quarters of what is live, not to all of it, unless
// GOGC says otherwise. Nearly all of a busy server's memory is long-lived
// connections, so the default would double its size to save little work.
func Tighten() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(75)
	}
}
