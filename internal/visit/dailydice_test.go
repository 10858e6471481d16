package visit

import (
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"sshgames/engine"
	"sshgames/engine/scorecard"
	"sshgames/engine/scorecard/solver"
	"sshgames/internal/live/round"
	"sshgames/internal/store/players"
	"sshgames/internal/visit/records"
)

// playPerfectly makes so many moves, or fewer if the game ends.
func playPerfectly(t *testing.T, at *Table, moves int) {
	t.Helper()
	for ; moves > 0 && look(at).Phase == round.Playing; moves-- {
		must(t, at.Play(scorecard.Play(solver.Choose(engine.Perfect, cards(at).InPlay()))))
	}
}

func finishDailyDice(t *testing.T, at *Table) *records.DailyEnding {
	t.Helper()
	playPerfectly(t, at, 100)
	ending := at.DailyEnding(false)
	if ending == nil {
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
				want := *cards(first).InPlay()
				depart(w, ada)
				again := w.player("ada")
				if today, err := again.Today(scorecard.Kind); err != nil || today != "begun" {
					t.Errorf("%+v, %v", today, err)
				}
				second := w.sit(again, dailyDice)
				if got := *cards(second).InPlay(); got != want {
					t.Fatalf("got %+v\nwant %+v", got, want)
				}
				if first.Play(scorecard.Play(solver.Choose(engine.Perfect, &want))) == nil {
					t.Error("the first connection can still move")
				}
				if ending := finishDailyDice(t, second); ending.Standing != "Place 1 of 1 so far. Streak: 1 day." || !strings.Contains(ending.Share[1], "100.0%") {
					t.Errorf("%+v", ending)
				}
			})
		})
	}
}

func TestACrashCannotTurnASeenRollIntoAnother(t *testing.T) {
	for _, to := range []Destination{soloCard, cardTable} {
		inWorld(t, func(t *testing.T, w *world) {
			at := w.sit(w.player("ada"), to)
			if to == cardTable {
				must(t, at.Start())
				to = joining(at)
			}
			// The copy is all that a crash before the next checkpoint would leave.
			crashed := filepath.Join(t.TempDir(), "players.db")
			must(t, players.Copy(t.Context(), filepath.Join(w.dir, "players.db"), crashed))
			playPerfectly(t, at, 12)
			store, err := players.Open(t.Context(), crashed, players.Options{})
			must(t, err)
			t.Cleanup(func() { must(t, store.Close()) })
			w.config.Players = store
			w.restart()

			back, other := w.sit(w.player("ada"), to), w.sit(w.player("bob"), soloCard)
			if log := cards(back).Columns[0].Log; log != "" {
				t.Fatalf("the crash kept the moves %q", log)
			}
			playPerfectly(t, back, 12)
			playPerfectly(t, other, 12)
			if seen := cards(at).Columns[0].Log; cards(back).Columns[0].Log != seen || cards(other).Columns[0].Log == seen {
				t.Error("the dice should be the same in that game, and in no other")
			}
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
		if look(late).Day != "2000-01-01" || look(next).Day != "2000-01-02" || !slices.Contains(second.Share, "2 days in a row") {
			t.Errorf("%q, then %q", first.Share, second.Share)
		}
		if cards(late).Columns[0].Log == cards(next).Columns[0].Log {
			t.Error("two days have the same dice")
		}
	})
}

func TestAFinishedDailyGameShowsItsEndingAndThenAnOrdinaryGame(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ada := w.player("ada")
		want := finishDailyDice(t, w.sit(ada, dailyDice))
		guest := finishDailyDice(t, w.sit(w.player(""), dailyDice))
		if guest.Share[1] != want.Share[1] || !strings.HasPrefix(guest.Standing, "Guests are not ranked") {
			t.Errorf("the guest: %+v", guest)
		}
		again := w.sit(ada, dailyDice)
		if got := again.DailyEnding(false); !reflect.DeepEqual(got, want) {
			t.Errorf("%+v", got)
		}
		done := fmt.Sprintf("done: %d, streak 1", cards(again).Scores()[0].Points)
		must(t, again.Start())
		playPerfectly(t, again, 100)
		isDaily := again.DailyEnding(false) != nil
		if today, err := ada.Today(scorecard.Kind); err != nil || isDaily || look(again).Offer().Name != "Yahtzee" || today != done {
			t.Errorf("%+v, %v", today, err)
		}
	})
}

func TestADailyGameHasNoHintsAndNoOnlookers(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		at := w.sit(w.player("ada"), dailyDice)
		must(t, at.Play(roll))
		if err := at.Play(scorecard.Hint{}); !says(err, "no hints") || cards(at).Scores()[0].Unranked {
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
		at := w.sit(w.player("ada"), Destination{To: PlayBot, Game: scorecard.Kind})
		pass(time.Hour)
		must(t, at.Play(roll))
		must(t, at.Play(chance))
		pass(time.Hour)
		if v := look(at); cards(at).Round() != 2 || !v.MyTurn() || cards(at).Scores()[0].Unranked || v.Seats[1].Bot != engine.Good {
			t.Errorf("%+v", v.Round)
		}
	})
}
