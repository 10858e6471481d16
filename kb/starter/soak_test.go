package starter

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	rules "sshgames/engine/animal"
	"sshgames/kb"
)

// BenchmarkSoak asks of the knowledge base what one second of the load test's soak
// does: 1,250 keys in Animal games, 50 riddles begun, and 50 games that each teach a
// new animal. The tree keeps growing, so the whole soak is -benchtime 360x.
func BenchmarkSoak(b *testing.B) {
	base, rng := open(b, allFacts(b)), rand.New(rand.NewPCG(1, 1))
	rounds := make([]*rules.Game, 2500)
	var moves, riddles, lessons time.Duration
	timed := func(sum *time.Duration, times int, do func()) {
		start := time.Now()
		for range times {
			do()
		}
		*sum += time.Since(start)
	}
	b.ReportAllocs()
	for keys, taught := 0, 0; b.Loop(); {
		for range 50 {
			timed(&moves, 25, func() {
				keys++
				round := &rounds[keys%len(rounds)]
				if *round == nil || !(*round).Answer(kb.ReplyOf(rng.IntN(2) == 0)) {
					*round = rules.New(signed{base, fmt.Sprint("player ", keys%len(rounds))}, 3)
				}
			})
			timed(&riddles, 1, func() {
				known := base.WellKnown()
				base.Portray(known[rng.IntN(len(known))])
				base.Ideas(nil, 3)
				base.Narrow(nil)
			})
			timed(&lessons, 1, func() {
				taught++
				teachAtRandom(b, signed{base, fmt.Sprint("teacher ", taught%50)}, fmt.Sprint("beast ", taught), rng)
			})
		}
	}
	for name, sum := range map[string]time.Duration{"moves": moves, "riddles": riddles, "lessons": lessons} {
		b.ReportMetric(sum.Seconds()*1000/float64(b.N), name+"-ms/op")
	}
}

// teachAtRandom answers at random, denies every guess, and teaches a new question.
func teachAtRandom(tb testing.TB, know signed, name string, rng *rand.Rand) {
	for round := rules.New(know, 3); round.Phase() != rules.Over; {
		switch round.Phase() {
		case rules.Asking, rules.Placing, rules.Answering:
			round.Answer(kb.ReplyOf(rng.IntN(2) == 0))
		case rules.Naming:
			must(tb, round.Type(name))
		case rules.Wording:
			must(tb, round.Type(fmt.Sprintf("Has it mark %d?", rng.Uint32())))
		case rules.Previewing:
			must(tb, round.Save())
		default:
			round.Answer(kb.No)
		}
	}
}
