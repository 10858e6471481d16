package lobby

import (
	"fmt"
	"log/slog"
	"net/netip"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"sshgames/engine"
	"sshgames/engine/dice"
	"sshgames/engine/quick"
	"sshgames/engine/scorecard"
	"sshgames/engine/scorecard/sheet"
	"sshgames/internal/live/round"
	"sshgames/internal/metrics"
	"sshgames/internal/settings"
	"sshgames/internal/store/players"
)

// BenchmarkASecondOfACrowd has each of many players make a move a second, on a real file.
// The saver's cost is in the profiles, under (*saver).run.
func BenchmarkASecondOfACrowd(b *testing.B) {
	const crowd = 1500
	store, err := players.Open(b.Context(), filepath.Join(b.TempDir(), "players.db"), players.Options{})
	must(b, err)
	defer func() { must(b, store.Close()) }()
	l, err := New(b.Context(), Config{
		Tables: settings.Tables{MaxTables: crowd, TurnTime: time.Hour}, World: engine.World{Luck: dice.Fair},
		Store: store, Metrics: metrics.New(), Log: slog.New(slog.DiscardHandler),
	})
	must(b, err)
	defer func() { must(b, l.Close()) }()
	seats := make([]*Attendee, crowd)
	everybody := func(do func(i int)) {
		var all sync.WaitGroup
		for i := range seats {
			all.Go(func() { do(i) })
		}
		all.Wait()
	}
	everybody(func(i int) {
		p, err := store.Register(b.Context(), fmt.Sprint(i), fmt.Sprint("ada", i))
		must(b, err)
		v := NewVisitor(round.Player(p), netip.Prefix{})
		if i%2 == 0 {
			seats[i], err = l.Open(v, quick.Kind, Private)
		} else {
			seats[i], err = l.Sit(b.Context(), v, Attempt{
				Kind: scorecard.Kind, Slot: players.OwnSlot(p.ID, scorecard.Kind.Key),
				Puzzle: func() (engine.Puzzle, error) { return l.Set(scorecard.Kind) },
			})
		}
		must(b, err)
	})
	everybody(func(i int) {
		for range i / 2 % 53 {
			must(b, anyMove(seats[i]))
		}
	})
	for b.Loop() {
		everybody(func(i int) {
			time.Sleep(time.Second * time.Duration(i*389%crowd) / crowd)
			must(b, anyMove(seats[i]))
		})
	}
}

func anyMove(a *Attendee) error {
	view := a.View()
	switch game, fiveDice := view.Game.(scorecard.Game); {
	case view.Phase != round.Playing:
		return a.Start()
	case !fiveDice:
		return a.Play(quick.Roll{})
	case game.InPlay().Rolls() < sheet.MaxRolls:
		return a.Play(scorecard.Play{})
	}
	var err error
	for box := range sheet.Boxes {
		if err = a.Play(scorecard.Play(sheet.ScoreIn(box))); err == nil {
			break
		}
	}
	return err
}
