package visit

import (
	"strings"
	"testing"
	"time"

	"sshgames/internal/store/players"
)

func TestNamesAreFilteredAtRegistrationAndRename(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		v := w.player("Van_Dyke")
		if got := v.Player().Name; got != "Van_Dyke" {
			t.Errorf("Van_Dyke is registered as %q", got)
		}
		for _, name := range []string{"shit2", "BigDick", "sh.it"} {
			if got := w.player(name).Player().Name; !strings.HasPrefix(got, "player") {
				t.Errorf("%q is registered as %q", name, got)
			}
			if err := v.ChangeName(name); !says(err, "does not allow") {
				t.Errorf("renaming to %q: %v", name, err)
			}
		}
		if got := w.refusals("word_filter"); got != "3" {
			t.Errorf("%q refusals were counted, want 3", got)
		}
		must(t, v.ChangeName("Cummings"))
		if got := w.player("sh it").Player().Name; !strings.HasPrefix(got, "player") {
			t.Errorf("a name that offends only without its space is registered as %q", got)
		}

		// An earlier release, or a moderator, may have stored any name.
		_, err := w.config.Players.Rename(t.Context(), v.Player().ID, "shit2")
		must(t, err)
		game := players.Game{Key: "quick", Scored: true, At: time.Now(), Results: []players.Result{{PlayerID: v.Player().ID, Score: 9, Ranked: true}}}
		_, err = w.config.Players.Save(t.Context(), players.Batch{Games: []players.Game{game}})
		must(t, err)
		if top, err := v.Top(); err != nil || ranks(top.AllTime, "quick")[0].Name != "(name hidden)" {
			t.Errorf("%+v, %v", top.AllTime, err)
		}
	})
}
