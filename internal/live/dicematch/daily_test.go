package dicematch

import (
	"bytes"
	"crypto/sha256"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"sshgames/engine/dice"
	"sshgames/engine/scorecard"
	"sshgames/engine/solver"
	"sshgames/internal/live/lobby"
)

const day = "2026-03-01"

// withSeeds has no ordinary dice, so a daily game that rolled them would panic.
var withSeeds = Config{
	NewDice:   func() dice.Source { return nil },
	DailySeed: func(day string) [32]byte { return sha256.Sum256([]byte(day)) },
}

func daily(t *testing.T, detail []byte) lobby.Match {
	t.Helper()
	m, err := withSeeds.Daily(ada, day, detail)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func viewOf(m lobby.Match) *View { return m.View(ada.ID).(*View) }

func cardOf(m lobby.Match) *scorecard.Game { return &viewOf(m).Seats[0].Card }

func apply(t *testing.T, m lobby.Match, move lobby.Move) lobby.Effects {
	t.Helper()
	effects, err := m.Apply(ada.ID, move)
	if err != nil {
		t.Fatal(err)
	}
	return effects
}

// playOut makes ada's moves as a bot would, until the game ends.
func playOut(t *testing.T, m lobby.Match, strength solver.Strength) lobby.Effects {
	t.Helper()
	for {
		var effects lobby.Effects
		if viewOf(m).TurnOf(ada.ID) {
			effects = apply(t, m, Play{Move: strength.Choose(cardOf(m))})
		} else {
			effects = m.Auto()
		}
		if effects.Result != nil {
			return effects
		}
	}
}

func TestEachDailyDieIsTheSameWhateverWasHeld(t *testing.T) {
	type place struct{ turn, roll, position int }
	rng, seen := rand.New(rand.NewPCG(1, 1)), map[place]int{}
	for range 20 {
		m := daily(t, nil)
		for turn := range scorecard.Boxes {
			var hold scorecard.Hold
			for roll := range 1 + rng.IntN(scorecard.MaxRolls) {
				apply(t, m, Play{Move: scorecard.Move{Hold: hold}})
				for position, value := range cardOf(m).Dice() {
					at := place{int(turn), roll, position}
					if hold.Has(position) {
						continue
					}
					if seen[at] != 0 && seen[at] != value {
						t.Fatalf("%+v showed %d, and now %d", at, seen[at], value)
					}
					seen[at] = value
				}
				hold = scorecard.Hold(rng.IntN(int(scorecard.HoldAll)))
			}
			for box := range scorecard.Boxes {
				if _, ok := cardOf(m).Preview(box); ok {
					apply(t, m, Play{Move: scorecard.ScoreIn(box)})
				}
			}
		}
	}
	var faces [7]int
	for _, value := range seen {
		faces[value]++
	}
	if len(seen) < 180 || slices.Min(faces[1:]) < 15 {
		t.Errorf("%d dice seen, with faces %v", len(seen), faces[1:])
	}
}

// A release that rolled other dice would change the game in the middle of a day.
func TestTheDiceOfASeedStayAsTheyAre(t *testing.T) {
	if got := dailyRoll(withSeeds.DailySeed(day), 1, 1).String(); got != "5 1 5 6 4" {
		t.Error(got)
	}
}

func TestADailyGameGoesOnAlikeFromItsDetailAndFromItsSnapshot(t *testing.T) {
	m := daily(t, nil)
	for range 10 {
		apply(t, m, Play{Move: solver.Easy.Choose(cardOf(m))})
	}
	snapshot, err := m.Snapshot()
	if seed := withSeeds.DailySeed(day); err != nil || bytes.Contains(snapshot.Data, seed[:8]) {
		t.Fatalf("%q, %v", snapshot.Data, err)
	}
	restored, err := withSeeds.Restore(snapshot, lobby.Solo)
	if err != nil {
		t.Fatal(err)
	}
	aside := m.Drop(ada.ID).Result
	if !aside.Unfinished || aside.Day != day || aside.Game != DailyGame {
		t.Fatalf("%+v", aside)
	}
	want := playOut(t, m, solver.Easy).Result
	for _, other := range []lobby.Match{restored, daily(t, aside.Scores[0].Detail)} {
		if got := playOut(t, other, solver.Easy).Result; !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v\nwant %+v", got, want)
		}
	}
	if ended := daily(t, want.Scores[0].Detail); ended.Summary().Playing || ended.Leave(ada.ID).Result != nil {
		t.Error("a finished attempt goes on, or has a second result")
	}
}
