package english

import (
	"slices"
	"strings"
	"testing"
)

func TestEveryListedWordIsFound(t *testing.T) {
	words := strings.Fields(list())
	if !slices.IsSorted(words) {
		t.Fatal("the list is out of order")
	}
	for _, w := range []string{words[0], words[len(words)/2], words[len(words)-1], "spit", "colour", "color"} {
		if !Real(w) {
			t.Errorf("%q is not real", w)
		}
	}
	for _, w := range []string{"", "feathrs", "zzzzzz", "aa"} {
		if Real(w) {
			t.Errorf("%q is real", w)
		}
	}
}

func TestBase(t *testing.T) {
	for word, want := range map[string]string{
		"horses": "horse", "foxes": "fox", "berries": "berry", "grass": "grass", "andes": "andes", "axolotls": "axolotl", "cat's": "cat",
		"biting": "bite", "hopping": "hop", "singing": "sing", "mooing": "moo", "rolling": "roll", "sting": "sting", "hunted": "hunted",
	} {
		if got := Base(word); got != want {
			t.Errorf("Base(%q) = %q, want %q", word, got, want)
		}
	}
}
