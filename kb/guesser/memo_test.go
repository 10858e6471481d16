package guesser

import "testing"

func TestOpeningsOutlastOnlyASmallShareOfChanges(t *testing.T) {
	for animals, want := range map[int]int{1: 1, 31: 1, 1000: 32} {
		var m memo
		m.noteMove(opening{}, "Can it fly?")
		changes := 0
		for known := true; known && changes < animals+1; changes++ {
			m.noteChange(animals)
			_, known = m.move(opening{})
		}
		if changes != want {
			t.Errorf("with %d animals an opening went at change %d, want %d", animals, changes, want)
		}
	}
}
