package starter

import (
	"log/slog"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"sshgames/kb"
)

func open(tb testing.TB) (*kb.Base, facts) {
	tb.Helper()
	base, err := kb.Open(filepath.Join(tb.TempDir(), "animal.db"), kb.Options{Seed: Snapshot, Log: slog.New(slog.DiscardHandler)})
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = base.Close() })
	f, err := parse(source)
	if err != nil {
		tb.Fatal(err)
	}
	return base, f
}

// A crowd answers from the facts. It tosses a coin where people disagree, and
// then flips each answer with the given chance. The server learns nothing from it.
type crowd struct {
	facts
	rng   *rand.Rand
	flips float64
}

type tally struct{ games, won, first, questions float64 }

func (c crowd) play(base *kb.Base, a animal, sum *tally) {
	var trail kb.Trail
	sum.games++
	for {
		switch step := base.Next(trail, 3); {
		case step.Question != "":
			reply := a.replies[slices.Index(c.questions, step.Question)]
			yes := reply == kb.Yes || reply == kb.NotSure && c.rng.IntN(2) == 0
			if c.rng.Float64() < c.flips {
				yes = !yes
			}
			trail.Answers = append(trail.Answers, kb.Answer{Question: step.Question, Reply: kb.ReplyOf(yes)})
			sum.questions++
		case step.Animal == a.name:
			sum.won++
			if len(trail.Missed) == 0 {
				sum.first++
			}
			return
		case step.Animal != "":
			trail.Missed = append(trail.Missed, step.Animal)
		default:
			return
		}
	}
}

func TestTreeIsLargeAndShallow(t *testing.T) {
	base, _ := open(t)
	if s := base.Stats(); s.Animals < 200 || s.Leaves != s.Animals || s.MeanDepth > 9 {
		t.Errorf("%+v", s)
	}
}

func TestTruthfulPlayersAreAlwaysGuessed(t *testing.T) {
	base, f := open(t)
	c := crowd{facts: f, rng: rand.New(rand.NewPCG(1, 1))}
	for _, a := range f.animals {
		var sum tally
		if c.play(base, a, &sum); sum.won != 1 || sum.questions > 20 {
			t.Errorf("%s: %+v", a.name, sum)
		}
	}
}

func TestMistakesInTheDataNameTheirLine(t *testing.T) {
	for _, bad := range []string{"cat: purrs", "fur > purrs", "what is this"} {
		if _, err := parse("? fur Is it furry?\n" + bad); err == nil || !strings.Contains(err.Error(), "line 2") {
			t.Errorf("%q: %v", bad, err)
		}
	}
}

func TestExampleFileIsCurrent(t *testing.T) {
	base, _ := open(t)
	example, err := kb.Read("../../../examples/animal.db")
	if err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(example, base.Snapshot()) {
		t.Error("examples/animal.db is stale; run: go generate ./internal/store/starter")
	}
}

// BenchmarkCrowd plays 50 seeded games for each animal.
func BenchmarkCrowd(b *testing.B) {
	base, f := open(b)
	for _, c := range []struct {
		name  string
		flips float64
	}{{"truthful", 0}, {"one-in-ten-flipped", 0.1}} {
		b.Run(c.name, func(b *testing.B) {
			var sum tally
			for b.Loop() {
				players := crowd{f, rand.New(rand.NewPCG(1, 1)), c.flips}
				sum = tally{}
				for _, a := range slices.Repeat(f.animals, 50) {
					players.play(base, a, &sum)
				}
			}
			b.ReportMetric(sum.won/sum.games, "won")
			b.ReportMetric(sum.first/sum.games, "first-guess")
			b.ReportMetric(sum.questions/sum.games, "questions")
		})
	}
}
