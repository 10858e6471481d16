package guesser

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestATallyCountsEachAnimalApart(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	var got tally
	var want [64]uint64
	for range 15 {
		animals := rng.Uint64() | rng.Uint64()
		got = got.plus(animals)
		for i := range want {
			want[i] += animals >> i & 1
			var all tally
			for n := range uint64(16) {
				if differs := got.differences(all)>>i&1 == 1; differs != (n != want[i]) {
					t.Fatalf("animal %d has a count of %d, but that it differs from %d is %v", i, want[i], n, differs)
				}
				all = all.plus(math.MaxUint64)
			}
		}
	}
}
