package visit

import (
	"fmt"
	"net/netip"
	"sync"
	"testing"

	"sshgames/kb"
)

func (w *world) powers() *Moderator {
	w.t.Helper()
	c := caller("grace")
	c.Moderator = true
	m, err := w.enter(c).Moderate()
	must(w.t, err)
	return m
}

func TestAModeratorKnowsAnAnimalByItsOwnNameOnly(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		must(t, w.animals.Rewrite(func(s *kb.Snapshot) error {
			s.OtherNames = []kb.OtherName{{Name: "hound", Animal: "dog"}}
			return nil
		}))
		m := w.powers()
		for name, want := range map[string]bool{"dog": true, "Dog": true, "dogs": false, "d-og": false, "hound": false} {
			if m.Knows(name) != want {
				t.Errorf("Knows(%q) should be %v", name, want)
			}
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
				if _, err := m.Ban(netip.AddrFrom4([4]byte{198, 51, 100, byte(round*atOnce + i)}).String(), ""); err != nil {
					t.Error(err)
				}
			})
			moderators.Go(func() {
				if err := w.renamePlayer(t.Context(), ada.Player().ID, fmt.Sprint("ada", i)); err != nil {
					t.Error(err)
				}
			})
		}
		moderators.Wait()
		stored, err := w.players.ByID(t.Context(), ada.Player().ID)
		must(t, err)
		if name := ada.Player().Name; name != stored.Name || len(w.bans) != (round+1)*atOnce {
			t.Fatalf("round %d: %d bans are in force, and %s is stored as %s", round, len(w.bans), name, stored.Name)
		}
	}
}
