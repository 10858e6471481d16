package riddle

import (
	"fmt"
	"log/slog"
	"path/filepath"
	"slices"
	"testing"

	"sshgames/engine"
	"sshgames/kb"
	"sshgames/kb/starter"
)

// madeUp returns a balanced tree of the animals from one number up to another, with a question for each.
func madeUp(from, to int) []kb.Step {
	if from+1 == to {
		return []kb.Step{{Animal: fmt.Sprint("beast ", from)}}
	}
	half := (from + to) / 2
	return slices.Concat([]kb.Step{{Question: fmt.Sprintf("Is its number below %d?", half)}}, madeUp(from, half), madeUp(half, to))
}

// BenchmarkHint takes a hint after five questions. One in twenty of the added animals is well known.
func BenchmarkHint(b *testing.B) {
	for _, added := range []int{1, 20_000} {
		b.Run(fmt.Sprint(added, " added"), func(b *testing.B) {
			s, err := starter.Snapshot()
			must(b, err)
			s.Tree = slices.Concat([]kb.Step{{Question: "Was it made up today?"}}, madeUp(0, added), s.Tree)
			for i := 0; i < added; i += 20 {
				name := fmt.Sprint("beast ", i)
				s.Animals = append(s.Animals, kb.Animal{Name: name, Popularity: 5})
				for _, question := range []string{"Is it a mammal?", "Can it fly?", "Does it lay eggs?", "Does it have bones?"} {
					s.Evidence = append(s.Evidence, kb.Evidence{Animal: name, Question: question, Yes: 3})
				}
			}
			animals, err := kb.Open(filepath.Join(b.TempDir(), "animal.db"), kb.Options{
				Seed: func() (kb.Snapshot, error) { return s, nil }, Log: slog.New(slog.DiscardHandler),
			})
			must(b, err)
			b.Cleanup(func() { must(b, animals.Close()) })
			world := engine.World{Animals: animals}
			puzzle, err := choose(world, "wolf")
			must(b, err)
			start, err := begin(world, engine.Deal{Puzzle: puzzle, Seats: 1})
			must(b, err)
			g := play(b, start.(Game), ada, ask("is it real"), ask("does it have teeth"), ask("bigger than a breadbox"),
				ask("does it live on land"), ask("does it have a long tail"), Hint{})
			b.ReportAllocs()
			for b.Loop() {
				play(b, g, ada, Hint{})
			}
			b.ReportMetric(float64(len(animals.WellKnown())), "well-known")
		})
	}
}
