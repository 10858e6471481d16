//go:build !race

package tui_test

import (
	"testing"

	tea "charm.land/bubbletea/v2"

	"sshgames/internal/visit"
)

// The race detector makes pools drop what they are given, so this is left out under it.
// The key is a letter, since Bubble Tea allocates the name of an arrow.
func TestAKeyInTheMenuAllocatesNothing(t *testing.T) {
	model, down := newStage(t, usual).enter("ada", visit.Destination{}).model, tea.Msg(keyFor('j'))
	var frame []byte
	if n := testing.AllocsPerRun(10, func() {
		for range 20 {
			model.Update(down)
			frame = model.Draw(frame[:0]).Text
		}
	}); n > 0 {
		t.Errorf("going round the menu makes %v allocations", n)
	}
}
