package table

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"sshgames/engine/scorecard"
	"sshgames/engine/solver"
)

// face is a Source whose dice all show one value.
type face int

func (f face) IntN(int) int { return int(f) - 1 }

func player(id string) Player { return Player{ID: id, Name: id} }

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func TestQuickGameWithATieAndARematch(t *testing.T) {
	table := New(Quick, player("a"))
	must(t, table.Join(player("b")), table.Start("a"))
	for range 10 {
		if table.Play("b", scorecard.Move{}, face(1)) == nil {
			t.Fatal("b moved out of turn")
		}
		must(t, table.Play("a", scorecard.Move{}, face(1)), table.Play("b", scorecard.Move{}, face(2)))
	}
	if s := table.Standings(); table.Phase != Over || s[1].Place != 1 || table.Verdict() != "a and b tie with 30 points." {
		t.Fatalf("%v: %s", table.Phase, table.Verdict())
	}
	must(t, table.Join(player("c")), table.Start("b"))
	if table.Phase != Over || len(table.Standings()) != 2 || !slices.Contains(table.News(), "b wants a rematch.") {
		t.Fatal("the result should stand until the host starts again")
	}
	must(t, table.Start("a"))
	if table.Round != 1 || len(table.Seats) != 3 || table.Seats[0].Score() != 0 {
		t.Errorf("%+v", table)
	}
}

func TestSeatBelongsToItsID(t *testing.T) {
	table := New(Quick, player("a"))
	must(t, table.Join(player("b")), table.Start("a"))
	table.Drop("a")
	if err := table.Join(Player{ID: "stranger", Name: "a"}); !errors.Is(err, ErrBegun) || table.Host != "b" || table.Pace() != Thinking {
		t.Fatalf("error %v, host %s, pace %v", err, table.Host, table.Pace())
	}
	table.Auto(face(1))
	must(t, table.Play("b", scorecard.Move{}, face(1)))
	if table.Pace() != Bot {
		t.Error("the table waits twice for a dropped player")
	}
	table.Leave("b")
	if table.Pace() != Deserted {
		t.Error("the game is not held for the dropped player")
	}
	must(t, table.Join(player("a")))
	if table.Seat("a").Score() != 3 || !table.TurnOf("a") || table.Host != "a" {
		t.Errorf("%+v", table)
	}
	if table.Leave("a"); table.Pace() != Abandoned {
		t.Error("an empty table stays")
	}
}

func TestHelpCostsTheRanking(t *testing.T) {
	table := New(Scorecard, player("hinted"))
	must(t, table.Join(player("away")), table.Join(player("fair")), table.Start("hinted"), table.Play("hinted", scorecard.Move{}, face(6)))
	hint, err := table.Hint("hinted")
	must(t, err, table.Play("hinted", scorecard.ScoreIn(scorecard.Yahtzee), nil))
	table.Auto(face(6))
	if s := table.Seats; !s[0].Unranked || !s[1].Unranked || s[2].Unranked || s[1].Score() != 50 || len(hint) != 4 {
		t.Errorf("hint %q, seats %+v", hint, s)
	}
}

func TestRandomPlayKeepsTheTableSound(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	finished := 0
	for game := range 100 {
		table := New(Game(game%2), player("0"))
		for step := 0; step < 1000 && table.Pace() != Abandoned; step++ {
			id, before := fmt.Sprint(rng.IntN(8)), table.Clone()
			var err error
			switch n := rng.IntN(40); {
			case n < 4:
				err = table.Join(player(id))
			case n == 4:
				table.Leave(id)
			case n == 5:
				table.Drop(id)
			case n == 6:
				err = table.AddBot(id, solver.Easy)
			case n == 7:
				err = table.RemoveBot(id)
			case n < 12:
				err = table.Start(id)
			case n < 30:
				err = table.Play(id, scorecard.Move{Scores: n%2 == 0, Box: scorecard.Box(n % 2 * rng.IntN(13))}, rng)
			case table.Pace() != Deserted:
				table.Auto(rng)
			}
			if news := table.News(); err != nil && (len(news) > 0 || !reflect.DeepEqual(table.Clone(), before)) {
				t.Fatalf("a refused move changed the table: %v", err)
			}
			host := table.Seat(table.Host)
			if len(table.Seats) > MaxSeats || table.Pace() < Deserted && (host == nil || host.Presence != Here) {
				t.Fatalf("%+v", table)
			}
			if before.Phase == Playing && table.Phase == Over {
				finished++
				if table.Game == Scorecard && slices.ContainsFunc(table.Results, func(s Seat) bool { return !s.Card.State().Full() }) {
					t.Fatal("the game ended with an open box")
				}
			}
		}
	}
	if finished < 100 {
		t.Errorf("only %d games were finished", finished)
	}
}
