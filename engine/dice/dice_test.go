package dice

import (
	"maps"
	"math/rand/v2"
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
	var p Player
	counts := map[Result]int{}
	for n := range 216 {
		counts[p.Roll(&script{n%6 + 1, n/6%6 + 1, n/36 + 1})]++
		if values := p.Values(); !slices.IsSorted(values[:]) {
			t.Errorf("%v is not sorted", p)
		}
	}
	if want := map[Result]int{ThreeOfAKind: 6, Series: 24, Pair: 90, Nothing: 96}; !maps.Equal(counts, want) {
		t.Errorf("got %v, want %v", counts, want)
	}
	if want := 6*3 + 24*2 + 90; p.Points() != want {
		t.Errorf("%d points, want %d", p.Points(), want)
	}
}

func TestDie(t *testing.T) {
	var six Die
	twenty := New(20)
	six.Roll(&script{4})
	twenty.Roll(&script{17})
	if six.Sides() != 6 || twenty.Sides() != 20 || twenty.String() != "17" || six.Sub(twenty) != -13 || twenty.Compare(six) != 1 {
		t.Errorf("unexpected behaviour of %#v and %#v", six, twenty)
	}
}

func TestDiceAreFair(t *testing.T) {
	const each = 10_000
	src := rand.New(rand.NewPCG(1, 2))
	var die Die
	var counts [6]float64
	for range 6 * each {
		die.Roll(src)
		counts[die.Value()-1]++
	}
	var chiSquared float64
	for _, n := range counts {
		chiSquared += (n - each) * (n - each) / each
	}
	if chiSquared > 20.5 { // p = 0.001 at five degrees of freedom
		t.Errorf("counts %v give chi-squared %.1f", counts, chiSquared)
	}
}
