package visit

import (
	"slices"
	"testing"
	"time"

	"sshgames/engine"
	"sshgames/engine/quick"
	"sshgames/engine/scorecard"
	"sshgames/engine/scorecard/solver"
	"sshgames/internal/live/round"
)

func commands(v *Visit) (all []string) {
	for _, seat := range v.KeptSeats() {
		all = append(all, seat.Command)
	}
	return all
}

func TestTurnTimerIgnoresChatAndThenHurries(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ada := w.sit(w.player("ada"), quickTable)
		must(t, ada.Start())
		pass(turnTime - time.Second)
		must(t, ada.Say("still here"))
		for i, wait := range []time.Duration{0, time.Second, turnTime / 3} {
			if pass(wait); ada.View().Game.(quick.Game).Round() != i+1 {
				t.Fatalf("round %d after wait %d", ada.View().Game.(quick.Game).Round(), i)
			}
		}
	})
}

func TestHowLongADesertedTableWaits(t *testing.T) {
	for name, c := range map[string]struct {
		to    Destination
		start bool
		waits time.Duration
	}{
		"a lone host": {quickTable, false, patience},
		"a game":      {quickTable, true, turnTime},
		"a solo game": {soloCard, false, 7 * 24 * time.Hour},
	} {
		inWorld(t, func(t *testing.T, w *world) {
			ada := w.player("ada")
			if at := w.sit(ada, c.to); c.start {
				must(t, at.AddBot(engine.Good))
				must(t, at.Start())
			}
			ada.Exit()
			if pass(c.waits - time.Second); len(commands(w.player("ada"))) != 1 {
				t.Errorf("%s did not wait", name)
			}
			pass(time.Second)
			if _, tables := w.Counts(); tables != 0 || len(commands(w.player("ada"))) > 0 {
				t.Errorf("%s waits too long", name)
			}
		})
	}
}

func TestFriendWhoJoinsDoesNotCostTheHostTheirSeatAtOnce(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ada := w.player("ada")
		invitation := joining(w.sit(ada, quickTable))
		ada.Exit()
		pass(5 * time.Minute)
		bob := w.sit(w.player("bob"), invitation)
		if pass(2*time.Minute - time.Second); len(bob.View().Seats) != 2 {
			t.Error("the seat was not kept")
		}
		if pass(time.Second); len(bob.View().Seats) != 1 {
			t.Error("the seat is kept too long")
		}
	})
}

func TestSoloGameAndTableBothOutliveARestart(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		solo := w.sit(w.player("ada"), soloCard)
		must(t, solo.Play(roll))
		ada := w.sit(w.player("ada"), Destination{To: OpenTable, Game: scorecard.Kind, Private: true})
		w.sit(w.player("bob"), joining(ada))
		w.sit(w.player(""), joining(ada))
		must(t, ada.AddBot(engine.Easy))
		must(t, ada.Start())

		w.restart()
		if got := commands(w.player("ada")); !slices.Equal(got, []string{"join " + ada.View().Code, "scorecard"}) {
			t.Errorf("ada is told to type %q", got)
		}
		if got := Go(w.player("bob"), joining(solo), arrival{}); got.table != nil {
			t.Error("bob got into ada's solo game")
		}
		if back := w.sit(w.player("ada"), soloCard); *cards(back).InPlay() != *cards(solo).InPlay() {
			t.Errorf("the card is now %+v", cards(back).InPlay())
		}
		bob := w.sit(w.player("bob"), joining(ada))
		if pass(2*time.Minute - time.Second); look(bob).Awaited() != "Waiting for ada to return" {
			t.Error("ada is not waited for")
		}
		back := w.sit(w.player("ada"), joining(ada))
		pass(turnTime - time.Second)
		v := look(back)
		if !v.MyTurn() || cards(back).InPlay().Rolls() > 0 || !v.Private() || cards(back).Scores()[0].Unranked || v.Seats[2].Presence != engine.Left || v.Seats[3].Bot != engine.Easy {
			t.Errorf("%+v", v.Round)
		}
	})
}

func TestFinishedGameIsCountedOnceAcrossRestarts(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ada := w.sit(w.player("ada"), quickTable)
		w.sit(w.player("bob"), joining(ada))
		must(t, ada.Start())
		pass(patience)
		w.restart()
		w.restart()
		v := w.player("ada")
		if back := look(w.sit(v, joining(ada))); back.Phase != round.Over || back.Host != back.You || back.Verdict() != ada.View().Verdict() {
			t.Errorf("%+v", back.Round)
		}
		if top, err := v.Top(); err != nil || len(ranks(top.AllTime, "wins")) == 0 || ranks(top.AllTime, "wins")[0].Value != 1 {
			t.Errorf("%+v, %v", top, err)
		}
	})
}

func TestAnUnreadableSoloGameGivesWayToANewOne(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ada := w.player("ada")
		must(t, w.sit(ada, soloCard).Play(roll))
		ada.Exit()
		if _, tables := w.Counts(); tables > 0 {
			t.Error("a solo game holds a table without its player")
		}
		w.restart()
		w.sql(`UPDATE attempts SET state = x'00'`)
		if card := cards(w.sit(w.player("ada"), soloCard)).InPlay(); card.Rolls() > 0 {
			t.Errorf("%+v", card)
		}
	})
}

func TestFinishedSoloGameIsNotKept(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ada := w.player("ada")
		solo := w.sit(ada, soloCard)
		for look(solo).MyTurn() {
			must(t, solo.Play(scorecard.Play(solver.Choose(engine.Easy, cards(solo).InPlay()))))
		}
		if ada.Exit(); len(commands(ada)) != 0 {
			t.Errorf("ada is told to type %q", commands(ada))
		}
	})
}
