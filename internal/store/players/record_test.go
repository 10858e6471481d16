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

	"sshgames/internal/store/sqlitedb"
)

func register(t *testing.T, s *Store, name string) Holder {
	t.Helper()
	p, err := s.Register(t.Context(), "key of "+name, name)
	must(t, err)
	return Holder{p.ID, "key of " + name}
}

func save(t *testing.T, s *Store, games ...Game) {
	t.Helper()
	_, err := s.Save(t.Context(), Batch{Games: games})
	must(t, err)
}

func scored(h Holder, score int) Result {
	return Result{PlayerID: h.PlayerID, Score: score, Ranked: true}
}

// daily is a daily game so many days after monday.
func daily(board Board, days int, r Result) Game {
	at := monday.AddDate(0, 0, days)
	return Game{Board: board, Day: Day(at), At: at, Results: []Result{r}}
}

func attempt(t *testing.T, s *Store, h Holder, days int) Attempt {
	t.Helper()
	a, err := s.Attempt(t.Context(), h.PlayerID, Daily, Day(monday.AddDate(0, 0, days)))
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
	aside := daily(Daily, 0, Result{PlayerID: a.PlayerID, Detail: []byte("half")})
	aside.Unfinished = true
	save(t, s, aside)
	expect(t, attempt(t, s, a, 0), Attempt{Started: true, Detail: []byte("half")})
	expect(t, history(t, s, a).Totals, map[Board]Total{})

	save(t, s, daily(Daily, 0, scored(a, 200)), daily(Daily, 0, scored(b, 250)), daily(Daily, 0, scored(a, 300)), aside)
	expect(t, attempt(t, s, a, 0), Attempt{Started: true, Finished: true, Points: 200, Streak: 1})
	rivals, err := s.Rivals(t.Context(), b.PlayerID, Daily, Day(monday))
	must(t, err)
	expect(t, rivals, Field{{Score: 200}: 1})
}

func TestADailyGameIsOnNoBoardAndSetsNoRecord(t *testing.T) {
	s := open(t, nil)
	a := register(t, s, "a")
	r := scored(a, 300)
	r.Accuracy = 99
	for day := range MinAccuracyGames {
		best, err := s.Save(t.Context(), Batch{Games: []Game{daily(Daily, day, r)}})
		must(t, err)
		expect(t, best, []int{NoRecord})
	}
	h := history(t, s, a)
	expect(t, []int{count(t, s, "standings"), count(t, s, "ratings"), len(h.Accuracies), len(h.Recent)}, []int{0, 0, 0, MinAccuracyGames})

	r.Accuracy = 50
	save(t, s, slices.Repeat([]Game{{Board: Scorecard, At: monday, Results: []Result{r}}}, MinAccuracyGames)...)
	expectRanks(t, Rank{"a", 500})(s.TopAccuracy(t.Context(), monday, 9))
}

func TestABannedPlayerHoldsNoRecord(t *testing.T) {
	s := open(t, nil)
	a, b := register(t, s, "a"), register(t, s, "b")
	save(t, s, duel(a, b))
	must(t, s.AddBan(t.Context(), Ban{Target: a.PlayerID}))
	best, err := s.Save(t.Context(), Batch{Games: []Game{{Board: Scorecard, At: monday, Results: []Result{scored(b, 150)}}}})
	must(t, err)
	expect(t, best, []int{100})
}

func TestDaysAreCountedInUTCWhenTheClocksChange(t *testing.T) {
	berlin, err := time.LoadLocation("Europe/Berlin")
	must(t, err)
	s := open(t, nil)
	a := register(t, s, "a")
	now := time.Date(2026, 3, 29, 23, 30, 0, 0, time.UTC)
	for _, at := range []time.Time{now.AddDate(0, 0, -keptDays), now} {
		save(t, s, Game{Board: Daily, Day: Day(at), At: at.In(berlin), Results: []Result{scored(a, 100)}})
	}
	expect(t, count(t, s, "attempts"), 2)
}

func TestARiddleIsBetterInFewerQuestionsAndIsNoTableWin(t *testing.T) {
	s := open(t, nil)
	for name, questions := range map[string]int{"slow": 15, "quick": 6, "stumped": 3} {
		r := scored(register(t, s, name), questions)
		r.Won = name != "stumped"
		save(t, s, daily(DailyRiddle, 0, r))
	}
	rivals, err := s.Rivals(t.Context(), "", DailyRiddle, Day(monday))
	must(t, err)
	for outcome, want := range map[Outcome]int{{6, true}: 1, {15, true}: 2, {3, false}: 3} {
		place, of := rivals.Place(DailyRiddle, outcome)
		expect(t, []int{place, of}, []int{want, 3})
	}
	expectRanks(t)(s.Top(t.Context(), Wins, AllTime, 9))
}

func TestAStreakLastsUntilADayIsMissed(t *testing.T) {
	s := open(t, nil)
	a := register(t, s, "a")
	for _, day := range []int{2, 3, 4} { // into the next year
		save(t, s, daily(Daily, day, scored(a, 100)))
	}
	expect(t, []int{attempt(t, s, a, 4).Streak, attempt(t, s, a, 5).Streak, attempt(t, s, a, 6).Streak}, []int{3, 3, 0})
	save(t, s, daily(Daily, 6, scored(a, 100)))
	expect(t, history(t, s, a).Streak, Streak{Days: 1, Longest: 3})
}

func TestARecordIsBounded(t *testing.T) {
	s := open(t, nil)
	a := register(t, s, "a")
	const days = 60
	for day := range days {
		r := scored(a, 100+day)
		r.Accuracy = float64(1 + day)
		game := daily(Daily, day, r)
		save(t, s, game, Game{Board: Scorecard, At: game.At, Results: game.Results})
	}
	h := history(t, s, a)
	expect(t, h.Totals[Daily], Total{Games: days, Points: 7770, Best: 159})
	expect(t, h.Accuracy, 55.5)
	expectRanks(t, Rank{"a", 555})(s.TopAccuracy(t.Context(), monday, 9))
	expectRanks(t)(s.TopAccuracy(t.Context(), monday.AddDate(1, 0, 0), 9))
	// The standings are two weeks, all time, and the accuracy.
	expect(t, []int{len(h.Recent), count(t, s, "attempts"), count(t, s, "standings")}, []int{2 * listedGames, keptDays + 1, 4})
	expect(t, count(t, s, "recent_games"), 2*days)

	finds := make([]Find, maxCollected+5)
	for i := range finds {
		finds[i] = Find{a.PlayerID, fmt.Sprint("animal ", i), monday}
	}
	must(t, s.Collect(t.Context(), finds))
	expect(t, count(t, s, "collected"), maxCollected)
}

func TestEveryResultOfFormat1OutlastsLaterGames(t *testing.T) {
	content, err := os.ReadFile("testdata/format-1.db")
	must(t, err)
	path := t.TempDir() + "/players.db"
	must(t, os.WriteFile(path, content, 0o600))
	first := format
	first.Migrations = first.Migrations[:1]
	old, err := first.Open(t.Context(), path, sqlitedb.Options{})
	must(t, err)
	_, err = old.Exec(t.Context(), `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 50)
		INSERT INTO results (player_id, game, score, won, ranked, at) SELECT 'p1', 'scorecard', i, i % 2, 1, i FROM n`)
	must(t, errors.Join(err, old.Close()))

	content, err = os.ReadFile(path)
	must(t, err)
	s, p1 := open(t, content), Holder{PlayerID: "p1"}
	h := history(t, s, p1)
	expect(t, h.Totals, map[Board]Total{Quick: {1, 12, 12, 0}, Scorecard: {50, 1275, 50, 25}})
	expect(t, []int{len(h.Recent), h.Recent[0].Score, h.Recent[listedGames-1].Score}, []int{listedGames + 1, 50, 31})
	save(t, s, slices.Repeat([]Game{{Board: Scorecard, At: monday, Results: []Result{{PlayerID: "p1", Score: 100}}}}, keptGames+5)...)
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
	riddle, riddleErr := s.Attempt(t.Context(), "p1", DailyRiddle, Day(monday))
	must(t, errors.Join(keysErr, secretErr, preferencesErr, riddleErr))
	expect(t, keys, []Key{{"SHA256:one", time.Time{}}, {"SHA256:two", monday}})
	expect(t, fmt.Sprint(h.Totals, h.Rating, h.RiddleStreak, h.Collected, preferences, riddle.Points),
		"map[quick:{1 12 12 0}] {"+rating+" 1} {2 3} [owl] {true false} 7")
	expect(t, string(secret), "0123456789abcdef0123456789abcdef")
}

func TestAFindThatWaitedThroughALinkIsKept(t *testing.T) {
	s := open(t, nil)
	a, b := register(t, s, "a"), register(t, s, "b")
	must(t, s.Link(t.Context(), b, a, monday))
	must(t, s.Collect(t.Context(), []Find{{b.PlayerID, "owl", monday}}))
	expect(t, history(t, s, a).Collected, []string{"owl"})
}
