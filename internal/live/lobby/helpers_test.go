package lobby

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"net/http/httptest"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"sshgames/engine"
	"sshgames/internal/live/round"
	"sshgames/internal/metrics"
	"sshgames/internal/settings"
	"sshgames/internal/store/players"
)

// Most of these tests run on synctest's clock, where a sleep takes no time, and which
// fails a test that leaves a goroutine behind.

// A disk is a store in memory, which also collects the lobby's log.
type disk struct {
	mu          sync.Mutex
	checkpoints map[place]players.Checkpoint
	results     []players.Game
	saves       int
	log         strings.Builder
	broken      bool
	slow        time.Duration
	afterSave   func() // runs under mu
}

func newDisk() *disk { return &disk{checkpoints: map[place]players.Checkpoint{}} }

func (d *disk) with(do func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	do()
}

func (d *disk) Save(_ context.Context, b players.Batch) (saved []players.Saved, _ error) {
	var slow time.Duration
	d.with(func() { slow = d.slow })
	time.Sleep(slow)
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.broken {
		return nil, errors.New("the disk is broken")
	}
	d.saves++
	for _, g := range b.Games {
		if g.Results[0].PlayerID == refused {
			saved = append(saved, players.Saved{Err: errors.New("not that one")})
			continue
		}
		d.results, saved = append(d.results, g), append(saved, players.Saved{Record: &g.Results[0]})
	}
	for _, c := range b.Checkpoints {
		at := place{code: c.Code}
		if c.Code == "" {
			at.slot = c.Slot
		}
		c.Data = slices.Clone(c.Data)
		if d.checkpoints[at] = c; c.Data == nil {
			delete(d.checkpoints, at)
		}
	}
	if d.afterSave != nil {
		d.afterSave()
	}
	return saved, nil
}

// refused is the player whose results the disk never takes.
const refused = "refused"

func (d *disk) Tables(context.Context) (all []players.Checkpoint, _ error) {
	d.with(func() { all = slices.Collect(maps.Values(d.checkpoints)) })
	return slices.DeleteFunc(all, func(c players.Checkpoint) bool { return c.Code == "" }), nil
}

func (d *disk) Progress(_ context.Context, slot players.Slot) (data []byte, _ error) {
	d.with(func() { data = d.checkpoints[place{slot: slot}].Data })
	return data, nil
}

func (*disk) Unfinished(context.Context, string, time.Time) ([]players.Slot, error) { return nil, nil }

func (d *disk) Write(p []byte) (n int, err error) {
	d.with(func() { n, err = d.log.Write(p) })
	return n, err
}

func (d *disk) tables() (n int) {
	d.with(func() { n = len(d.checkpoints) })
	return n
}

func (d *disk) games() (n int) {
	d.with(func() { n = len(d.results) })
	return n
}

func (d *disk) logged(text string) (n int) {
	d.with(func() { n = strings.Count(d.log.String(), text) })
	return n
}

// afterCrash returns a copy of the checkpoints as they are now.
func (d *disk) afterCrash() *disk {
	c := newDisk()
	d.with(func() { maps.Copy(c.checkpoints, d.checkpoints) })
	return c
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// startLobby returns a lobby that the test must close.
func startLobby(t *testing.T, d *disk) *Lobby {
	t.Helper()
	l, err := New(t.Context(), Config{
		Tables: settings.Tables{MaxTables: 3, MaxTablesPerAddress: 1, MaxSpectators: 1, TurnTime: turnTime},
		Games:  []*engine.Kind{password},
		Store:  d, Metrics: metrics.New(), Log: slog.New(slog.NewTextHandler(d, nil)),
	})
	must(t, err)
	return l
}

func newLobby(t *testing.T, d *disk) *Lobby {
	t.Helper()
	l := startLobby(t, d)
	t.Cleanup(func() { must(t, l.Close()) })
	return l
}

func counted(l *Lobby, line string) bool {
	page := httptest.NewRecorder()
	l.config.Metrics.Handler().ServeHTTP(page, httptest.NewRequest("GET", "/metrics", nil))
	return strings.Contains(page.Body.String(), "\nsshgames_"+line+"\n")
}

func visitor(id string) *Visitor { return NewVisitor(round.Player{ID: id, Name: id}, netip.Prefix{}) }

func visitorFrom(id, network string) *Visitor {
	return NewVisitor(round.Player{ID: id, Name: id}, netip.MustParsePrefix(network))
}

func open(t *testing.T, l *Lobby, v *Visitor) *Attendee {
	t.Helper()
	a, err := l.Open(v, password, Listed)
	must(t, err)
	must(t, a.Start())
	return a
}

func join(t *testing.T, l *Lobby, v *Visitor, host *Attendee) *Attendee {
	t.Helper()
	a, err := l.Join(v, host.View().Code)
	must(t, err)
	return a
}

func watch(t *testing.T, l *Lobby, v *Visitor, host *Attendee) *Attendee {
	t.Helper()
	a, err := l.Watch(v, host.View().Code)
	must(t, err)
	return a
}

// pair returns two players at a table whose game has begun.
func pair(t *testing.T, l *Lobby) (ada, bob *Attendee) {
	t.Helper()
	ada, err := l.Open(visitor("ada"), password, Listed)
	must(t, err)
	bob = join(t, l, visitor("bob"), ada)
	must(t, ada.Start())
	return ada, bob
}

// sit takes a visitor to their attempt at one shared puzzle.
func sit(t *testing.T, l *Lobby, v *Visitor) *Attendee {
	t.Helper()
	a, err := l.Sit(t.Context(), v, Attempt{
		Kind: password, Slot: players.Slot{PlayerID: v.Player().ID, Game: password.Key, Puzzle: "shared"},
		Puzzle: func() (engine.Puzzle, error) { return l.Set(password) },
	})
	must(t, err)
	return a
}

func play(t *testing.T, a *Attendee, guess string) {
	t.Helper()
	must(t, a.Play(word(guess)))
}

func tries(a *Attendee) int { return a.View().Game.Turn().Step }

func kept(t *testing.T, l *Lobby, id string) []KeptSeat {
	t.Helper()
	seats, err := l.KeptSeats(t.Context(), round.Player{ID: id})
	must(t, err)
	return seats
}

func heard(a *Attendee, news string) bool { return slices.Contains(a.View().Log, Line{Text: news}) }

func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func woken(visitors ...*Visitor) (n int) {
	for _, v := range visitors {
		select {
		case <-v.Woken():
			n++
		default:
		}
	}
	return n
}
