package round

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"sshgames/engine"
	"sshgames/engine/dice"
	"sshgames/engine/quick"
	"sshgames/engine/scorecard"
	"sshgames/engine/scorecard/solver"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func player(id string) Player { return Player{ID: id, Name: id} }

// steps are dice that rise by so much from one to the next.
type steps struct{ by, at int }

func (s *steps) IntN(n int) int {
	s.at += s.by
	return s.at % n
}

// begin starts Three-dice Yahtzee. The lucky seats always get three of a kind, and the others nothing.
func begin(t *testing.T, lucky []int, ids ...string) (*Round, engine.World) {
	t.Helper()
	w := engine.World{Luck: func(throw dice.Throw) dice.Source {
		if slices.Contains(lucky, throw.Seat) {
			return &steps{}
		}
		return &steps{by: 2}
	}}
	r := New(quick.Kind, player(ids[0]))
	for _, id := range ids[1:] {
		must(t, r.Join(player(id)))
	}
	must(t, r.Start(ids[0], w, nil, false))
	return r, w
}

func playOut(r *Round) (news string) {
	for r.Phase == Playing {
		r.Auto()
	}
	return strings.Join(r.News(), "\n")
}

func TestWhoeverLeavesLosesWhateverTheTimerScores(t *testing.T) {
	r, _ := begin(t, []int{0}, "ada", "bob")
	r.Leave("ada")
	news := playOut(r)
	first, second := r.Standings()[0], r.Standings()[1]
	if first.Name != "bob" || !first.Won || second.Place != 2 || second.Won || !second.Unranked || second.Points != 30 {
		t.Errorf("%+v", r.Standings())
	}
	if !strings.HasSuffix(news, "Game Over. bob wins with 0 points.") || r.Verdict().Headline != "Three-dice Yahtzee: bob wins with 0 points." {
		t.Errorf("%+v after:\n%s", r.Verdict(), news)
	}
}

func TestATieIsAWinForEachAndRematchesKeepASeries(t *testing.T) {
	r, w := begin(t, []int{0, 2}, "ada", "bob", "cy")
	playOut(r)
	if must(t, r.Start("bob", w, nil, false)); r.Phase != Over || r.Start("bob", w, nil, false) == nil {
		t.Error("a player who is not the host may ask for a rematch once, and start none")
	}
	must(t, r.Start("ada", w, nil, false))
	want := "Game Over. ada and cy tie with 30 points.\nA dead heat!\nSeries: ada (2), bob (0), cy (2)."
	if news := playOut(r); !strings.HasSuffix(news, want) || r.Standings()[2].Place != 3 {
		t.Error(news)
	}
}

func TestAGameAloneIsNoWinAndNoNews(t *testing.T) {
	r, _ := begin(t, []int{0}, "ada")
	if playOut(r); r.Standings()[0].Won || r.Verdict() != (engine.Verdict{Line: "Game Over. Final Score = 30"}) {
		t.Errorf("%+v, %+v", r.Standings(), r.Verdict())
	}
}

func TestASeatBelongsToItsID(t *testing.T) {
	r, _ := begin(t, nil, "ada", "bob")
	r.Drop("ada")
	if err := r.Join(Player{ID: "other", Name: "ada"}); !errors.Is(err, ErrBegun) {
		t.Errorf("a namesake: %v", err)
	}
	for id, want := range map[string]error{"other": ErrNoSeat, "": ErrNoSeat, "bob": ErrNotYourTurn} {
		if err := r.Play(id, quick.Roll{}); !errors.Is(err, want) {
			t.Errorf("%q: %v", id, err)
		}
	}
	if must(t, r.Join(player("ada"))); r.Host != "bob" || r.Play("ada", quick.Roll{}) != nil {
		t.Errorf("%+v", r)
	}
}

func TestThePaceFollowsWhoIsThere(t *testing.T) {
	r, _ := begin(t, nil, "ada", "bob")
	roll := func(id string) func() { return func() { must(t, r.Play(id, quick.Roll{})) } }
	for i, step := range []struct {
		do   func()
		want Wait
	}{
		{r.Auto, Thinking}, {roll("bob"), Absent}, {roll("ada"), Thinking}, {roll("bob"), Thinking},
		{func() { r.Drop("ada") }, Thinking}, {r.Auto, Thinking}, {roll("bob"), Bot},
		{func() { playOut(r) }, Holding}, {func() { r.Drop("bob") }, Deserted},
		{func() { must(t, r.Join(player("bob"))); r.Auto() }, Idle}, {func() { r.Leave("bob") }, Abandoned},
	} {
		if step.do(); r.Pace() != step.want {
			t.Fatalf("after step %d the pace is %d, want %d", i, r.Pace(), step.want)
		}
	}
}

func TestALoneGuestWhoDropsAbandonsTheTable(t *testing.T) {
	r := New(quick.Kind, Player{ID: "guest", Guest: true})
	if r.Drop("guest"); r.Pace() != Abandoned {
		t.Error(r.Pace())
	}
}

// At every step, a round that was stored and restored must go on as one that was not, with the same dice.
func TestRandomPlayGoesOnAlikeAfterARestart(t *testing.T) {
	w, rng := engine.World{Luck: dice.Fair}, rand.New(rand.NewPCG(1, 1))
	for _, kind := range []*engine.Kind{quick.Kind, scorecard.Kind} {
		r, ended := New(kind, player("0")), 0
		for step := range 1200 {
			before, _ := json.Marshal(r)
			restored, err := Restore(kind, w, before)
			must(t, err)
			copy(restored.Seats, r.Seats) // who were there, and have dropped
			id, act := fmt.Sprint(rng.IntN(3)), rng.IntN(20)
			next, twin := randomStep(r, w, id, act, step), randomStep(restored, w, id, act, step)
			a, _ := json.Marshal(next)
			b, _ := json.Marshal(twin)
			if after, _ := json.Marshal(r); string(a) != string(b) || string(after) != string(before) {
				t.Fatalf("%s, step %d:\n%s\n%s\nfrom %s\nnow  %s", kind.Key, step, a, b, before, after)
			}
			if next.Phase == Over && r.Phase == Playing {
				ended++
			}
			r = next
		}
		if ended < 2 {
			t.Errorf("%s: only %d games ended", kind.Key, ended)
		}
	}
}

func randomStep(before *Round, w engine.World, id string, act, seed int) *Round {
	r := before.Clone()
	var err error
	switch game, fiveDice := r.Game.(scorecard.Game); {
	case act < 2:
		err = r.Join(player(id))
	case act == 2:
		r.Leave(id)
	case act == 3:
		r.Drop(id)
	case act == 4:
		r.Rename(id, fmt.Sprint("name", seed))
	case act == 5 && len(r.Seats) < 3:
		err = r.AddBot(id, engine.Easy)
	case r.Phase != Playing:
		err = r.Start(id, w, fmt.Append(nil, seed), false)
	case act < 14:
		r.Auto()
	case fiveDice:
		err = r.Play(id, scorecard.Play(solver.Choose(engine.Easy, game.InPlay())))
	default:
		err = r.Play(id, quick.Roll{})
	}
	if err != nil {
		return before
	}
	return r
}
