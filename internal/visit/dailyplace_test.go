package visit

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"sshgames/internal/live/lobby"
	"sshgames/internal/rules/riddle"
	"sshgames/internal/store/players"
)

// store saves one player's result as the lobby does.
func (w *world) store(v *Visit, game players.Board, day string, score lobby.Score) {
	w.t.Helper()
	score.Player, score.Ranked = v.Player(), true
	result := lobby.Result{Game: string(game), Day: day, At: time.Now(), Scores: []lobby.Score{score}}
	_, err := archive{store: w.players}.Save(w.t.Context(), lobby.Batch{Results: []lobby.Result{result}})
	must(w.t, err)
}

func TestADailyBoardListsOnlyTheCallerAtThePlaceOfTheEnding(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ada, bob, cy, today := w.player("ada"), w.player("bob"), w.player("cy"), w.days.today()
		w.store(cy, players.Daily, today, lobby.Score{Points: 1000})
		w.store(cy, players.DailyRiddle, today, lobby.Score{Points: 1, Won: true})
		finishDailyDice(t, w.sit(ada, dailyDice))
		ending := finishDailyDice(t, w.sit(bob, dailyDice))
		if ending.Place != 2 || ending.Of != 3 {
			t.Errorf("place %d of %d", ending.Place, ending.Of)
		}
		for v, want := range map[*Visit][]Standing{
			ada: {{2, "ada", fmt.Sprint(ending.Score)}}, bob: {{2, "bob", fmt.Sprint(ending.Score)}}, w.player(""): nil,
		} {
			top, err := v.Top()
			must(t, err)
			encoded, err := json.Marshal(top)
			must(t, err)
			if got := top.Skill.Titled()[0].Ranks; fmt.Sprint(got) != fmt.Sprint(want) ||
				strings.Count(string(encoded), `"name"`) != len(want) || strings.Contains(string(encoded), "null") {
				t.Errorf("%s sees %v in %s", v.Player().Name, got, encoded)
			}
		}
	})
}

func TestEqualValuesShareAPlaceOnEveryBoard(t *testing.T) {
	ranks := []Rank{{Name: "a", Value: 9}, {Name: "b", Value: 9}, {Name: "c", Value: 8}}
	skill := Skill{Rating: ranks, Accuracy: []AccuracyRank{{Percent: 90.1}, {Percent: 90.1}, {Percent: 90}}}
	for _, board := range append(skill.Titled()[2:], Boards{ranks, ranks, ranks, ranks}.Printed("")...) {
		if r := board.Ranks; r[0].Place != 1 || r[1].Place != 1 || r[2].Place != 3 {
			t.Errorf("%s: %v", board.Title, r)
		}
	}
}

func TestTheHistogramCountsEveryResultInItsBand(t *testing.T) {
	dice := players.Field{{Score: 700}: 1, {Score: 300}: 1, {Score: 299}: 160, {Score: 200}: 80, {Score: 149}: 1, {Score: 5}: 1}
	riddles := players.Field{{Score: 5, Won: true}: 1, {Score: 6, Won: true}: 2, {Score: 20, Won: true}: 1, {Score: 3}: 1}
	got := append(histogram(players.Daily, dice, players.Outcome{Score: 200}), histogram(players.DailyRiddle, riddles, players.Outcome{Score: 3})...)
	const want = `Players by score:
   300+ |# 2
250-299 |################ 160
200-249 |######## 80 < you
150-199 | 0
  0-149 |# 2
Players by questions used:
    1-5 |# 1
   6-10 |## 2
  11-15 | 0
  16-20 |# 1
 missed |# 1 < you`
	if got := strings.Join(got, "\n"); got != want {
		t.Error(got)
	}
}

func TestGivingUpTheDailyRiddleExtendsNoStreak(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ada := w.player("ada")
		var streaks []int
		for _, score := range []lobby.Score{{Points: 4, Won: true}, {Points: riddle.Questions}, {Points: riddle.Questions - 1}, {Points: 4, Won: true}} {
			w.store(ada, players.DailyRiddle, w.days.today(), score)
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
		if early := finishDailyDice(t, w.sit(w.player("bob"), dailyDice)); !strings.Contains(early.Next(), "comes at 00:00") {
			t.Error(early.Next())
		}
		pass(3*time.Minute + 9*time.Second)
		ending := finishDailyDice(t, late)
		p, err := ada.Profile("")
		must(t, err)
		if !strings.Contains(ending.Next(), "is open") || ending.Of != 2 || p.Recent[0].Day != "2000-01-01" || ending.Share(false)[0] != "Daily Yahtzee 2000-01-01" {
			t.Errorf("%q, among %d, dated %s and %q", ending.Next(), ending.Of, p.Recent[0].Day, ending.Share(false)[0])
		}
	})
}

func TestYesterdaysDiceStayHiddenWhenTheClocksChange(t *testing.T) {
	berlin, err := time.LoadLocation("Europe/Berlin")
	must(t, err)
	game := players.PastGame{Day: "2026-03-28", Result: players.Result{Detail: []byte("dice")}}
	if pastGame(game, false, time.Date(2026, 3, 29, 23, 30, 0, 0, time.UTC).In(berlin)).HasReview() {
		t.Error("another player sees them")
	}
}

func TestFindsThatTheDiskRefusesAreTriedAgain(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		path := filepath.Join(t.TempDir(), "players.db")
		store, err := players.Open(t.Context(), path, players.Options{})
		must(t, err)
		defer func() { must(t, store.Close()) }()
		ada, err := store.Register(t.Context(), "key", "ada")
		must(t, err)
		db, err := sql.Open("sqlite", path+"?_pragma=busy_timeout(30000)")
		must(t, err)
		defer func() { must(t, db.Close()) }()
		const refuse = `CREATE TRIGGER refuse BEFORE INSERT ON collected BEGIN SELECT RAISE(ABORT, 'disk full'); END`
		change := func(statement string) {
			_, err := db.ExecContext(t.Context(), statement)
			must(t, err)
		}
		queue := finds{store: store, log: w.log}
		change(refuse)
		for _, animal := range []string{"cat", "dog"} {
			queue.add(players.Find{PlayerID: ada.ID, Animal: animal})
			pass(3 * findDelay)
		}
		change(`DROP TRIGGER refuse`)
		pass(findDelay)
		if h, err := store.History(t.Context(), ada.ID, ""); err != nil || fmt.Sprint(h.Collected) != "[cat dog]" {
			t.Errorf("stored are %v, %v", h.Collected, err)
		}

		change(refuse)
		queue.add(players.Find{PlayerID: ada.ID, Animal: "owl"})
		if err := queue.close(); !says(err, "cannot add 1 animal") {
			t.Errorf("closing gives %v", err)
		}
	})
}
