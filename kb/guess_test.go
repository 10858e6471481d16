package kb_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"testing"
	"time"

	"sshgames/internal/tools/wildtree"
	"sshgames/kb"
	"sshgames/kb/starter"
)

func openStarter(t *testing.T) (base, func(animal string) func(string) kb.Reply) {
	t.Helper()
	s, err := starter.Snapshot()
	must(t, err)
	truth := map[[2]string]kb.Reply{}
	for _, e := range s.Evidence {
		truth[[2]string{e.Animal, e.Question}] = kb.ReplyOf(e.Yes > e.No)
	}
	return openWith(t, s), func(animal string) func(string) kb.Reply {
		return func(question string) kb.Reply { return truth[[2]string{animal, question}] }
	}
}

func TestGuesser(t *testing.T) {
	b, truthful := openStarter(t)

	t.Run("recovers from a wrong answer or a shrug", func(t *testing.T) {
		for _, animal := range []string{"giraffe", "penguin", "bee", "shark", "cat"} {
			for _, shrug := range []bool{false, true} {
				first := true
				_, won := b.play(animal, 3, func(q string) kb.Reply {
					reply, slip := truthful(animal)(q), first
					switch first = false; {
					case slip && shrug:
						return kb.NotSure
					case slip:
						return kb.ReplyOf(reply == kb.No)
					}
					return reply
				})
				if !won {
					t.Errorf("%s, shrug %v: lost", animal, shrug)
				}
			}
		}
	})

	t.Run("keeps to its limits and never repeats", func(t *testing.T) {
		rng := rand.New(rand.NewPCG(1, 1))
		for guesses := 2; guesses < 12; guesses++ {
			trail, _ := b.play("nothing it knows", guesses, func(string) kb.Reply { return kb.Reply(rng.IntN(3)) })
			said := slices.Clone(trail.Missed)
			for _, a := range trail.Answers {
				said = append(said, a.Question)
			}
			slices.Sort(said)
			if len(trail.Answers) > 20 || len(trail.Missed) != guesses || len(slices.Compact(said)) != len(trail.Answers)+guesses {
				t.Errorf("with %d guesses: %+v", guesses, trail)
			}
		}
	})

	t.Run("suggests spellings", func(t *testing.T) {
		for typed, want := range map[string]string{"girafe": "giraffe", "Elefant": "elephant", "loin": "lion", "hat": "", "okapi": "", "louse": ""} {
			if got, _ := b.Similar(typed); got != want {
				t.Errorf("Similar(%q) = %q, want %q", typed, got, want)
			}
		}
	})

	t.Run("finds a new animal for its teacher", func(t *testing.T) {
		okapi := func(q string) kb.Reply {
			if q == "Are only its legs striped?" {
				return kb.Yes
			}
			return truthful("giraffe")(q)
		}
		trail, _ := b.play("okapi", 3, okapi)
		step := b.Place(trail.Answers)
		for ; step.Question != ""; step = b.Place(trail.Answers) {
			trail.Answers = append(trail.Answers, kb.Answer{Question: step.Question, Reply: okapi(step.Question)})
		}
		_, err := b.Teach(t.Context(), kb.Lesson{Animal: "okapi", Rival: step.Animal, Question: "Are only its legs striped?", Yes: true}, trail.Answers)
		must(t, err)
		b.Record(kb.Outcome{Animal: "okapi", Answers: trail.Answers})
		if trail, won := b.play("okapi", 3, okapi); !won {
			t.Errorf("lost: %+v", trail)
		}
	})
}

func TestWithoutEvidenceItDoesNoWorseThanTheWalk(t *testing.T) {
	tree := wildtree.Grow(2000)
	b := openWith(t, kb.Snapshot{Tree: tree})
	deepest := 0
	for _, l := range leaves(tree)[:300] {
		reply := l.reply(func() kb.Reply { return kb.No })
		walk, walkWon := b.play(l.animal, 1, reply)
		trail, won := b.play(l.animal, 3, reply)
		if walkWon && (!won || !reflect.DeepEqual(trail, walk)) {
			t.Fatalf("the walk finds %s by %v, but three guesses went %v", l.animal, walk, trail)
		}
		deepest = max(deepest, len(walk.Answers))
	}
	if deepest <= 20 {
		t.Errorf("the longest walk had only %d questions", deepest)
	}
}

func TestDeepChainStaysReachableHoweverOftenItIsPlayed(t *testing.T) {
	b := open(t, tempPath(t))
	question := func(i int) string { return fmt.Sprintf("Is it number %d?", i) }
	for i := range 60 {
		must(t, b.teachAs(fmt.Sprint("teacher ", i), fmt.Sprint("beast ", i), question(i)))
	}
	for game := range 8 * 60 {
		name, truths := fmt.Sprint("beast ", game%60), []string{question(game % 60)}
		trail, won := b.play(name, 3, func(q string) kb.Reply { return answer(q, truths).Reply })
		if !won {
			t.Fatalf("game %d lost %s", game, name)
		}
		b.Record(kb.Outcome{Won: true, Animal: name, Answers: trail.Answers})
	}
}

func TestDisputes(t *testing.T) {
	b := open(t, tempPath(t))
	must(t, b.teach("cat", "Does it purr?"))
	got := b.Disputes("CAT", []kb.Answer{{Question: "Does it purr?", Reply: kb.No}, {Question: "Is it unknown?", Reply: kb.Yes}})
	if len(got) != 1 || got[0].Question != "Does it purr?" || got[0].Yes == 0 {
		t.Errorf("%+v", got)
	}
}

// BenchmarkChooseQuestion times each call of Next in games of three wrong guesses.
// With evidence, every animal has been asked 30 common questions, so the calls
// are inference and not steps of the walk.
func BenchmarkChooseQuestion(b *testing.B) {
	for _, size := range []int{10_000, 100_000} {
		for _, played := range []bool{false, true} {
			b.Run(fmt.Sprintf("leaves=%d/evidence=%v", size, played), func(b *testing.B) {
				rng := rand.New(rand.NewPCG(1, 1))
				s := kb.Snapshot{Tree: wildtree.Grow(size)}
				all := leaves(s.Tree)
				if played {
					s.Evidence = commonEvidence(rng, all)
				}
				before := heap()
				base := openWith(b, s)
				held := heap() - before

				var times []time.Duration
				var trail kb.Trail
				var reply func(string) kb.Reply
				for b.Loop() {
					if len(trail.Answers) == 0 {
						reply = all[rng.IntN(len(all))].reply(func() kb.Reply { return kb.Reply(rng.IntN(2)) })
					}
					start := time.Now()
					step := base.Next(trail, 3)
					times = append(times, time.Since(start))
					switch {
					case step.Question != "":
						trail.Answers = append(trail.Answers, kb.Answer{Question: step.Question, Reply: reply(step.Question)})
					case len(trail.Missed) < 2:
						trail.Missed = append(trail.Missed, step.Animal)
					default:
						trail = kb.Trail{}
					}
				}
				slices.Sort(times)
				b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
				b.ReportMetric(held/(1<<20), "MiB")
				b.ReportMetric(base.Stats().MeanDepth, "mean-depth")
				runtime.KeepAlive(s)
			})
		}
	}
}

func commonEvidence(rng *rand.Rand, all []leaf) (evidence []kb.Evidence) {
	seen := map[string]bool{}
	for _, l := range all {
		if seen[l.animal] {
			continue
		}
		seen[l.animal] = true
		for q := range 30 {
			yes := 4 * rng.IntN(2)
			evidence = append(evidence, kb.Evidence{Animal: l.animal, Question: fmt.Sprintf("Is it common %d?", q), Yes: yes, No: 4 - yes})
		}
	}
	return evidence
}

func heap() float64 {
	runtime.GC()
	var m runtime.MemStats
	runtime.ReadMemStats(&m)
	return float64(m.HeapAlloc)
}
