package kb_test

import (
	"slices"
	"testing"

	"sshgames/kb"
)

func TestTheFirstStarterServesForRiddles(t *testing.T) {
	s, err := kb.Read(t.Context(), "../examples/animal.db")
	must(t, err)
	if known := openWith(t, s).WellKnown(); len(known) < 100 || !slices.Contains(known, "penguin") {
		t.Errorf("%d well-known animals: %v", len(known), known)
	}
}
