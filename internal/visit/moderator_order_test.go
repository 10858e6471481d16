package visit

import (
	"fmt"
	"net/netip"
	"sync"
	"testing"
	"time"

	"sshgames/internal/visit/moderation"
	"sshgames/kb"
)

func (w *world) powers() *moderation.Moderator {
	w.t.Helper()
	c := caller("grace")
	c.Moderator = true
	m, err := w.enter(c).Moderate()
	must(w.t, err)
	return m
}

func TestAModeratorKnowsAnAnimalByItsOwnNameOnly(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		must(t, w.config.Animals.AddName(t.Context(), "hound", "dog"))
		m := w.powers()
		for name, want := range map[string]bool{"dog": true, "Dog": true, "dogs": false, "d-og": false, "hound": false} {
			if m.Knows(name) != want {
				t.Errorf("Knows(%q) should be %v", name, want)
			}
		}
	})
}

func TestARenameReachesVisitsThatAreEntering(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		id := w.player("ada").Player().ID
		for round := range 30 {
			var all sync.WaitGroup
			name, visits := fmt.Sprint("ada", 100+round), make([]*Visit, 4)
			all.Go(func() { must(t, w.identities.Rename(t.Context(), id, name)) })
			for i := range visits {
				all.Go(func() { visits[i] = w.player("ada") })
			}
			all.Wait()
			for _, v := range visits {
				if v.Exit(); v.Player().Name != name {
					t.Fatalf("%s is still %s", name, v.Player().Name)
				}
			}
		}
	})
}

func TestAForgottenPlayersOtherVisitSignsNothing(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		other := w.player("ada")
		_, err := w.player("ada").Forget()
		must(t, err)
		_, err = other.knowledge().Teach(kb.Lesson{Animal: "cat", Rival: "dog", Question: "Does it purr?", Yes: true}, nil)
		if err == nil || len(other.Lessons(1)) > 0 {
			t.Errorf("got %v, and the lessons %v", err, other.Lessons(1))
		}
	})
}

func TestBansAndRenamesAtOnceLeaveMemoryAsOnDisk(t *testing.T) {
	inWorld(t, banAndRenameAtOnce)
}

func banAndRenameAtOnce(t *testing.T, w *world) {
	const rounds, atOnce = 20, 8
	m, ada := w.powers(), w.player("ada")
	for round := range rounds {
		var moderators sync.WaitGroup
		for i := range atOnce {
			moderators.Go(func() {
				if _, err := m.Ban(netip.AddrFrom4([4]byte{198, 51, 100, byte(round*atOnce + i)}).String(), "", time.Time{}); err != nil {
					t.Error(err)
				}
			})
			moderators.Go(func() {
				if err := w.identities.Rename(t.Context(), ada.Player().ID, fmt.Sprint("ada", i)); err != nil {
					t.Error(err)
				}
			})
		}
		moderators.Wait()
		stored, err := w.config.Players.ByID(t.Context(), ada.Player().ID)
		must(t, err)
		if name := ada.Player().Name; name != stored.Name {
			t.Fatalf("round %d: %s is stored as %s", round, name, stored.Name)
		}
		for i := range atOnce {
			banned := caller("")
			banned.Addr = netip.AddrFrom4([4]byte{198, 51, 100, byte(round*atOnce + i)})
			if _, err := w.Enter(t.Context(), banned); err == nil {
				t.Fatalf("%v gets in", banned.Addr)
			}
		}
	}
}
