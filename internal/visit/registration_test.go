package visit

import (
	"fmt"
	"net/netip"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"sshgames/internal/guard"
	"sshgames/internal/store/players"
)

func TestASiteRegistersASchoolInADayButFewKeysInAWeek(t *testing.T) {
	for name, address := range map[string]func(n int) string{
		"IPv4":                    func(int) string { return "192.0.2.1" },
		"a new /64 for every key": func(n int) string { return fmt.Sprintf("2001:db8:0:%x::1", n) },
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r, tried := newRegistrations(), 0
				takeFrom := func(address string) bool {
					tried++
					return r.take(fmt.Sprint("key", tried), guard.Network(netip.MustParseAddr(address)))
				}
				take := func(int) bool { return takeFrom(address(tried)) }
				for class := range 20 {
					for pupil := range 40 {
						if !take(pupil) {
							t.Fatalf("pupil %d of class %d is refused", pupil, class)
						}
					}
					time.Sleep(15 * time.Minute)
				}
				registered := tried
				for range 7*24 - 5 {
					time.Sleep(time.Hour)
					registered += allowed(take)
				}
				if want := 1000 + 7*24*12; registered != want {
					t.Errorf("%d keys were registered in a week, want %d", registered, want)
				}
				if !takeFrom("192.0.2.2") || !takeFrom("2001:db8:1::1") || !r.take("trusted", netip.Prefix{}) {
					t.Error("the limit reaches another site, or a trusted one")
				}
			})
		})
	}
}

func TestAKeyBeyondTheRateIsToldWhyAndCanBeLinked(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ada := w.player("ada")
		allowed(func(n int) bool { return w.rates.newPlayers.take(fmt.Sprint("key", n), ada.visitor.Network) })
		laptop := w.player("laptop")
		if greeting := laptop.Greeting(); !strings.Contains(greeting, "from your address") || says(laptop.ChangeName("al"), "ssh-keygen") {
			t.Errorf("the greeting is %q, and a new name gets %q", greeting, laptop.ChangeName("al"))
		}
		offer, err := laptop.TryLinkCode(w.codeOf(ada))
		must(t, err)
		_, err = offer.Join()
		must(t, err)
		if laptop.Player() != ada.Player() || laptop.Greeting() != "" || !laptop.isStranger(w.rates.lessons) {
			t.Errorf("it is %+v, is greeted with %q, and should count as a new key", laptop.Player(), laptop.Greeting())
		}
	})
}

func TestLinkCodesInUseAreBounded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var codes linkCodes
		for i := range maxLinkCodes + 1 {
			if _, ok := codes.issue(players.Holder{PlayerID: fmt.Sprint(i)}); ok != (i < maxLinkCodes) {
				t.Fatalf("code %d: %v", i, ok)
			}
		}
		time.Sleep(LinkLifetime)
		if _, ok := codes.issue(players.Holder{PlayerID: "late"}); !ok || len(codes.byCode) != 1 || len(codes.byPlayer) != 1 {
			t.Errorf("%v, with %d codes of %d players", ok, len(codes.byCode), len(codes.byPlayer))
		}
	})
}

func TestFindsThatWaitForTheDiskAreBounded(t *testing.T) {
	stuck := finds{tried: make(chan struct{})}
	for range maxWaitingFinds + 1 {
		stuck.add(players.Find{})
	}
	if len(stuck.waiting) != maxWaitingFinds {
		t.Errorf("%d are waiting", len(stuck.waiting))
	}
}

func TestAKeyOnAFullServerIsToldThatThereIsNoRoom(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		small, err := players.Open(t.Context(), filepath.Join(t.TempDir(), "players.db"), players.Options{MaxPlayers: 1})
		must(t, err)
		t.Cleanup(func() { _ = small.Close() })
		w.config.Players = small
		w.restart()
		ada, bob := w.player("ada"), w.player("bob")
		if err := bob.ChangeName("rob"); ada.Player().Guest || !says(err, "no room") || w.refusals("max_players") != "1" {
			t.Errorf("the second key gets %v, and %q refusals are counted", err, w.refusals("max_players"))
		}
	})
}
