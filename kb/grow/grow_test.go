package grow

import (
	"slices"
	"testing"
)

func animals(rows ...[]float64) (all []Animal) {
	for _, row := range rows {
		a := Animal{Weight: 1}
		for question, yes := range row {
			a.Chances = append(a.Chances, Chance{question, yes})
		}
		all = append(all, a)
	}
	return all
}

func leaf(index int) Node { return Node{Index: index, IsLeaf: true} }

func TestPrefersEvenAndClearQuestions(t *testing.T) {
	// Question 0 is even but vague, 1 is clear but lopsided, and 2 is both even and clear.
	tree := Stated(animals([]float64{0.6, 1, 1, 1}, []float64{0.4, 0, 1, 0}, []float64{0.6, 0, 0, 1}, []float64{0.4, 0, 0, 0}))
	want := []Node{{Index: 2}, {Index: 1}, leaf(0), leaf(1), {Index: 3}, leaf(2), leaf(3)}
	if !slices.Equal(tree, want) {
		t.Error(tree)
	}
}

func TestStatedNamesTwinsAndThoseWithoutAnAnswer(t *testing.T) {
	named := func(index int) Node { return Node{Index: index, ByName: true} }
	tree := Stated(animals([]float64{1}, nil, []float64{1}, []float64{0}, []float64{1}))
	if want := []Node{named(1), leaf(1), {Index: 0}, named(4), leaf(4), named(2), leaf(2), leaf(0), leaf(3)}; !slices.Equal(tree, want) {
		t.Errorf("%v", tree)
	}
}
