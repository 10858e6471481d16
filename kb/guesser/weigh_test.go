package guesser

import (
	"math/rand/v2"
	"testing"
)

func TestATallyCountsEachAnimalApart(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	var got tally
	var want [64]uint64
	for range 15 {
		animals := rng.Uint64() | rng.Uint64()
		got.add(animals)
		for i := range want {
			want[i] += animals >> i & 1
			for n := range uint64(16) {
				if listed := got.at(n)>>i&1 == 1; listed != (n == want[i]) {
					t.Fatalf("animal %d has a count of %d, but at(%d) says %v", i, want[i], n, listed)
				}
			}
		}
	}
}
