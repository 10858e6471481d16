package visit

import (
	"errors"
	"fmt"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"sshgames/engine/quick"
	"sshgames/internal/live/round"
	"sshgames/internal/store/players"
	"sshgames/kb"
)

func (w *world) codeOf(v *Visit) string {
	w.t.Helper()
	code, err := v.NewLinkCode()
	must(w.t, err)
	return code.Code
}

func TestALinkCodeExpiresIsReplacedAndWorksOnce(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ada, laptop, phone := w.player("ada"), w.player("laptop"), w.player("phone")
		refused := func(code string) {
			t.Helper()
			if _, err := laptop.TryLinkCode(code); !says(err, "wrong, used or too old") {
				t.Errorf("got %v", err)
			}
		}
		old := w.codeOf(ada)
		pass(10 * time.Minute)
		refused(old)
		replaced, code := w.codeOf(ada), w.codeOf(ada)
		refused(replaced)

		first, err := laptop.TryLinkCode(code)
		must(t, err)
		second, err := phone.TryLinkCode(code)
		must(t, err)
		_, err = first.Join()
		must(t, err)
		if _, err := second.Join(); !says(err, "used") || phone.Player().Name != "phone" || laptop.Player() != ada.Player() {
			t.Errorf("%v; they are %v and %v", err, laptop.Player(), phone.Player())
		}
	})
}

func TestOnlyASeatAtASharedTableHoldsUpALink(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ada, alone, seated := w.player("ada"), w.player("laptop"), w.player("laptop")
		solo, shared := w.sit(alone, soloCard), w.sit(seated, cardTable)
		must(t, errors.Join(solo.Play(roll), shared.Start()))
		alone.Exit()
		link, err := w.player("laptop").TryLinkCode(w.codeOf(ada))
		must(t, err)
		if _, err := link.Join(); !says(err, "join "+shared.View().Code) {
			t.Errorf("got %v", err)
		}
		seated.LeaveTable()
		_, err = link.Join()
		if must(t, err); *cards(w.sit(ada, soloCard)).InPlay() != *cards(solo).InPlay() {
			t.Error("the solo game did not come along")
		}
	})
}

func TestLinkCodesAreLimitedByKeyAndByAddress(t *testing.T) {
	for name, act := range map[string]func(*Visit) error{
		"making": func(v *Visit) error { _, err := v.NewLinkCode(); return err },
		"trying": func(v *Visit) error { _, err := v.TryLinkCode("AAAA"); return err },
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, func(t *testing.T, w *world) {
				allowed := func(v *Visit) (n int) {
					for range 10 {
						if !says(act(v), "too many") {
							n++
						}
					}
					return n
				}
				ada := w.player("ada")
				first := allowed(ada)
				_, err := ada.Forget()
				must(t, err)
				elsewhere := caller("ada")
				elsewhere.Addr = netip.MustParseAddr("198.51.100.1")
				again, neighbours := allowed(w.enter(elsewhere)), 0
				for i := range 20 {
					neighbours += allowed(w.player(fmt.Sprint("key", i)))
				}
				if first != 5 || again != 0 || neighbours != 75 {
					t.Errorf("allowed %d, then %d, and %d to the neighbours", first, again, neighbours)
				}
			})
		})
	}
}

func TestAnotherPlayersProfileSpoilsNothing(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ada := w.player("ada")
		result := []players.Result{{PlayerID: ada.Player().ID, Score: 7, Won: true, Ranked: true, Animal: "owl", Detail: []byte("dice")}}
		now := time.Now()
		_, err := w.config.Players.Save(t.Context(), players.Batch{Games: []players.Game{
			{Key: "daily-riddle", Daily: true, Puzzle: players.Day(now), At: now, Results: result},
			{Key: "daily", Daily: true, Puzzle: players.Day(now), At: now, Results: result},
		}})
		must(t, err)
		seen := func(v *Visit) string {
			p, err := v.Profile("ada")
			must(t, err)
			return fmt.Sprint(p.Recent[0].HasReview(), p.Animals, p.Recent[1].Outcome())
		}
		if own, other := seen(ada), seen(w.player("")); own != "true [owl]owl in 7" || other != "false []solved in 7" {
			t.Errorf("ada sees %q, and a guest %q", own, other)
		}
		pass(48*time.Hour - time.Second)
		if got := seen(w.player("bob")); got != "false []solved in 7" {
			t.Errorf("at the end of the next day: %q", got)
		}
		pass(time.Second)
		if got := seen(w.player("bob")); got != "true []solved in 7" {
			t.Errorf("later: %q", got)
		}
	})
}

func TestAFindIsStoredSoonUnaskedAndAtOnceForAProfile(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ada, bob, start := w.player("ada"), w.player("bob"), time.Now()
		w.records.Collect(ada.Player(), "dog")
		if p, err := ada.Profile(""); err != nil || len(p.Animals) != 1 || time.Since(start) > 0 {
			t.Errorf("after %v the profile has %v, %v", time.Since(start), p.Animals, err)
		}
		synctest.Wait()
		w.records.Collect(bob.Player(), "dog")
		time.Sleep(time.Second)
		synctest.Wait()
		if h, err := w.config.Players.History(t.Context(), bob.Player().ID, ""); err != nil || len(h.Collected) != 1 {
			t.Errorf("stored are %v, %v", h.Collected, err)
		}
	})
}

func TestPreferencesAndFindsOutlastARestart(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ada, twin := w.player("ada"), w.player("ada")
		must(t, ada.AllowBell(false))
		ada.knowledge().Record(kb.Outcome{Won: true, Animal: "dog"})
		w.restart()
		back := w.player("ada")
		p, err := back.Profile("")
		if err != nil || fmt.Sprint(p.Animals) != "[dog]" || back.BellAllowed() || twin.BellAllowed() {
			t.Errorf("%v, %v, %v, %v", p.Animals, back.BellAllowed(), twin.BellAllowed(), err)
		}
	})
}

func TestLeavingATableCostsRating(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ada, bob := w.player("ada"), w.player("bob")
		at := w.sit(ada, quickTable)
		w.sit(bob, joining(at))
		must(t, at.Start())
		bob.LeaveTable()
		for look(at).Phase == round.Playing {
			if look(at).MyTurn() {
				must(t, at.Play(quick.Roll{}))
			}
			pass(time.Second)
		}
		top, err := ada.Top()
		if got := fmt.Sprint(ranks(top.Skill, "rating")); err != nil || got != "[{1 ada 1002 0} {2 bob 998 0}]" {
			t.Errorf("%s, %v", got, err)
		}
	})
}
