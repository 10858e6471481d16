package kb_test

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"sshgames/internal/tools/wildtree"
	"sshgames/kb"
)

// BenchmarkWaitsDuringEdits runs each chore once in a loop, on 100,000 leaves with
// evidence. Beside it one player makes a move each millisecond, and another teaches
// twenty animals a second. It reports the longest that a move and a lesson took.
func BenchmarkWaitsDuringEdits(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 1))
	s := kb.Snapshot{Tree: wildtree.Grow(100_000)}
	s.Evidence = commonEvidence(rng, leaves(s.Tree))
	base, ctx := openWith(b, s), b.Context()
	var serial atomic.Int64
	next := func(format string) string { return fmt.Sprintf(format, serial.Add(1)) }
	teach := func(teacher string) {
		l := kb.Lesson{Animal: next("newcomer %d"), Rival: "beast 0", Question: next("Is it new %d?"), Teacher: kb.Teacher{ID: teacher}, Anywhere: true}
		if _, err := base.Teach(b.Context(), l, nil); err != nil {
			b.Error(err)
		}
	}
	for _, chore := range []struct {
		name string
		do   func() error
	}{
		{"nothing", func() error { time.Sleep(time.Second); return nil }},
		{"rename", func() error { return base.RenameAnimal(ctx, next("beast %d"), next("renamed %d")) }},
		{"merge", func() error { return base.MergeAnimals(ctx, next("beast %d"), "beast 0") }},
		{"undo-250-lessons", func() error {
			_, err := base.Undo(ctx, kb.Culprit{TeacherID: "vandal"})
			return err
		}},
		{"search", func() error { base.Search("no such beast", 100); return nil }},
		{"backup", func() error { return kb.Copy(b.Context(), base.path, filepath.Join(b.TempDir(), "copy.db")) }},
	} {
		b.Run(chore.name, func(b *testing.B) {
			var move, lesson time.Duration
			for b.Loop() {
				b.StopTimer()
				for i := 0; i < 250 && chore.name == "undo-250-lessons"; i++ {
					teach("vandal")
				}
				b.StartTimer()
				stop := make(chan struct{})
				var players sync.WaitGroup
				players.Go(func() { keepAt(stop, time.Millisecond, &move, func() { base.Next(kb.Trail{}, 3) }) })
				players.Go(func() { keepAt(stop, 50*time.Millisecond, &lesson, func() { teach("honest") }) })
				must(b, chore.do())
				close(stop)
				players.Wait()
			}
			b.ReportMetric(move.Seconds()*1000, "longest-move-ms")
			b.ReportMetric(lesson.Seconds()*1000, "longest-lesson-ms")
		})
	}
}

// keepAt does something at least once, and then every so often until stop closes.
func keepAt(stop <-chan struct{}, every time.Duration, longest *time.Duration, do func()) {
	for {
		start := time.Now()
		do()
		*longest = max(*longest, time.Since(start))
		select {
		case <-stop:
			return
		case <-time.After(every):
		}
	}
}
