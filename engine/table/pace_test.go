package table

import (
	"testing"

	"sshgames/engine/scorecard"
)

func TestPlayerWhoMissedATurnIsHurriedUntilTheyMove(t *testing.T) {
	table := New(Quick, player("a"))
	must(t, table.Start("a"))
	table.Auto(face(1))
	if table.Pace() != Absent {
		t.Errorf("after a missed turn, the pace is %v", table.Pace())
	}
	must(t, table.Play("a", scorecard.Move{}, face(1)))
	if table.Pace() != Thinking {
		t.Errorf("after a move, the pace is %v", table.Pace())
	}
}
