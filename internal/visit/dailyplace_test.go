package visit

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"sshgames/engine/riddle"
	"sshgames/internal/store/players"
	"sshgames/internal/visit/records"
)

// dailyGame is one player's result today.
func dailyGame(v *Visit, key string, r players.Result) players.Game {
	r.PlayerID, r.Ranked = v.Player().ID, true
	return players.Game{Key: key, Puzzle: players.Day(time.Now()), Daily: true, At: time.Now(), Results: []players.Result{r}}
}

func TestADailyBoardListsOnlyTheCallerAtThePlaceOfTheEnding(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ada, bob, cy := w.player("ada"), w.player("bob"), w.player("cy")
		w.save(dailyGame(cy, "daily", players.Result{Score: 2000, Merit: 2000}), dailyGame(cy, "daily-riddle", players.Result{Score: 1, Merit: -1, Won: true}))
		finishDailyDice(t, w.sit(ada, dailyDice))
		at := w.sit(bob, dailyDice)
		if ending := finishDailyDice(t, at); !strings.HasPrefix(ending.Standing, "Place 2 of 3") {
			t.Error(ending.Standing)
		}
		score := cards(at).Scores()[0].Points
		for v, want := range map[*Visit][]records.Rank{
			ada: {{Place: 2, Name: "ada", Value: score}}, bob: {{Place: 2, Name: "bob", Value: score}}, w.player(""): nil,
		} {
			top, err := v.Top()
			must(t, err)
			encoded, err := json.Marshal(top)
			must(t, err)
			if got := ranks(top.Skill, "daily"); fmt.Sprint(got) != fmt.Sprint(want) ||
				strings.Count(string(encoded), `"name"`) != len(want) || strings.Contains(string(encoded), "null") {
				t.Errorf("%s sees %v in %s", v.Player().Name, got, encoded)
			}
		}
	})
}

func TestGivingUpTheDailyRiddleExtendsNoStreak(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ada := w.player("ada")
		_, err := w.config.Players.Puzzle(t.Context(), "daily-riddle", "2000-01-03", func() ([]byte, error) { return []byte(`{"name":"wolf"}`), nil })
		must(t, err)
		var streaks []int
		for _, r := range []players.Result{{Won: true}, {}, {GaveUp: true}, {Won: true}} {
			if r.GaveUp {
				must(t, w.sit(ada, Destination{To: PlayDaily, Game: riddle.Kind}).Play(riddle.GiveUp{}))
			} else {
				w.save(dailyGame(ada, "daily-riddle", r))
			}
			p, err := ada.Profile("")
			must(t, err)
			streaks = append(streaks, p.RiddleStreak, p.LongestRiddleStreak)
			pass(24 * time.Hour)
		}
		if got := fmt.Sprint(streaks); got != "[1 1 2 2 0 2 1 2]" {
			t.Error(got)
		}
	})
}

func TestADailyGameThatEndsAfterMidnightKeepsItsDayAndSaysThatTheNextIsOpen(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		pass(24*time.Hour - 3*time.Minute)
		ada := w.player("ada")
		late := w.sit(ada, dailyDice)
		if early := finishDailyDice(t, w.sit(w.player("bob"), dailyDice)); !strings.Contains(early.Next, "comes at 00:00") {
			t.Error(early.Next)
		}
		pass(3*time.Minute + 9*time.Second)
		ending := finishDailyDice(t, late)
		p, err := ada.Profile("")
		must(t, err)
		if !strings.Contains(ending.Next, "is open") || !strings.Contains(ending.Standing, " of 2 ") || p.Recent[0].Day != "2000-01-01" || ending.Share[0] != "Daily Yahtzee 2000-01-01" {
			t.Errorf("%q, %q, dated %s and %q", ending.Next, ending.Standing, p.Recent[0].Day, ending.Share[0])
		}
	})
}

func (w *world) collected(v *Visit) string {
	w.t.Helper()
	h, err := w.config.Players.History(w.t.Context(), v.Player().ID, "")
	must(w.t, err)
	return fmt.Sprint(h.Collected)
}

func TestFindsThatTheDiskRefusesAreTriedAgain(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		const refuse = `CREATE TRIGGER refuse BEFORE INSERT ON collected BEGIN SELECT RAISE(ABORT, 'disk full'); END`
		ada := w.player("ada")
		w.sql(refuse)
		for _, animal := range []string{"cat", "dog"} {
			w.records.Collect(ada.Player(), animal)
			pass(3 * time.Second)
		}
		w.sql(`DROP TRIGGER refuse`)
		if pass(time.Second); w.collected(ada) != "[dog cat]" {
			t.Errorf("stored are %v", w.collected(ada))
		}

		w.sql(refuse)
		w.records.Collect(ada.Player(), "owl")
		if err := w.records.Close(); !says(err, "cannot add 1 animal") {
			t.Errorf("closing gives %v", err)
		}
	})
}

func TestAWipeThatTheDiskRefusesIsTriedAgain(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.sql(`CREATE TRIGGER refuse BEFORE UPDATE OF settled ON retired BEGIN SELECT RAISE(ABORT, 'disk full'); END`)
		if said, err := w.player("ada").Forget(); err != nil || !strings.Contains(said, "as soon as the disk lets it") {
			t.Errorf("%q, %v", said, err)
		}
		pass(time.Minute)
		w.sql(`DROP TRIGGER refuse`)
		pass(5 * time.Second)
		if ids, err := w.config.Players.Unsettled(t.Context()); len(ids) > 0 || err != nil {
			t.Errorf("%v, %v", ids, err)
		}
	})
}
