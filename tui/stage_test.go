package tui_test

import (
	"log/slog"
	"net/netip"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/cryptotest"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"sshgames/engine"
	"sshgames/engine/dice"
	"sshgames/internal/front"
	"sshgames/internal/guard"
	"sshgames/internal/metrics"
	"sshgames/internal/settings"
	"sshgames/internal/store/players"
	"sshgames/internal/tools/wildtree"
	"sshgames/internal/transport/terminal"
	"sshgames/internal/visit"
	"sshgames/kb"
	"sshgames/tui"
	"sshgames/tui/shell"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

var (
	animals = strings.Fields("aardvark badger camel dingo eland ferret gecko heron ibis jackal koala lemur moose newt otter panda")
	traits  = []string{"Can it fly?", "Does it have stripes?", "Does it lay eggs?", "Would you go to a zoo or an aquarium to see it?"}
)

func menagerie() (kb.Snapshot, error) { return wildtree.Menagerie(animals, traits), nil }

// A stage is an arcade on real files, and the players at its screens.
type stage struct {
	testing.TB
	arcade  *visit.Arcade
	screens *tui.Screens
	players []*player
	window  tea.WindowSizeMsg
}

func newStage(tb testing.TB, window tea.WindowSizeMsg) *stage {
	tb.Helper()
	return newStageWith(tb, window, menagerie)
}

func newStageWith(tb testing.TB, window tea.WindowSizeMsg, seed func() (kb.Snapshot, error)) *stage {
	tb.Helper()
	dir, log := tb.TempDir(), slog.New(slog.DiscardHandler)
	known, err := kb.Open(filepath.Join(dir, "animal.db"), kb.Options{Seed: seed, Log: log})
	must(tb, err)
	store, err := players.Open(tb.Context(), filepath.Join(dir, "players.db"), players.Options{})
	must(tb, err)
	kinds, games := front.Kinds(front.Games), map[*engine.Kind]tui.Game{}
	for _, g := range front.Games {
		games[g.Kind] = g.Screens
	}
	arcade, err := visit.Open(tb.Context(), visit.Config{
		Animals: known, Players: store, Filter: guard.NewFilter(nil, nil), Metrics: metrics.New(), Log: log, Games: kinds, Luck: dice.Fair,
		Play: settings.Play{Guesses: 1, Tables: settings.Tables{TurnTime: time.Minute, BotPause: time.Second, MaxTables: 100, MaxSpectators: 10}},
	})
	must(tb, err)
	tb.Cleanup(func() { _, _, _ = arcade.Close(), known.Close(), store.Close() })
	return &stage{TB: tb, arcade: arcade, screens: tui.New(kinds, games), window: window}
}

// onStage runs a test on synctest's clock, with the same codes, dice and secrets each time.
func onStage(t *testing.T, window tea.WindowSizeMsg, test func(*stage)) {
	t.Helper()
	cryptotest.SetGlobalRandom(t, 1)
	synctest.Test(t, func(t *testing.T) { test(newStage(t, window)) })
}

type player struct {
	*stage
	model terminal.Model
	mail  chan tea.Msg
	rings int
}

func (st *stage) enter(name string, first visit.Destination) *player {
	st.Helper()
	v, err := st.arcade.Enter(st.Context(), visit.Caller{
		Fingerprint: "SHA256:" + name, User: name, Addr: netip.MustParseAddr("192.0.2.1"), Server: "games.example",
		Trusted: true, Dismiss: func(string) {},
	})
	must(st, err)
	v.Arrive()
	p := &player{stage: st, model: st.screens.Model(v, first, terminal.Look{Colour: true, Unicode: true}), mail: make(chan tea.Msg, 100)}
	p.model.Start(terminal.NewMailbox(func(msg tea.Msg) { p.mail <- msg }))
	p.model.Update(st.window)
	st.players = append(st.players, p)
	return p
}

// pass lets time go by, and delivers the mail as it comes.
func (st *stage) pass(d time.Duration) {
	const step = 100 * time.Millisecond
	for ; d > 0; d -= step {
		time.Sleep(step)
		synctest.Wait()
		for _, p := range st.players {
			for len(p.mail) > 0 {
				p.model.Update(<-p.mail)
			}
		}
	}
}

var namedKeys = map[rune]rune{
	'\r': tea.KeyEnter, '\t': tea.KeyTab, '\x1b': tea.KeyEscape, '↑': tea.KeyUp, '↓': tea.KeyDown, '←': tea.KeyLeft, '→': tea.KeyRight,
}

func keyFor(r rune) tea.KeyPressMsg {
	if code, ok := namedKeys[r]; ok {
		return tea.KeyPressMsg{Code: code}
	}
	return tea.KeyPressMsg{Code: r, Text: string(r)}
}

// hit types keys.
func (p *player) hit(keys string) *player {
	for _, r := range keys {
		p.model.Update(shell.Woken{})
		p.model.Update(keyFor(r))
	}
	return p
}

// press types keys, and waits for any dice to land.
func (p *player) press(keys string) *player {
	p.hit(keys).pass(400 * time.Millisecond)
	return p
}

func (p *player) frame() terminal.Frame {
	frame := p.model.Draw(nil)
	if frame.Bell {
		p.rings++
	}
	return frame
}

func (p *player) screen() string { return ansi.Strip(string(p.frame().Text)) }

// see checks that the screen matches a pattern, and returns its groups.
func (p *player) see(pattern string) []string {
	p.Helper()
	shown := p.screen()
	found := regexp.MustCompile(pattern).FindStringSubmatch(shown)
	if found == nil {
		p.Fatalf("no %q in:\n%s", pattern, shown)
	}
	return found
}

func alone(game *engine.Kind) visit.Destination {
	return visit.Destination{To: visit.PlayAlone, Game: game}
}

func daily(game *engine.Kind) visit.Destination {
	return visit.Destination{To: visit.PlayDaily, Game: game}
}

// table seats players in a waiting room. The first is its host.
func (st *stage) table(game *engine.Kind, names ...string) []*player {
	st.Helper()
	seated := []*player{st.enter(names[0], visit.Destination{To: visit.OpenTable, Game: game})}
	for _, name := range names[1:] {
		seated = append(seated, st.enter(name, visit.Destination{To: visit.JoinTable, Code: seated[0].see(`Code: (\w+)`)[1]}))
	}
	return seated
}

// The windows that every screen must suit.
var (
	usual    = tea.WindowSizeMsg{Width: 80, Height: 24}
	smallest = tea.WindowSizeMsg{Width: 40, Height: 16}
)

// wholeCard rolls once in each round, and takes the box that is offered.
var wholeCard = strings.Repeat(" \ry", 13)

var sixNames = strings.Fields("ada bob cleo dmitri eve fatima")

// deduce finds a riddle's animal by its traits, with the players taking turns.
func deduce(askers ...*player) string {
	number := 0
	for depth, question := range traits {
		if askers[depth%len(askers)].press(question + "\r").see(`(Yes|No)\.`)[1] == "Yes" {
			number |= 1 << depth
		}
	}
	return animals[number]
}

func solve(askers ...*player) *player { return askers[0].press(deduce(askers...) + "\r") }
