package dice

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"testing"
)

func values(t Throw, n int) (all []int) {
	src := Fair(t)
	for range n {
		all = append(all, Roll(src))
	}
	return all
}

// Stored games rely on a seed giving the same dice in every release.
func TestASeedKeepsItsDice(t *testing.T) {
	seed := sha256.Sum256([]byte("2026-03-01"))
	first := Throw{Seed: seed[:], Turn: 1, Roll: 1}
	if got := fmt.Sprint(values(first, 5)); got != "[5 1 5 6 4]" {
		t.Error(got)
	}
	if first.Seat = 1; fmt.Sprint(values(first, 5)) == "[5 1 5 6 4]" {
		t.Error("the second seat has the first one's dice")
	}
}

func TestAPositionShowsTheSameWhateverIsHeld(t *testing.T) {
	throw := Throw{Seed: []byte("seed"), Turn: 7, Roll: 2}
	all := values(throw, 5)
	for throw.Held = range uint8(31) {
		var want []int
		for i, value := range all {
			if throw.Held&(1<<i) == 0 {
				want = append(want, value)
			}
		}
		if got := values(throw, len(want)); !slices.Equal(got, want) {
			t.Errorf("holding %05b: %v, want %v", throw.Held, got, want)
		}
	}
}

func TestDiceAreFair(t *testing.T) {
	const each = 5000
	var counts [sides]float64
	for seed := range sides * each / 5 {
		for _, value := range values(Throw{Seed: fmt.Append(nil, seed), Turn: 1, Roll: 1}, 5) {
			counts[value-1]++
		}
	}
	var chiSquared float64
	for _, n := range counts {
		chiSquared += (n - each) * (n - each) / each
	}
	if chiSquared > 20.5 { // p = 0.001 at five degrees of freedom
		t.Errorf("counts %v give chi-squared %.1f", counts, chiSquared)
	}
}
