package dicematch

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"net/netip"
	"os"
	"testing"
	"time"

	"sshgames/engine/dice"
	"sshgames/engine/scorecard"
	"sshgames/engine/solver"
	"sshgames/internal/live/lobby"
	"sshgames/internal/metrics"
)

var config = Config{TurnTime: time.Hour, BotPause: time.Hour, NewDice: func() dice.Source { return rand.New(rand.NewPCG(1, 1)) }}

// fixtures is a store that holds some checkpoints, and forgets all else.
type fixtures []lobby.Checkpoint

func (f fixtures) Checkpoints(context.Context) ([]lobby.Checkpoint, error) { return f, nil }

func (fixtures) Save(context.Context, lobby.Batch) ([]string, error) { return nil, nil }

func TestCheckpointOfVersion1OpensWholeAndANewerOneDoesNot(t *testing.T) {
	data, err := os.ReadFile("testdata/checkpoint-1")
	if err != nil {
		t.Fatal(err)
	}
	l, err := lobby.New(t.Context(), lobby.Config{
		Kinds: map[lobby.Kind]lobby.Restore{Kind: config.Restore}, Metrics: metrics.New(), Log: slog.New(slog.DiscardHandler),
		Store: fixtures{
			{Code: "DPHB", Snapshot: lobby.Snapshot{Kind: "dice", Version: 1, Data: data}},
			{Code: "NXTV", Snapshot: lobby.Snapshot{Kind: "dice", Version: snapshotVersion + 1, Data: data}},
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = l.Close() }()
	bob := lobby.Player{ID: "jxu7vrofjuga", Name: "bob"}
	if kept := l.KeptSeats(bob.ID); len(kept) != 1 {
		t.Errorf("kept %+v", kept)
	}
	back, err := l.Join(lobby.NewVisitor(bob, netip.Prefix{}), "DPHB")
	if err != nil {
		t.Fatal(err)
	}
	v := back.View().Match.(*View)
	if !v.TurnOf(bob.ID) || v.Seats[0].Card.Points(scorecard.Chance) != 14 || v.Seats[2].Bot != solver.Easy || back.View().Privacy != lobby.Listed {
		t.Errorf("%+v", v.Table)
	}
}
