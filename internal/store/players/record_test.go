package players

import (
	"errors"
	"fmt"
	"os"
	"reflect"
	"slices"
	"testing"
	"time"
	_ "time/tzdata"
)

func register(t *testing.T, s *Store, name string) Holder {
	t.Helper()
	p, err := s.Register(t.Context(), "key of "+name, name)
	must(t, err)
	return Holder{p.ID, "key of " + name}
}

func save(t *testing.T, s *Store, games ...Game) []Saved {
	t.Helper()
	all, err := s.Save(t.Context(), Batch{Games: games})
	must(t, err)
	for _, saved := range all {
		must(t, saved.Err)
	}
	return all
}

// recordOf saves a game, and returns the score with which it sets a record, or zero.
func recordOf(t *testing.T, s *Store, g Game) int {
	t.Helper()
	if record := save(t, s, g)[0].Record; record != nil {
		return record.Score
	}
	return 0
}

func keep(t *testing.T, s *Store, checkpoints ...Checkpoint) {
	t.Helper()
	_, err := s.Save(t.Context(), Batch{Checkpoints: checkpoints})
	must(t, err)
}

func progress(t *testing.T, s *Store, slot Slot) string {
	t.Helper()
	state, err := s.Progress(t.Context(), slot)
	must(t, err)
	return string(state)
}

// played is a game on monday, with its results from the first place down.
func played(key string, results ...Result) Game {
	for i := range results {
		results[i].Place = i + 1
	}
	return Game{Key: key, Scored: true, Stake: 32, At: monday, Results: results}
}

func slotOf(h Holder, days int) Slot { return Slot{h.PlayerID, Daily, Day(monday.AddDate(0, 0, days))} }

func scored(h Holder, score int) Result {
	return Result{PlayerID: h.PlayerID, Score: score, Merit: score, Ranked: true}
}

// daily is a daily game so many days after monday.
func daily(key string, days int, r Result) Game {
	at := monday.AddDate(0, 0, days)
	return Game{Key: key, Scored: key == Daily, Puzzle: Day(at), Daily: true, At: at, Results: []Result{r}}
}

func attempt(t *testing.T, s *Store, h Holder, days int) Attempt {
	t.Helper()
	a, err := s.Attempt(t.Context(), slotOf(h, days))
	must(t, err)
	return a
}

func history(t *testing.T, s *Store, h Holder) History {
	t.Helper()
	history, err := s.History(t.Context(), h.PlayerID, Day(monday))
	must(t, err)
	return history
}

func expect[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func expectRanks(t *testing.T, want ...Rank) func([]Rank, error) {
	return func(got []Rank, err error) {
		t.Helper()
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("got %v, %v; want %v", got, err, want)
		}
	}
}

func count(t *testing.T, s *Store, table string) (n int) {
	t.Helper()
	rows, err := s.db.QueryContext(t.Context(), `SELECT count(*) FROM `+table)
	must(t, err)
	defer func() { must(t, errors.Join(rows.Err(), rows.Close())) }()
	rows.Next()
	must(t, rows.Scan(&n))
	return n
}

func TestTheFirstFinishedAttemptIsFinal(t *testing.T) {
	s := open(t, nil)
	a, b := register(t, s, "a"), register(t, s, "b")
	state := func(data string) Checkpoint { return Checkpoint{Slot: slotOf(a, 0), Data: []byte(data)} }
	keep(t, s, state("half"))
	expect(t, attempt(t, s, a, 0), Attempt{Started: true})
	expect(t, progress(t, s, slotOf(a, 0)), "half")
	expect(t, history(t, s, a).Totals, map[string]Total{})

	games := []Game{daily(Daily, 0, scored(a, 200)), daily(Daily, 0, scored(b, 250)), daily(Daily, 0, scored(a, 300))}
	_, err := s.Save(t.Context(), Batch{games, []Checkpoint{state("end")}})
	must(t, err)
	keep(t, s, state("again"))
	keep(t, s, Checkpoint{Slot: slotOf(a, 0)})
	expect(t, attempt(t, s, a, 0), Attempt{Started: true, Finished: true, Points: 200, Merit: 200, Streak: 1})
	expect(t, progress(t, s, slotOf(a, 0)), "end")
	rivals, err := s.Rivals(t.Context(), slotOf(b, 0))
	must(t, err)
	expect(t, rivals, []Tally{{Merit: 200, Players: 1}})
}

func TestADailyGameIsOnNoBoardAndSetsNoRecord(t *testing.T) {
	s := open(t, nil)
	a := register(t, s, "a")
	r := scored(a, 300)
	r.Accuracy = 99
	for day := range MinAccuracyGames {
		expect(t, recordOf(t, s, daily(Daily, day, r)), 0)
	}
	h := history(t, s, a)
	expect(t, []int{count(t, s, "standings"), count(t, s, "ratings"), len(h.Accuracies), len(h.Recent)}, []int{0, 0, 0, MinAccuracyGames})

	r.Accuracy = 50
	save(t, s, slices.Repeat([]Game{played(Scorecard, r)}, MinAccuracyGames)...)
	expectRanks(t, Rank{"a", 500})(s.TopAccuracy(t.Context(), monday, 9))
}

func TestABannedPlayerHoldsNoRecord(t *testing.T) {
	s := open(t, nil)
	a, b := register(t, s, "a"), register(t, s, "b")
	save(t, s, duel(a, b))
	must(t, s.AddBan(t.Context(), Ban{Target: a.PlayerID}))
	expect(t, recordOf(t, s, played(Scorecard, scored(b, 150))), 150)
}

func TestDaysAreCountedInUTCWhenTheClocksChange(t *testing.T) {
	berlin, err := time.LoadLocation("Europe/Berlin")
	must(t, err)
	s := open(t, nil)
	a := register(t, s, "a")
	now := time.Date(2026, 3, 29, 23, 30, 0, 0, time.UTC)
	for _, at := range []time.Time{now.Add(-attemptLife), now} {
		save(t, s, Game{Key: Daily, Puzzle: Day(at), Daily: true, At: at.In(berlin), Results: []Result{scored(a, 100)}})
	}
	expect(t, count(t, s, "attempts"), 2)
}

func TestASolvedRiddleIsNoTableWin(t *testing.T) {
	s := open(t, nil)
	r := scored(register(t, s, "a"), 6)
	r.Won = true
	save(t, s, daily(DailyRiddle, 0, r), Game{Key: Riddle, At: monday, Results: []Result{r}})
	expect(t, count(t, s, "standings"), 0)
}

func TestAStreakLastsUntilADayIsMissed(t *testing.T) {
	s := open(t, nil)
	a := register(t, s, "a")
	for _, day := range []int{2, 3, 4} { // into the next year
		save(t, s, daily(Daily, day, scored(a, 100)))
	}
	expect(t, []int{attempt(t, s, a, 4).Streak, attempt(t, s, a, 5).Streak, attempt(t, s, a, 6).Streak}, []int{3, 3, 0})
	save(t, s, daily(Daily, 6, scored(a, 100)))
	expect(t, history(t, s, a).Streaks[Daily], Streak{Days: 1, Longest: 3})
}

func TestARecordIsBounded(t *testing.T) {
	s := open(t, nil)
	a := register(t, s, "a")
	const days = 60
	for day := range days {
		r := scored(a, 100+day)
		r.Accuracy = float64(1 + day)
		game := daily(Daily, day, r)
		save(t, s, game, Game{Key: Scorecard, Scored: true, At: game.At, Results: game.Results})
	}
	h := history(t, s, a)
	expect(t, h.Totals[Daily], Total{Games: days, Points: 7770, Best: 159})
	expect(t, h.Accuracy, 55.5)
	expectRanks(t, Rank{"a", 555})(s.TopAccuracy(t.Context(), monday, 9))
	expectRanks(t)(s.TopAccuracy(t.Context(), monday.AddDate(1, 0, 0), 9))
	// The standings are two weeks, all time, and the accuracy.
	expect(t, []int{len(h.Recent), count(t, s, "attempts"), count(t, s, "standings")}, []int{2 * listedGames, 16, 4})
	expect(t, count(t, s, "recent_games"), 2*days)

	finds := make([]Find, maxCollected+5)
	for i := range finds {
		finds[i] = Find{a.PlayerID, fmt.Sprint("animal ", i), monday}
	}
	must(t, s.Collect(t.Context(), finds))
	expect(t, count(t, s, "collected"), maxCollected)
}

func TestEveryResultOfFormat1OutlastsLaterGames(t *testing.T) {
	dir := olderWith(t, 1, `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 50)
		INSERT INTO results (player_id, game, score, won, ranked, at) SELECT 'p1', 'scorecard', i, i % 2, 1, i FROM n`)
	s, p1 := openAt(t, dir), Holder{PlayerID: "p1"}
	h := history(t, s, p1)
	expect(t, h.Totals, map[string]Total{Quick: {1, 12, 12, 0}, Scorecard: {50, 1275, 50, 25}})
	expect(t, []int{len(h.Recent), h.Recent[0].Score, h.Recent[listedGames-1].Score}, []int{listedGames + 1, 50, 31})
	save(t, s, slices.Repeat([]Game{{Key: Scorecard, At: monday, Results: []Result{{PlayerID: "p1", Score: 100}}}}, keptGames+5)...)
	expect(t, []int{count(t, s, "recent_games WHERE score < 100"), count(t, s, "recent_games WHERE score = 100")}, []int{51, keptGames})
}

func TestTheRecordOfFormats2And3OpensWhole(t *testing.T) {
	expectFixtureRecord(t, "testdata/format-2.db", "1016")
	expectFixtureRecord(t, "testdata/format-3.db", "1016.25")
}

func expectFixtureRecord(t *testing.T, path, rating string) {
	t.Helper()
	content, err := os.ReadFile(path)
	must(t, err)
	s := open(t, content)
	h := history(t, s, Holder{PlayerID: "p1"})
	keys, keysErr := s.Keys(t.Context(), "p1")
	secret, secretErr := s.Secret(t.Context())
	preferences, preferencesErr := s.Preferences(t.Context(), "p1")
	riddle, riddleErr := s.Attempt(t.Context(), Slot{"p1", DailyRiddle, Day(monday)})
	must(t, errors.Join(keysErr, secretErr, preferencesErr, riddleErr))
	expect(t, keys, []Key{{"SHA256:one", time.Time{}}, {"SHA256:two", monday}})
	expect(t, fmt.Sprint(h.Totals, h.Rating, h.Streaks[DailyRiddle], h.Collected, preferences, riddle.Points),
		"map[quick:{1 12 12 0}] {"+rating+" 1} {2 3} [owl] {true false []} 7")
	expect(t, string(secret), "0123456789abcdef0123456789abcdef")
}

func TestAFindThatWaitedThroughALinkIsKept(t *testing.T) {
	s := open(t, nil)
	a, b := register(t, s, "a"), register(t, s, "b")
	must(t, s.Link(t.Context(), b, a, monday))
	must(t, s.Collect(t.Context(), []Find{{b.PlayerID, "owl", monday}}))
	expect(t, history(t, s, a).Collected, []string{"owl"})
}
