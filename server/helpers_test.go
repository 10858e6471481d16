package server_test

import (
	"context"
	"flag"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"go.uber.org/goleak"
	"golang.org/x/crypto/ssh"

	"sshgames/engine/dice"
	"sshgames/internal/settings"
	"sshgames/internal/store/players"
	"sshgames/internal/tools/sshtest"
	"sshgames/internal/wiring"
	"sshgames/kb"
)

func TestMain(m *testing.M) {
	// These tests mostly wait on one another's sockets.
	_ = flag.Set("test.parallel", "4")
	goleak.VerifyTestMain(m)
}

// A host is a server on a free loopback port, which stops when the test ends.
type host struct {
	tb          testing.TB
	addr        string
	fingerprint string
	config      wiring.Settings
	stop        func()
}

type option func(testing.TB, *wiring.Settings)

func serve(tb testing.TB, options ...option) *host {
	tb.Helper()
	config := configure(tb, options...)
	if _, err := os.Stat(filepath.Join(config.Data, "players.db")); err != nil {
		noPlayers(tb, &config)
	}
	return start(tb, config)
}

// fresh is serve without the copy of players.db, which holds a server's secret.
func fresh(tb testing.TB, options ...option) *host { return start(tb, configure(tb, options...)) }

func configure(tb testing.TB, options ...option) wiring.Settings {
	config := wiring.With(settings.Defaults(), tb.TempDir(), slog.New(slog.DiscardHandler))
	config.Listen = "127.0.0.1:0"
	for _, o := range options {
		o(tb, &config)
	}
	return config
}

// copyOf gives each server a copy of the file that one server with these options has left.
// To make a database takes longer than most tests.
func copyOf(file string, options ...option) option {
	var once sync.Once
	var content []byte
	return func(tb testing.TB, c *wiring.Settings) {
		once.Do(func() {
			h := fresh(tb, options...)
			h.stop()
			content, _ = os.ReadFile(filepath.Join(h.config.Data, file))
		})
		if len(content) == 0 {
			tb.Fatal("no server has left a " + file)
		}
		must(tb, os.WriteFile(filepath.Join(c.Data, file), content, 0o600))
	}
}

var noPlayers = copyOf("players.db")

func start(tb testing.TB, config wiring.Settings) *host {
	tb.Helper()
	srv, err := wiring.Open(config)
	must(tb, err)
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan error)
	go func() { done <- srv.Serve(ctx) }()
	h := &host{tb, srv.Addr().String(), srv.Fingerprint(), config, sync.OnceFunc(func() {
		cancel()
		if err := <-done; err != nil {
			tb.Error(err)
		}
	})}
	tb.Cleanup(h.stop)
	return h
}

// afterCrash starts a second server on the files as they are on disk now.
func (h *host) afterCrash() *host {
	config := h.config
	config.Data = h.tb.TempDir()
	must(h.tb, os.CopyFS(config.Data, os.DirFS(h.config.Data)))
	return start(h.tb, config)
}

func (h *host) dial(user string, keys ...ssh.Signer) *sshtest.Client {
	h.tb.Helper()
	return sshtest.Dial(h.tb, h.addr, user, keys...)
}

func (h *host) guest() *sshtest.Client { return h.dial("someone") }

func (h *host) player(name string) *sshtest.Client { return h.dial(name, sshtest.NewKey()) }

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func with(change func(*wiring.Settings)) option {
	return func(_ testing.TB, c *wiring.Settings) { change(c) }
}

var trusted = with(func(c *wiring.Settings) { c.Trust = []string{"127.0.0.0/8"} })

// smallTree is the tree of the transcript.
var smallTree = copyOf("animal.db", func(tb testing.TB, c *wiring.Settings) {
	must(tb, kb.Write(tb.Context(), filepath.Join(c.Data, "animal.db"), kb.Snapshot{Tree: []kb.Step{
		{Question: "Is it green?"}, {Question: "Does it hop?"}, {Animal: "frog"}, {Animal: "iguana"},
		{Question: "Does it purr?"}, {Animal: "cat"}, {Question: "Does it have black and white stripes?"},
		{Question: "Does it have hooves?"}, {Animal: "zebra"}, {Animal: "skunk"}, {Animal: "dog"},
	}}))
})

// loaded are dice that show these values over and over. A zero panics.
type loaded struct {
	values []int
	next   int
}

func (l *loaded) IntN(int) int {
	value := l.values[l.next%len(l.values)]
	if l.next++; value == 0 {
		panic("a broken die")
	}
	return value - 1
}

// rolls gives each game its own run of the values.
func rolls(values ...int) option {
	var mu sync.Mutex
	bySeed := map[string]*loaded{}
	return with(func(c *wiring.Settings) {
		c.Luck = func(t dice.Throw) dice.Source {
			mu.Lock()
			defer mu.Unlock()
			if bySeed[string(t.Seed)] == nil {
				bySeed[string(t.Seed)] = &loaded{values: values}
			}
			return bySeed[string(t.Seed)]
		}
	})
}

// leaderboards is what "top --json" prints of the periods.
type leaderboards struct {
	Week    periodBoards
	AllTime periodBoards `json:"all_time"`
}

type periodBoards struct{ Quick, Scorecard, Wins, Teachers []players.Rank }
