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

	"sshgames/internal/metrics"
)

// Most of these tests run on synctest's clock, where a sleep takes no time, and which
// fails a test that leaves a goroutine behind.

// A disk is a store in memory, which also collects the lobby's log.
type disk struct {
	mu          sync.Mutex
	checkpoints map[string]Checkpoint
	results     []Result
	saves       int
	log         strings.Builder
	broken      bool
	slow        time.Duration
	afterSave   func() // runs under mu
}

func newDisk() *disk { return &disk{checkpoints: map[string]Checkpoint{}} }

func (d *disk) with(do func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	do()
}

func (d *disk) Save(_ context.Context, b Batch) ([]string, error) {
	time.Sleep(d.slow)
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.broken {
		return nil, errors.New("the disk is broken")
	}
	d.saves++
	d.results = append(d.results, b.Results...)
	for _, c := range b.Put {
		d.checkpoints[c.Code] = c
	}
	for _, code := range b.Delete {
		delete(d.checkpoints, code)
	}
	if d.afterSave != nil {
		d.afterSave()
	}
	return slices.Repeat([]string{"A record!"}, len(b.Results)), nil
}

func (d *disk) Checkpoints(context.Context) (all []Checkpoint, _ error) {
	d.with(func() { all = slices.Collect(maps.Values(d.checkpoints)) })
	return all, nil
}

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

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// startLobby returns a lobby that the test must close.
func startLobby(t *testing.T, d *disk) *Lobby {
	t.Helper()
	l, err := New(t.Context(), Config{
		MaxTables: 3, MaxTablesPerAddress: 1, MaxSpectators: 1, Kinds: map[Kind]Restore{riddleKind: restoreRiddle},
		Store: d, Metrics: metrics.New(), Log: slog.New(slog.NewTextHandler(d, nil)),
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

func visitor(id string) *Visitor { return NewVisitor(Player{ID: id, Name: id}, netip.Prefix{}) }

func visitorFrom(id, network string) *Visitor {
	return NewVisitor(Player{ID: id, Name: id}, netip.MustParsePrefix(network))
}

func open(t *testing.T, l *Lobby, v *Visitor) *Attendee {
	t.Helper()
	a, err := l.Open(v, newRiddle(v.Player()), Listed)
	must(t, err)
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

func play(t *testing.T, a *Attendee, guess string) (reply []string) {
	t.Helper()
	reply, err := a.Play(word(guess))
	must(t, err)
	return reply
}

func sees(a *Attendee) string { return string(a.View().Match.(word)) }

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
