package visit

import (
	"fmt"
	"net/netip"
	"testing"
	"time"

	"sshgames/internal/visit/internal/rates"
	"sshgames/internal/visit/moderation"
	"sshgames/kb"
)

func TestNoNewConnectionRefillsTheGuestsShare(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		for name, limit := range map[string]struct {
			*rates.Limit
			want int
		}{"lessons": {w.shared.Rates.Lessons, 100}, "chat": {w.shared.Rates.Chat, 40}, "reports": {w.shared.Rates.Reports, 20}, "evidence": {w.shared.Rates.Evidence, 3}} {
			if got := allowed(func(int) bool { return w.player("").visitor.Spend(limit.Limit, "") == nil }); got != limit.want {
				t.Errorf("%s: guests got %d, want %d", name, got, limit.want)
			}
			elsewhere, trusted := caller(""), caller("")
			elsewhere.Addr, trusted.Trusted = netip.MustParseAddr("192.0.2.2"), true
			if w.player("").visitor.May(limit.Limit) == nil || w.enter(elsewhere).visitor.Spend(limit.Limit, "") != nil || w.enter(trusted).visitor.Spend(limit.Limit, "") != nil {
				t.Errorf("%s: the limit does not bind this address alone", name)
			}
		}
	})
}

func TestNewKeysShareTheGuestsLessonsForADay(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		regular := w.player("regular")
		pass(25 * time.Hour)
		if got := allowed(func(n int) bool {
			return w.player(fmt.Sprint("key", n)).visitor.Spend(w.shared.Rates.Lessons, "") == nil
		}); got != 100 {
			t.Errorf("new keys taught %d lessons", got)
		}
		if w.player("").visitor.May(w.shared.Rates.Lessons) == nil || regular.visitor.Spend(w.shared.Rates.Lessons, "") != nil {
			t.Error("guests should wait too, and a regular should not")
		}
	})
}

func TestUndoOfAnIPv6AddressTakesItsNetwork(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		for _, from := range []string{"2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"} {
			w.config.Animals.Record(kb.Outcome{Won: true, Animal: "dog", At: time.Now(), Owner: kb.Owner{ID: from, Address: netip.MustParseAddr(from)}})
		}
		m := w.powers()
		for who, want := range map[string]int{"2001:db8::9": 2, "2001:db8::1/128": 1, "2001:db8::/32": 3} {
			if u, err := m.PreviewUndo(moderation.Suspect{Who: who}); u.Games != want {
				t.Errorf("%s: %d games, want %d: %v", who, u.Games, want, err)
			}
		}
	})
}
