package walk_test

import (
	"fmt"
	"log/slog"
	"path/filepath"
	"testing"

	"sshgames/kb"
)

// chain opens a tree in which each no leads one fork further down.
func chain(tb testing.TB, depth int) *kb.Base {
	var s kb.Snapshot
	for i := range depth {
		s.Tree = append(s.Tree, kb.Step{Question: fmt.Sprintf("Is it number %d?", i)}, kb.Step{Animal: fmt.Sprint("beast ", i)})
	}
	s.Tree = append(s.Tree, kb.Step{Animal: "dog"})
	base, err := kb.Open(filepath.Join(tb.TempDir(), "animal.db"), kb.Options{
		Seed: func() (kb.Snapshot, error) { return s, nil }, Log: slog.New(slog.DiscardHandler),
	})
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = base.Close() })
	return base
}

// walk says no to every question but one, and returns the first guess.
func walk(base *kb.Base, guesses int, yesTo string) (guess string, questions int) {
	var trail kb.Trail
	for {
		step := base.Next(trail, guesses)
		if step.Question == "" {
			return step.Animal, len(trail.Answers)
		}
		trail.Answers = append(trail.Answers, kb.Answer{Question: step.Question, Reply: kb.ReplyOf(step.Question == yesTo)})
	}
}

func TestALongWalkAsksEachForkOnce(t *testing.T) {
	base := chain(t, 200)
	for _, guesses := range []int{1, 3} {
		if guess, questions := walk(base, guesses, "Is it number 150?"); guess != "beast 150" || questions != 151 {
			t.Errorf("with %d guesses: %q after %d questions", guesses, guess, questions)
		}
		if guess, questions := walk(base, guesses, ""); guess != "dog" || questions != 200 {
			t.Errorf("with %d guesses: %q after %d questions", guesses, guess, questions)
		}
	}
}

// BenchmarkDeepWalk walks to the foot of a chain.
func BenchmarkDeepWalk(b *testing.B) {
	for _, depth := range []int{500, 2000} {
		b.Run(fmt.Sprint(depth), func(b *testing.B) {
			base := chain(b, depth)
			for b.Loop() {
				walk(base, 3, "")
			}
		})
	}
}
