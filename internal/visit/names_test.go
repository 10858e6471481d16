package visit

import (
	"errors"
	"strings"
	"testing"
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
			if err := v.ChangeName(name); !errors.Is(err, errWords) {
				t.Errorf("renaming to %q: %v", name, err)
			}
		}
		must(t, v.ChangeName("Cummings"))
	})
}
