// Package heap tunes the garbage collector. GOGC and GOMEMLIMIT in the environment
// have the last word.
package heap

import (
	"os"
	"runtime/debug"
)

// Tighten is where a server starts. It lets garbage grow to three quarters of what is live, not
// to all of it. Nearly all of a busy server's memory is long-lived connections, so the
// default would double its size to save little work.
func Tighten() { allowGarbage(tight) }

// Squeeze is for a command that holds a whole tree, perhaps beside a server. No player
// waits for it, so it spends some time to stay near the size of what is live.
func Squeeze() { allowGarbage(30) }

func allowGarbage(percent int) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(percent)
	}
}
