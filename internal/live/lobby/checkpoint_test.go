package lobby

import (
	"bytes"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"sshgames/internal/live/round"
	"sshgames/internal/store/players"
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
		if bytes.Contains(crashed.checkpoints[place{code: ada.View().Code}].Data, []byte("ourselves")) {
			t.Error("chat was stored")
		}
		l := newLobby(t, crashed)
		if seats := kept(t, l, "ada"); len(seats) != 1 || seats[0].Code != ada.View().Code {
			t.Fatalf("kept %+v", seats)
		}
		back := join(t, l, visitor("ada"), ada)
		if tries(back) != 1 || back.View().Privacy != Private || !heard(back, "ada guesses wrong.") || len(kept(t, l, "ada")) != 0 {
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
		if err := ada.Play(word(secret)); !errors.Is(err, errFrozen) {
			t.Errorf("a move: %v", err)
		}
		ada.Drop()
		pass(time.Hour)
		must(t, l.Close())
		if back := join(t, newLobby(t, d), visitor("ada"), ada); tries(back) != 0 || heard(back, "ada lost the connection. The seat is kept.") {
			t.Errorf("the table says %v", back.View().Log)
		}
	})
}

func TestRestoredTablesWaitAFairTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDisk()
		l := startLobby(t, d)
		ada, _ := pair(t, l)
		play(t, ada, "cat")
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
		if pass(idlePatience - 5*time.Minute - returnGrace - time.Second); len(kept(t, l, "cy")) != 1 {
			t.Error("cy was not waited for")
		}
		if pass(time.Second); len(kept(t, l, "cy")) != 0 {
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
	if _, err := l.Open(moved, password, Listed); !errors.Is(err, ErrTooManyTables) {
		t.Errorf("a second table: %v", err)
	}
	back.Leave()
	open(t, l, moved)
}

func TestUnreadableCheckpointCostsOneGameAndOneLine(t *testing.T) {
	for name, bad := range map[string]struct{ game, data string }{
		"unknown game":  {"chess", `{"round":{"seats":[]}}`},
		"cut short":     {password.Key, `{"round":{`},
		"too few seats": {password.Key, `{"round":{"seats":[],"game":{"Seats":2}}}`},
		"game panics":   {password.Key, `{"round":{"seats":[],"game":{}}}`},
	} {
		d := newDisk()
		l := startLobby(t, d)
		open(t, l, visitor("ada"))
		must(t, l.Close())
		d.checkpoints[place{code: "AAAA"}] = players.Checkpoint{Code: "AAAA", Slot: players.Slot{Game: bad.game}, Data: []byte(bad.data)}
		for range 2 {
			l = startLobby(t, d)
			if _, tables := l.Counts(); tables != 1 || d.logged("cannot restore") != 1 {
				t.Errorf("%s: %d tables:\n%s", name, tables, &d.log)
			}
			must(t, l.Close())
		}
	}
}

func TestAGameIsOnDiskBeforeItIsShown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDisk()
		l := newLobby(t, d)
		ada := open(t, l, visitor("ada"))
		sit(t, l, visitor("bob"))
		if view := join(t, newLobby(t, d.afterCrash()), visitor("ada"), ada).View(); view.Phase != round.Playing || d.tables() != 2 {
			t.Errorf("%d on disk, and the table is %+v", d.tables(), view.Round)
		}
	})
}
