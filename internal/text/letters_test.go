package text

import (
	"math/rand/v2"
	"testing"
)

func TestLettersRuleOutNoMisspelling(t *testing.T) {
	rng, alphabet := rand.New(rand.NewPCG(1, 1)), []rune("abcdefghijklmnopé猫 12")
	letter := func() rune { return alphabet[rng.IntN(len(alphabet))] }
	for range 5000 {
		word := make([]rune, 4+rng.IntN(6))
		for i := range word {
			word[i] = letter()
		}
		known := string(word)
		word[rng.IntN(len(word))], word[rng.IntN(len(word))] = letter(), letter()
		typed := string(word[rng.IntN(2):])
		if _, likely := Misspells(typed, known); likely && !LettersOf(typed).MayMisspell(LettersOf(known)) {
			t.Fatalf("%q is ruled out as a slip for %q", typed, known)
		}
	}
}

func TestAnEmptyKeyMisspellsNothing(t *testing.T) {
	for _, pair := range [][2]string{{"", "dodo"}, {"dodo", ""}, {"", ""}} {
		if _, likely := Misspells(pair[0], pair[1]); likely {
			t.Errorf("%q is taken for a slip for %q", pair[0], pair[1])
		}
	}
}
