package visit

import (
	"database/sql"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"sshgames/engine"
	"sshgames/engine/animal"
	"sshgames/engine/dice"
	"sshgames/engine/quick"
	"sshgames/engine/riddle"
	"sshgames/engine/scorecard"
	"sshgames/engine/scorecard/sheet"
	"sshgames/internal/guard"
	"sshgames/internal/live/lobby"
	"sshgames/internal/metrics"
	"sshgames/internal/settings"
	"sshgames/internal/store/players"
	"sshgames/internal/visit/records"
	"sshgames/kb"
)

const (
	turnTime = 30 * time.Second
	patience = 10 * time.Minute
)

// A world is an arcade on real files, which is closed when the test ends.
type world struct {
	*Arcade
	t      *testing.T
	config Config
	dir    string
}

// inWorld runs a test on synctest's clock, where a sleep takes no time and no rate refills unasked.
func inWorld(t *testing.T, test func(*testing.T, *world)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		dir, log := t.TempDir(), slog.New(slog.DiscardHandler)
		animals, err := kb.Open(filepath.Join(dir, "animal.db"), kb.Options{Log: log})
		must(t, err)
		store, err := players.Open(t.Context(), filepath.Join(dir, "players.db"), players.Options{})
		must(t, err)
		w := &world{t: t, dir: dir, config: Config{
			Play:    settings.Play{Guesses: 1, Tables: settings.Tables{TurnTime: turnTime, BotPause: time.Second, MaxTables: 100, MaxTablesPerAddress: 100, MaxSpectators: 100}},
			Animals: animals, Players: store, Filter: guard.NewFilter(nil, nil), Metrics: metrics.New(), Log: log,
			Luck:  dice.Fair,
			Games: Games{scorecard.Kind, riddle.Kind, animal.Kind, quick.Kind},
		}}
		w.open()
		defer func() { _, _, _ = w.Close(), animals.Close(), store.Close() }()
		test(t, w)
	})
}

func (w *world) open() {
	w.t.Helper()
	arcade, err := Open(w.t.Context(), w.config)
	must(w.t, err)
	w.Arcade = arcade
}

func (w *world) restart() {
	w.t.Helper()
	must(w.t, w.Close())
	w.open()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func says(err error, text string) bool { return err != nil && strings.Contains(err.Error(), text) }

// refusals returns the metrics' count for a reason, or "" if there has been none.
func (w *world) refusals(reason string) string {
	page := httptest.NewRecorder()
	w.config.Metrics.Handler().ServeHTTP(page, httptest.NewRequestWithContext(w.t.Context(), http.MethodGet, "/metrics", nil))
	_, rest, _ := strings.Cut(page.Body.String(), `sshgames_refusals_total{reason="`+reason+`"} `)
	count, _, _ := strings.Cut(rest, "\n")
	return count
}

func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// caller has a key of that name, or with no name is a guest.
func caller(name string) Caller {
	return Caller{Fingerprint: name, User: name, Addr: netip.MustParseAddr("192.0.2.1"), Dismiss: func(string) {}}
}

func (w *world) enter(c Caller) *Visit {
	w.t.Helper()
	v, err := w.Enter(w.t.Context(), c)
	must(w.t, err)
	return v
}

func (w *world) player(name string) *Visit { return w.enter(caller(name)) }

// An arrival is where a visit has got to. It is also the tests' front end.
type arrival struct {
	shown   Activity
	table   *Table
	refusal Refusal
}

func (arrival) ShowMenu() arrival                { return arrival{shown: Menu} }
func (arrival) ShowPastime(*engine.Kind) arrival { return arrival{shown: PlayAlone} }
func (arrival) ShowTree() arrival                { return arrival{shown: BrowseTree} }
func (arrival) ShowTable(t *Table) arrival       { return arrival{table: t} }
func (arrival) ShowRefusal(r Refusal) arrival    { return arrival{refusal: r} }

func (w *world) sit(v *Visit, d Destination) *Table {
	w.t.Helper()
	got := Go(v, d, arrival{})
	if got.table == nil {
		w.t.Fatalf("%+v: %+v", d, got)
	}
	return got.table
}

func joining(t *Table) Destination { return Destination{To: JoinTable, Code: t.View().Code} }

func look(t *Table) *lobby.TableView { return new(t.View()) }

var (
	quickTable = Destination{To: OpenTable, Game: quick.Kind}
	cardTable  = Destination{To: OpenTable, Game: scorecard.Kind}
	soloCard   = Destination{To: PlayAlone, Game: scorecard.Kind}
	dailyDice  = Destination{To: PlayDaily, Game: scorecard.Kind}
	roll       = scorecard.Play{}
	chance     = scorecard.Play(sheet.ScoreIn(sheet.Chance))
)

func cards(t *Table) scorecard.Game { return t.View().Game.(scorecard.Game) }

// sql runs a statement on players.db from outside.
func (w *world) sql(statement string) {
	w.t.Helper()
	db, err := sql.Open("sqlite", filepath.Join(w.dir, "players.db")+"?_pragma=busy_timeout(30000)")
	must(w.t, err)
	_, err = db.ExecContext(w.t.Context(), statement)
	must(w.t, errors.Join(err, db.Close()))
}

func (w *world) save(games ...players.Game) {
	w.t.Helper()
	_, err := w.config.Players.Save(w.t.Context(), players.Batch{Games: games})
	must(w.t, err)
}

func ranks(boards records.Boards, key string) []records.Rank {
	return boards[slices.IndexFunc(boards, func(b records.Board) bool { return b.Key == key })].Ranks
}

func (w *world) top(v *Visit) records.Top {
	w.t.Helper()
	top, err := v.Top()
	must(w.t, err)
	return top
}
