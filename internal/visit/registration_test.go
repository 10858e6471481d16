package visit

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"sshgames/internal/store/players"
)

func TestAKeyBeyondTheRateIsToldWhyAndCanBeLinked(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ada := w.player("ada")
		allowed(func(n int) bool { return !w.player(fmt.Sprint("key", n)).Player().Guest })
		laptop := w.player("laptop")
		if greeting := laptop.Greeting(); !strings.Contains(greeting, "from your address") || says(laptop.ChangeName("al"), "ssh-keygen") {
			t.Errorf("the greeting is %q, and a new name gets %q", greeting, laptop.ChangeName("al"))
		}
		offer, err := laptop.TryLinkCode(w.codeOf(ada))
		must(t, err)
		_, err = offer.Join()
		must(t, err)
		if laptop.Player() != ada.Player() || laptop.Greeting() != "" || !w.shared.Rates.IsYoung("laptop") {
			t.Errorf("it is %+v, is greeted with %q, and should count as a new key", laptop.Player(), laptop.Greeting())
		}
	})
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
