package tui

import (
	"log/slog"
	"math/rand/v2"
	"net/netip"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"sshgames/engine/dice"
	"sshgames/internal/guard"
	"sshgames/internal/metrics"
	"sshgames/internal/store/players"
	"sshgames/internal/store/starter"
	"sshgames/internal/transport/terminal"
	"sshgames/internal/visit"
	"sshgames/kb"
)

// A scene is a screen, and keys that can be pressed on it round and round. At a
// table, the players take turns with them.
type scene struct {
	name  string
	first visit.Destination
	seats int
	keys  []tea.Msg
}

var (
	up        = tea.KeyPressMsg{Code: tea.KeyUp}
	down      = tea.KeyPressMsg{Code: tea.KeyDown}
	enter     = tea.KeyPressMsg{Code: tea.KeyEnter}
	backspace = tea.KeyPressMsg{Code: tea.KeyBackspace}

	// fiveDiceGame rolls, holds, rolls and scores in each round, and then plays again.
	fiveDiceGame = append(slices.Repeat(append(letters(" 1 "), down, enter, letter('y')), 13), letter('r'))

	scenes = []scene{
		{"menu", visit.Destination{To: visit.Menu}, 1, letters("j")},
		{"yahtzee", visit.ThreeDice.Alone, 1, letters(" x")},
		{"animal", visit.AnimalGame.Alone, 1, letters("y")},
		{"five-dice", visit.FiveDice.Alone, 1, fiveDiceGame},
		{"quick-table", visit.ThreeDice.AtTable, 4, append(letters("s"), slices.Repeat(letters(" "), 40)...)},
		{"daily", visit.DailyYahtzee.Alone, 1, append(letters(" 1"), down, up)},
		{"riddle", visit.Riddle.Alone, 1, []tea.Msg{down, up}},
		{"riddle-typing", visit.Riddle.Alone, 1, append(letters("fly"), backspace, backspace, backspace)},
	}
)

func letter(r rune) tea.KeyPressMsg { return tea.KeyPressMsg{Code: r, Text: string(r)} }

func letters(text string) (keys []tea.Msg) {
	for _, r := range text {
		keys = append(keys, letter(r))
	}
	return keys
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// A stage is an arcade on real files, with the players of one scene.
type stage struct {
	scene
	arcade  *visit.Arcade
	players []*app
	entered int
	pressed int
	frame   []byte // the latest that was drawn
}

var starterAnimals = sync.OnceValues(starter.Snapshot)

func newStage(tb testing.TB, s scene) *stage {
	tb.Helper()
	dir, log := tb.TempDir(), slog.New(slog.DiscardHandler)
	if s.first == visit.AnimalGame.Alone || s.first == visit.Riddle.Alone {
		known, err := starterAnimals()
		must(tb, err)
		must(tb, kb.Write(filepath.Join(dir, "animal.db"), known))
	}
	animals, err := kb.Open(filepath.Join(dir, "animal.db"), kb.Options{Log: log})
	must(tb, err)
	store, err := players.Open(tb.Context(), filepath.Join(dir, "players.db"), players.Options{})
	must(tb, err)
	arcade, err := visit.Open(tb.Context(), visit.Config{
		Animals: animals, Players: store, Filter: guard.NewFilter(nil, nil), Metrics: metrics.New(), Log: log, Guesses: 3,
		TurnTime: time.Minute, NewDice: func() dice.Source { return rand.New(rand.NewPCG(1, 1)) }, MaxTables: 100,
	})
	must(tb, err)
	tb.Cleanup(func() { _, _, _ = arcade.Close(), animals.Close(), store.Close() })

	st := &stage{scene: s, arcade: arcade}
	for range 8 {
		st.enter(tb, visit.FiveDice.AtTable) // so that the lobby has something to show
	}
	st.players = []*app{st.enter(tb, s.first)}
	for len(st.players) < s.seats {
		code := st.players[0].screen.(*atTable).now.Code
		st.players = append(st.players, st.enter(tb, visit.Destination{To: visit.JoinTable, Code: code}))
	}
	return st
}

func (st *stage) enter(tb testing.TB, first visit.Destination) *app {
	tb.Helper()
	st.entered++
	name := "player" + strconv.Itoa(st.entered)
	v, err := st.arcade.Enter(tb.Context(), visit.Caller{
		Fingerprint: name, User: name, Addr: netip.MustParseAddr("192.0.2.1"), Trusted: true, Dismiss: func(string) {},
	})
	must(tb, err)
	v.Arrive()
	a := New(v, first, terminal.Look{Colour: true, Unicode: true}).(*app)
	a.Init()
	return a
}

// press gives the next key to the player whose turn it is, and draws everybody's frame.
func (st *stage) press() {
	step := st.pressed % len(st.keys)
	st.pressed++
	turn := max(step-1, 0) % len(st.players) // the host starts the game, and also rolls first
	st.players[turn].Update(st.keys[step])
	for i, a := range st.players {
		if i != turn {
			a.Update(woken{})
		}
		st.frame, _ = a.AppendFrame(st.frame[:0])
	}
}

// BenchmarkKey measures a key and its frame. At the table, that is a frame for each of four players.
func BenchmarkKey(b *testing.B) {
	for _, s := range scenes {
		b.Run(s.name, func(b *testing.B) {
			st := newStage(b, s)
			b.ReportAllocs()
			for b.Loop() {
				st.press()
			}
		})
	}
}
