package lobby

import (
	"net/netip"
	"testing"

	"sshgames/internal/live/round"
)

func TestACallbackTakesOneWakeUpWhicheverComesFirst(t *testing.T) {
	v, calls := NewVisitor(round.Player{ID: "ada"}, netip.Prefix{}), 0
	count := func() { calls++ }
	for i, step := range []struct {
		do             func()
		calls, waiting int
	}{
		{func() { v.WhenWoken(count) }, 0, 0},
		{v.nudge, 1, 0},
		{v.nudge, 1, 1},
		{v.nudge, 1, 1},
		{func() { v.WhenWoken(count) }, 2, 0},
		{v.nudge, 2, 1},
	} {
		step.do()
		if calls != step.calls || len(v.Woken()) != step.waiting {
			t.Fatalf("after step %d: %d calls, and %d wake-ups waiting", i, calls, len(v.Woken()))
		}
	}
}
