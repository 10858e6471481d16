package visit

import (
	"slices"
	"testing"
	"time"

	"sshgames/engine/scorecard"
	"sshgames/engine/solver"
	"sshgames/engine/table"
)

func commands(v *Visit) (all []string) {
	for _, seat := range v.KeptSeats() {
		all = append(all, seat.Command())
	}
	return all
}

func TestTurnTimerIgnoresChatAndThenHurries(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ada := w.sit(w.player("ada"), Destination{To: OpenTable})
		must(t, ada.Start())
		pass(turnTime - time.Second)
		must(t, ada.Say("still here"))
		for i, wait := range []time.Duration{0, time.Second, turnTime / 3} {
			if pass(wait); ada.View().Round != i+1 {
				t.Fatalf("round %d after wait %d", ada.View().Round, i)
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
		"a lone host": {Destination{To: OpenTable}, false, patience},
		"a game":      {Destination{To: OpenTable}, true, turnTime},
		"a solo game": {Destination{To: PlayScorecard}, false, patience},
	} {
		inWorld(t, func(t *testing.T, w *world) {
			ada := w.player("ada")
			if at := w.sit(ada, c.to); c.start {
				must(t, at.AddBot(solver.Good))
				must(t, at.Start())
			}
			ada.Exit()
			if pass(c.waits - time.Second); len(commands(w.player("ada"))) != 1 {
				t.Errorf("%s did not wait", name)
			}
			pass(time.Second)
			if _, tables := w.Counts(); tables != 0 {
				t.Errorf("%s waits too long", name)
			}
		})
	}
}

func TestFriendWhoJoinsDoesNotCostTheHostTheirSeatAtOnce(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ada := w.player("ada")
		invitation := joining(w.sit(ada, Destination{To: OpenTable}))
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
		solo := w.sit(w.player("ada"), Destination{To: PlayScorecard})
		must(t, solo.Play(scorecard.Move{}))
		ada := w.sit(w.player("ada"), Destination{To: OpenTable, Game: table.Scorecard, Private: true})
		w.sit(w.player("bob"), joining(ada))
		w.sit(w.player(""), joining(ada))
		must(t, ada.AddBot(solver.Easy))
		must(t, ada.Start())

		w.restart()
		if got := commands(w.player("ada")); !slices.Equal(got, []string{"join " + ada.View().Code, "scorecard"}) {
			t.Errorf("ada is told to type %q", got)
		}
		if got := Go(w.player("bob"), joining(solo), arrival{}); got.table != nil {
			t.Error("bob got into ada's solo game")
		}
		if back := w.sit(w.player("ada"), Destination{To: PlayScorecard}); *look(back).CardInPlay() != *look(solo).CardInPlay() {
			t.Errorf("the card is now %+v", look(back).CardInPlay())
		}
		bob := w.sit(w.player("bob"), joining(ada))
		if pass(2*time.Minute - time.Second); look(bob).Awaited() != "Waiting for ada to return" {
			t.Error("ada is not waited for")
		}
		back := w.sit(w.player("ada"), joining(ada))
		pass(turnTime - time.Second)
		v := look(back)
		if v.Task() != Roll || !v.Private() || v.MySeat().Unranked || v.Seats[2].Presence != table.Left || v.Seats[3].Bot != solver.Easy {
			t.Errorf("%+v", v.Table)
		}
	})
}

func TestFinishedGameIsCountedOnceAcrossRestarts(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ada := w.sit(w.player("ada"), Destination{To: OpenTable})
		w.sit(w.player("bob"), joining(ada))
		must(t, ada.Start())
		pass(patience)
		w.restart()
		w.restart()
		v := w.player("ada")
		if back := look(w.sit(v, joining(ada))); back.Task() != AskRematch || back.Host != back.You || back.Verdict() != ada.View().Verdict() {
			t.Errorf("%+v", back.Table)
		}
		if top, err := v.Top(); err != nil || len(top.AllTime.Wins) == 0 || top.AllTime.Wins[0].Value != 1 {
			t.Errorf("%+v, %v", top, err)
		}
	})
}

func TestFinishedSoloGameIsNotKept(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ada := w.player("ada")
		solo := w.sit(ada, Destination{To: PlayScorecard})
		for look(solo).MyTurn() {
			must(t, solo.Play(solver.Easy.Choose(look(solo).CardInPlay())))
		}
		if ada.Exit(); len(commands(ada)) != 0 {
			t.Errorf("ada is told to type %q", commands(ada))
		}
	})
}
