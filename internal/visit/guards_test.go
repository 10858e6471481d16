package visit

import (
	"strings"
	"testing"
	"time"

	"sshgames/internal/live/lobby"
	"sshgames/internal/text"
)

func TestASoloGameHasNoCode(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		solo, bob := w.sit(w.player("ada"), soloCard), w.player("bob")
		for _, to := range []Activity{JoinTable, WatchTable} {
			got := Go(bob, Destination{To: to, Code: solo.View().Code}, arrival{})
			if solo.View().Code != "" || got.refusal.Reason != text.Sentence(lobby.ErrNoTable) {
				t.Errorf("%+v", got)
			}
		}
	})
}

func TestTheHostIsStillHostAfterARestart(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		table := joining(w.sit(w.player("ada"), quickTable))
		w.sit(w.player("bob"), table)
		w.restart()
		if listed := w.player("cy").Lobby().Tables; len(listed) > 0 {
			t.Errorf("a deserted table is listed: %+v", listed)
		}
		w.sit(w.player("ada"), table)
		if listed := w.player("cy").Lobby().Tables; len(listed) != 1 || listed[0].Host != "ada" {
			t.Errorf("%+v", listed)
		}
	})
}

func TestOnlyTheHostHidesATable(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		host := w.sit(w.player("ada"), quickTable)
		friend := w.sit(w.player("bob"), joining(host))
		if err := friend.TogglePrivacy(); !says(err, "only the host") || look(host).Private() {
			t.Errorf("a friend got %v", err)
		}
		if must(t, host.TogglePrivacy()); !look(friend).Private() {
			t.Error("the host could not hide it")
		}
	})
}

func TestASeatMovesToItsKeysNewestConnection(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		stale := w.player("ada")
		first := w.sit(stale, quickTable)
		second := w.sit(w.player("ada"), joining(first))
		if err := first.Start(); !says(err, "other connection") {
			t.Errorf("the first connection got %v", err)
		}
		stale.Exit()
		if kept := w.player("ada").KeptSeats(); len(kept) > 0 {
			t.Errorf("the end of the first connection dropped the second: %+v", kept)
		}
		must(t, second.Start())
	})
}

func TestNoTableOpensDuringAShutdown(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.Freeze()
		if got := Go(w.player("ada"), quickTable, arrival{}); !strings.Contains(got.refusal.Reason, "shutting down") {
			t.Errorf("%+v", got)
		}
	})
}

func TestASpectatorTooManyIsRefusedAndCounted(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.config.MaxSpectators = 1
		w.restart()
		watch := Destination{To: WatchTable, Code: w.sit(w.player("ada"), quickTable).View().Code}
		w.sit(w.player("bob"), watch)
		if got := Go(w.player("cy"), watch, arrival{}); got.table != nil || w.refusals("spectators") != "1" {
			t.Errorf("got %+v, and %q refusals", got, w.refusals("spectators"))
		}
	})
}

func TestABanSaysThatItCannotKeepAModeratorOut(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ada := caller("ada")
		ada.Moderator = true
		m, err := w.enter(ada).Moderate()
		must(t, err)
		w.player("bob")
		for name, want := range map[string]bool{"ada": true, "bob": false} {
			if done, err := m.Ban(name, "", time.Time{}); err != nil || strings.Contains(done, "still gets in") != want {
				t.Errorf("banning %s: %q, %v", name, done, err)
			}
		}
	})
}
