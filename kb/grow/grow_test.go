package grow

import (
	"errors"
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
	tree, err := Tree(animals([]float64{0.6, 1, 1, 1}, []float64{0.4, 0, 1, 0}, []float64{0.6, 0, 0, 1}, []float64{0.4, 0, 0, 0}), nil)
	want := []Node{{Index: 2}, {Index: 1}, leaf(0), leaf(1), {Index: 3}, leaf(2), leaf(3)}
	if err != nil || !slices.Equal(tree, want) {
		t.Errorf("%v, %v", tree, err)
	}
}

func TestFallsBackOnADifferenceOfDegree(t *testing.T) {
	tree, err := Tree(animals([]float64{1, 0.6}, []float64{0, 0.9}), func(question int) bool { return question != 0 })
	if err != nil || !slices.Equal(tree, []Node{{Index: 1}, leaf(1), leaf(0)}) {
		t.Errorf("%v, %v", tree, err)
	}
}

func TestNamesTwins(t *testing.T) {
	_, err := Tree(animals([]float64{1}, []float64{0}, []float64{1}), nil)
	if twins := new(TwinsError); !errors.As(err, &twins) || *twins != (TwinsError{0, 2}) {
		t.Errorf("got %v", err)
	}
}

func TestStatedNamesTwinsAndThoseWithoutAnAnswer(t *testing.T) {
	named := func(index int) Node { return Node{Index: index, ByName: true} }
	tree := Stated(animals([]float64{1}, nil, []float64{1}, []float64{0}, []float64{1}))
	if want := []Node{named(1), leaf(1), {Index: 0}, named(4), leaf(4), named(2), leaf(2), leaf(0), leaf(3)}; !slices.Equal(tree, want) {
		t.Errorf("%v", tree)
	}
}
