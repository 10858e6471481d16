package table

import (
	"testing"

	"sshgames/engine/solver"
)

// finish lets the timer play until the game is over.
func finish(table *Table) {
	for table.Phase == Playing {
		table.Auto(face(3))
	}
}

func TestLoneHostKeepsTheTableThroughADrop(t *testing.T) {
	table := New(Quick, player("a"))
	must(t, table.AddBot("a", solver.Easy))
	for _, when := range []string{"before", "after"} {
		table.Drop("a")
		if table.Pace() != Deserted {
			t.Fatalf("%s a game, the pace is %v", when, table.Pace())
		}
		must(t, table.Join(player("a")))
		if table.Host != "a" || table.Pace() != Idle || len(table.Seats) != 2 {
			t.Fatalf("%s a game: %+v", when, table)
		}
		must(t, table.Start("a"))
		finish(table)
	}
}

func TestInvitedPlayerHostsWhileTheHostIsAway(t *testing.T) {
	table := New(Quick, player("a"))
	table.Drop("a")
	must(t, table.Join(player("b")))
	if table.Host != "b" || table.Pace() != Holding || table.Seat("a") == nil {
		t.Errorf("pace %v: %+v", table.Pace(), table)
	}
}

func TestLoneGuestWhoDropsAbandonsTheTable(t *testing.T) {
	table := New(Quick, Player{ID: "a", Guest: true})
	table.Drop("a")
	if table.Pace() != Abandoned {
		t.Errorf("the pace is %v", table.Pace())
	}
}

func TestRenameReachesTheResultsButNoClone(t *testing.T) {
	table := New(Quick, player("a"))
	must(t, table.Join(player("b")), table.AddBot("a", solver.Easy), table.Start("a"))
	finish(table)
	table.Leave("b")
	before := table.Clone()
	table.Rename("a", "Ann")
	table.Rename("b", "Bob")
	table.Rename("", "Nobody")
	if got := table.Verdict(); got != "Ann, Bob and Bot 1 tie with 30 points." || table.HostName() != "Ann" {
		t.Errorf("%s hosts. %s", table.HostName(), got)
	}
	if got := before.Verdict(); got != "a, b and Bot 1 tie with 30 points." {
		t.Errorf("the clone says: %s", got)
	}
}
