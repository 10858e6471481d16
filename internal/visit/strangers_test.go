package visit

import (
	"errors"
	"fmt"
	"net/netip"
	"testing"
	"time"

	"sshgames/kb"
)

func TestNoNewConnectionRefillsTheGuestsShare(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		for name, limit := range map[string]struct {
			allowance
			want int
		}{"lessons": {w.rates.lessons, 100}, "chat": {w.rates.chat, 40}, "reports": {w.rates.reports, 20}, "evidence": {w.rates.evidence, 3}} {
			if got := allowed(func(int) bool { return w.player("").take(limit.allowance, "") }); got != limit.want {
				t.Errorf("%s: guests got %d, want %d", name, got, limit.want)
			}
			elsewhere, trusted := caller(""), caller("")
			elsewhere.Addr, trusted.Trusted = netip.MustParseAddr("192.0.2.2"), true
			if w.player("").has(limit.allowance) || !w.enter(elsewhere).take(limit.allowance, "") || !w.enter(trusted).take(limit.allowance, "") {
				t.Errorf("%s: the limit does not bind this address alone", name)
			}
		}
	})
}

func TestNewKeysShareTheGuestsLessonsForADay(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		regular := w.player("regular")
		pass(25 * time.Hour)
		if got := allowed(func(n int) bool { return w.player(fmt.Sprint("key", n)).take(w.rates.lessons, "") }); got != 100 {
			t.Errorf("new keys taught %d lessons", got)
		}
		if w.player("").has(w.rates.lessons) || !regular.take(w.rates.lessons, "") {
			t.Error("guests should wait too, and a regular should not")
		}
	})
}

func TestAnEditThatIsNotSavedYetIsLogged(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		mia := caller("mia")
		mia.Moderator = true
		m, err := w.enter(mia).Moderate()
		must(t, err)
		_, unsaved := m.edited("removed the cat", kb.ErrUnsaved)
		_, refused := m.edited("removed the yeti", kb.ErrUnknown)
		log, err := m.Actions(5)
		must(t, err)
		if !errors.Is(unsaved, kb.ErrUnsaved) || refused == nil || len(log) != 1 || log[0].Action != "removed the cat" {
			t.Errorf("%v, %v, %+v", unsaved, refused, log)
		}
	})
}

func TestUndoOfAnIPv6AddressTakesItsNetwork(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		for _, from := range []string{"2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"} {
			w.animals.Record(kb.Outcome{Won: true, Animal: "dog", At: time.Now(), Owner: kb.Owner{ID: from, Address: netip.MustParseAddr(from)}})
		}
		m := &Moderator{ctx: t.Context(), arcade: w.Arcade}
		for who, want := range map[string]int{"2001:db8::9": 2, "2001:db8::1/128": 1, "2001:db8::/32": 3} {
			if u, err := m.PreviewUndo(Suspect{Who: who}); u.Games != want {
				t.Errorf("%s: %d games, want %d: %v", who, u.Games, want, err)
			}
		}
	})
}
