package visit

import (
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"sshgames/engine/scorecard"
	"sshgames/engine/solver"
	"sshgames/engine/table"
)

var dailyDice = Destination{To: PlayDaily}

// playPerfectly makes so many moves, or fewer if the game ends.
func playPerfectly(t *testing.T, at *DiceTable, moves int) {
	t.Helper()
	for ; moves > 0 && look(at).Phase == table.Playing; moves-- {
		must(t, at.Play(solver.Perfect.Choose(look(at).CardInPlay())))
	}
}

func finishDailyDice(t *testing.T, at *DiceTable) DailyEnding {
	t.Helper()
	playPerfectly(t, at, 100)
	ending, ok := at.Ending()
	if !ok {
		t.Fatal("the game has no ending")
	}
	return ending
}

func TestNoWayOfGoingGivesAFreshDailyAttempt(t *testing.T) {
	for name, depart := range map[string]func(*world, *Visit){
		"quit":                      func(_ *world, v *Visit) { v.LeaveTable() },
		"drop":                      func(_ *world, v *Visit) { v.Exit() },
		"drop for long":             func(_ *world, v *Visit) { v.Exit(); pass(2 * patience) },
		"restart":                   func(w *world, _ *Visit) { w.restart() },
		"restart and stay away":     func(w *world, _ *Visit) { w.restart(); pass(2 * patience) },
		"stay on another computer":  func(*world, *Visit) {},
		"sit for hours on the turn": func(*world, *Visit) { pass(5 * time.Hour) },
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, func(t *testing.T, w *world) {
				ada := w.player("ada")
				first := w.sit(ada, dailyDice)
				playPerfectly(t, first, 6)
				want := *look(first).CardInPlay()
				depart(w, ada)
				again := w.player("ada")
				if today, err := again.Today(); err != nil || !today.Yahtzee.Started || today.Yahtzee.Finished {
					t.Errorf("%+v, %v", today, err)
				}
				second := w.sit(again, dailyDice)
				if view := look(second); *view.CardInPlay() != want || view.Resumed() == "" {
					t.Fatalf("got %+v\nwant %+v", view.CardInPlay(), want)
				}
				if first.Play(solver.Perfect.Choose(&want)) == nil {
					t.Error("the first connection can still move")
				}
				if ending := finishDailyDice(t, second); ending.Place != 1 || ending.Streak != 1 || ending.Accuracy != 100 {
					t.Errorf("%+v", ending)
				}
			})
		})
	}
}

func TestConnectionsAtOnceShareOneDailyAttempt(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.player("ada")
		var wg sync.WaitGroup
		for range 8 {
			v := w.player("ada")
			wg.Go(func() { Go(v, dailyDice, arrival{}) })
		}
		wg.Wait()
		if _, tables := w.Counts(); tables != 1 {
			t.Errorf("%d tables", tables)
		}
	})
}

func TestADailyAttemptCountsForTheDayOnWhichItBegan(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		pass(24*time.Hour - time.Minute)
		ada := w.player("ada")
		playPerfectly(t, w.sit(ada, dailyDice), 6)
		ada.Exit()
		pass(2 * time.Minute)
		ada = w.player("ada")
		late := w.sit(ada, dailyDice)
		first := finishDailyDice(t, late)
		next := w.sit(ada, dailyDice)
		second := finishDailyDice(t, next)
		if first.Day != "2000-01-01" || second.Day != "2000-01-02" || second.Streak != 2 || !slices.Contains(second.Share(false), "2 days in a row") {
			t.Errorf("%s, then %s with a streak of %d", first.Day, second.Day, second.Streak)
		}
		if look(late).Results[0].Log == look(next).Results[0].Log {
			t.Error("two days have the same dice")
		}
	})
}

func TestAFinishedDailyGameShowsItsEndingAndThenAnOrdinaryGame(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ada := w.player("ada")
		want := finishDailyDice(t, w.sit(ada, dailyDice))
		guest := finishDailyDice(t, w.sit(w.player(""), dailyDice))
		if guest.Score != want.Score || guest.Place != 0 || !strings.Contains(guest.Standing(), "not ranked") {
			t.Errorf("the guest: %+v", guest)
		}
		again := w.sit(ada, dailyDice)
		if got, ok := again.Ending(); !ok || got.Score != want.Score || got.Of != 1 {
			t.Errorf("%+v", got)
		}
		must(t, again.Start())
		playPerfectly(t, again, 100)
		_, isDaily := again.Ending()
		if today, err := ada.Today(); err != nil || isDaily || look(again).Title() != "Yahtzee" || today.Yahtzee.Points != want.Score {
			t.Errorf("%+v, %v", today, err)
		}
	})
}

func TestADailyGameHasNoHintsAndNoOnlookers(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		at := w.sit(w.player("ada"), dailyDice)
		must(t, at.Play(scorecard.Move{}))
		if _, err := at.Advise(); !says(err, "no hints") || look(at).MayHint() || look(at).MySeat().Unranked {
			t.Error(err)
		}
		for _, to := range []Activity{JoinTable, WatchTable} {
			if got := Go(w.player("bob"), Destination{To: to, Code: look(at).Code}, arrival{}); got.table != nil {
				t.Errorf("bob got in by %v", to)
			}
		}
	})
}

func TestAGameAgainstABotStartsAtOnceAndHasNoTimer(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		at := w.sit(w.player("ada"), Destination{To: PlayBot})
		pass(time.Hour)
		must(t, at.Play(scorecard.Move{}))
		must(t, at.Play(scorecard.ScoreIn(scorecard.Chance)))
		pass(time.Hour)
		if v := look(at); v.Round != 2 || !v.MyTurn() || v.MySeat().Unranked || v.Seats[1].Bot != solver.Good {
			t.Errorf("%+v", v.Table)
		}
	})
}
