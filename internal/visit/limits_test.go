package visit

import (
	"fmt"
	"net/netip"
	"strings"
	"testing"
	"time"

	"sshgames/engine/quick"
	"sshgames/kb"
)

// allowed counts how often an act works before it is first refused.
func allowed(act func(n int) bool) (n int) {
	for n < 300 && act(n) {
		n++
	}
	return n
}

func TestRatesHoldForEachPlayerAndEachAddress(t *testing.T) {
	for _, limit := range []struct {
		name            string
		player, address int
		refill          time.Duration
		act             func(v *Visit, n int) bool
	}{
		{"reports", 10, 100, time.Minute, func(v *Visit, _ int) bool {
			return strings.HasPrefix(v.Report(kb.Step{Animal: "dog"}), "Reported")
		}},
		{"renames", 10, 200, time.Minute, func(v *Visit, n int) bool {
			return v.ChangeName(v.visitor.User+string(rune('a'+n%2))) == nil
		}},
		{"wrong codes", 20, 200, 3 * time.Second, func(v *Visit, _ int) bool {
			return strings.Contains(Go(v, Destination{To: WatchTable, Code: "AAAA"}, arrival{}).refusal.Reason, "no table")
		}},
	} {
		t.Run(limit.name, func(t *testing.T) {
			inWorld(t, func(t *testing.T, w *world) {
				burst := func(v *Visit) int { return allowed(func(n int) bool { return limit.act(v, n) }) }
				ada := w.player("ada")
				total := burst(ada)
				if total != limit.player {
					t.Errorf("a player got %d, want %d", total, limit.player)
				}
				for i := range 25 {
					total += burst(w.player(fmt.Sprint("pupil", 200+2*i)))
				}
				if total != limit.address {
					t.Errorf("an address got %d, want %d", total, limit.address)
				}
				trusted := caller("grace")
				trusted.Trusted = true
				if !limit.act(w.enter(trusted), 0) {
					t.Error("a trusted address is limited")
				}
				if pass(limit.refill); burst(ada) != 1 {
					t.Errorf("%v should earn one more", limit.refill)
				}
			})
		})
	}
}

func TestTooManyWrongCodesHideARightOne(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		private, bob := w.sit(w.player("ada"), Destination{To: OpenTable, Game: quick.Kind, Private: true}), w.player("bob")
		for range 20 {
			Go(bob, Destination{To: JoinTable, Code: "AAAA"}, arrival{})
		}
		if got := Go(bob, joining(private), arrival{}); !strings.Contains(got.refusal.Reason, "too many wrong codes") {
			t.Errorf("%+v", got)
		}
	})
}

func TestNewKeysBeyondTheRateAreGuests(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		if n := allowed(func(n int) bool { return !w.player(fmt.Sprint("key", n)).Player().Guest }); n != 200 {
			t.Errorf("one address registered %d players", n)
		}
		if greeting := w.player("late").Greeting(); !strings.Contains(greeting, "could not be registered") {
			t.Errorf("the greeting is %q", greeting)
		}
		elsewhere := caller("late")
		elsewhere.Addr = netip.MustParseAddr("192.0.2.2")
		if w.player("key0").Player().Guest || w.enter(elsewhere).Player().Guest {
			t.Error("the limit reaches a known key, or another address")
		}
	})
}
