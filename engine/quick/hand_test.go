package quick

import (
	"maps"
	"slices"
	"testing"
)

// script is a Source that makes dice show the given values.
type script []int

func (s *script) IntN(int) int {
	value := (*s)[0]
	*s = (*s)[1:]
	return value - 1
}

func TestAllRolls(t *testing.T) {
	var p Hand
	counts := map[Result]int{}
	for n := range 216 {
		p.Roll(&script{n%6 + 1, n/6%6 + 1, n/36 + 1})
		counts[p.Result()]++
		if !slices.IsSorted(p.Dice[:]) {
			t.Errorf("%v is not sorted", p)
		}
	}
	if want := map[Result]int{ThreeOfAKind: 6, Series: 24, Pair: 90, Nothing: 96}; !maps.Equal(counts, want) {
		t.Errorf("got %v, want %v", counts, want)
	}
	if want := 6*3 + 24*2 + 90; p.Points != want {
		t.Errorf("%d points, want %d", p.Points, want)
	}
}
