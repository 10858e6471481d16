package lobby

import (
	"bytes"
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

func TestTableOutlivesACrashWithoutItsChat(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDisk()
		ada := open(t, newLobby(t, d), visitor("ada"))
		play(t, ada, "cat")
		must(t, ada.Say("between ourselves"))
		must(t, ada.TogglePrivacy())
		pass(saveEvery)

		crashed := d.afterCrash()
		if bytes.Contains(crashed.checkpoints[ada.View().Code].Data, []byte("ourselves")) {
			t.Error("chat was stored")
		}
		l := newLobby(t, crashed)
		if kept := l.KeptSeats("ada"); len(kept) != 1 || kept[0].Code != ada.View().Code {
			t.Fatalf("kept %+v", kept)
		}
		back := join(t, l, visitor("ada"), ada)
		if sees(back) != secret || back.View().Privacy != Private || !heard(back, "ada guesses wrong.") || len(l.KeptSeats("ada")) != 0 {
			t.Errorf("%+v", back.View())
		}
	})
}

func TestFrozenTablePlaysNoMoveAndFreesNoSeat(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDisk()
		l := startLobby(t, d)
		ada := open(t, l, visitor("ada"))
		l.Freeze()
		if _, err := ada.Play(word(secret)); !errors.Is(err, errFrozen) {
			t.Errorf("a move: %v", err)
		}
		ada.Drop()
		pass(time.Hour)
		must(t, l.Close())
		if back := join(t, newLobby(t, d), visitor("ada"), ada); len(back.View().Log) != 1 {
			t.Errorf("the table says %v", back.View().Log)
		}
	})
}

func TestRestoredTablesWaitAFairTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDisk()
		l := startLobby(t, d)
		ada := open(t, l, visitor("ada"))
		join(t, l, visitor("bob"), ada)
		open(t, l, visitor("cy"))
		must(t, l.Close())

		l = newLobby(t, d)
		pass(5 * time.Minute)
		back := join(t, l, visitor("ada"), ada)
		if pass(returnGrace - time.Second); heard(back, "Time is up.") {
			t.Error("bob was not waited for")
		}
		if pass(time.Second); !heard(back, "Time is up.") {
			t.Error("bob is waited for too long")
		}
		if pass(restartPatience - 5*time.Minute - returnGrace - time.Second); len(l.KeptSeats("cy")) != 1 {
			t.Error("cy was not waited for")
		}
		if pass(time.Second); len(l.KeptSeats("cy")) != 0 {
			t.Error("cy is waited for too long")
		}
	})
}

func TestRestoredTableCountsAgainstWhoeverReturns(t *testing.T) {
	d := newDisk()
	l := startLobby(t, d)
	ada := open(t, l, visitorFrom("ada", "192.0.2.1/32"))
	must(t, l.Close())

	l = newLobby(t, d)
	moved := visitorFrom("ada", "192.0.2.2/32")
	back := join(t, l, moved, ada)
	if _, err := l.Open(moved, newRiddle(moved.Player()), Listed); !errors.Is(err, ErrTooManyTables) {
		t.Errorf("a second table: %v", err)
	}
	back.Leave()
	open(t, l, moved)
}

func TestUnreadableCheckpointCostsOneGameAndOneLine(t *testing.T) {
	for name, bad := range map[string]Snapshot{
		"unknown kind":    {"chess", 1, []byte(`{"privacy":"listed"}` + "\n{}")},
		"no header":       {riddleKind, 1, nil},
		"unknown privacy": {riddleKind, 1, []byte(`{"privacy":"odd"}` + "\n{}")},
		"cut short":       {riddleKind, 1, []byte(`{"privacy":"listed"}` + "\n{")},
		"match panics":    {riddleKind, 1, []byte(`{"privacy":"listed"}` + "\n{}")},
	} {
		d := newDisk()
		l := startLobby(t, d)
		open(t, l, visitor("ada"))
		must(t, l.Close())
		d.checkpoints["AAAA"] = Checkpoint{"AAAA", bad}
		for range 2 {
			l = startLobby(t, d)
			if _, tables := l.Counts(); tables != 1 || d.logged("cannot restore") != 1 {
				t.Errorf("%s: %d tables:\n%s", name, tables, &d.log)
			}
			must(t, l.Close())
		}
	}
}
