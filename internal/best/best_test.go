package best_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"sshgames/internal/best"
)

func TestKeepAgreesWithAStableSort(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	byTens := func(a, b int) int { return a/10 - b/10 }
	for range 500 {
		items, limit := rng.Perm(rng.IntN(60)), rng.IntN(12)
		var kept []int
		for _, item := range items {
			kept = best.Keep(kept, item, limit, byTens)
		}
		want := slices.SortedStableFunc(slices.Values(items), byTens)[:min(limit, len(items))]
		if !slices.Equal(kept, want) {
			t.Fatalf("the first %d of %v are %v, want %v", limit, items, kept, want)
		}
	}
}
