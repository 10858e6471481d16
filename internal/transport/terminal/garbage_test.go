//go:build !race

package terminal

import "testing"

// The race detector makes pools drop what they are given, so this is left out under it.
func TestAKeyAllocatesNothingInTheRunner(t *testing.T) {
	_, client := runCounter(t)
	for _, key := range []string{"j", "\r", "\x1b[B"} {
		allocations := testing.AllocsPerRun(500, func() {
			client.keys <- key
			<-client.written
		})
		if allocations > 0 {
			t.Errorf("%q costs %v allocations", key, allocations)
		}
	}
}
