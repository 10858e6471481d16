//go:build !race

// Solving is too slow under the race detector.

package solver

import "testing"

func TestEmbeddedTableIsWhatSolveGives(t *testing.T) {
	if testing.Short() {
		t.Skip("solving takes several seconds")
	}
	const size = 4 // of a value
	solved, _ := Solve()
	if len(solved) != len(embedded) {
		t.Fatalf("values.bin has %d bytes, and Solve gives %d", len(embedded), len(solved))
	}
	for at := 0; at < len(solved); at += size {
		if got, want := embedded[at:at+size], solved[at:at+size]; got != string(want) {
			t.Fatalf("value %d of values.bin is %x, and Solve gives %x; run go generate", at/size, got, want)
		}
	}
}
