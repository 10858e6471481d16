package starter

import (
	"context"
	"fmt"
	"hash/fnv"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	rules "sshgames/engine/animal"
	"sshgames/kb"
)

// A player has opinions on every animal and question.
type player func(animal, question string) kb.Reply

// A world is all the animals that players know of, which may be more than the server does.
type world struct {
	facts
	animalAt, questionAt map[string]int
}

func newWorld(tb testing.TB) world {
	w := world{allFacts(tb), map[string]int{}, map[string]int{}}
	for i, a := range w.animals {
		w.animalAt[a.Name] = i
	}
	for i, q := range w.questions {
		w.questionAt[q.Text] = i
	}
	return w
}

func (w world) fact(animal, question string) kb.Fact {
	return w.animals[w.animalAt[animal]].facts[w.questionAt[question]]
}

// without returns the facts less some animals. Their kinds stay, with no parent.
func (w world) without(unknown func(animal) bool) facts {
	f := facts{questions: w.questions}
	for _, a := range w.animals {
		if a.KindOf != "" && unknown(w.animals[w.animalAt[a.KindOf]]) {
			a.KindOf = ""
		}
		if !unknown(a) {
			f.animals = append(f.animals, a)
		}
	}
	return f
}

// fixed returns randomness that is always the same for the same texts.
func fixed(texts ...string) *rand.Rand {
	hash := fnv.New64a()
	fmt.Fprintln(hash, texts)
	return rand.New(rand.NewPCG(1, hash.Sum64()))
}

// stranger returns a player who disagrees with the facts in ways that the server
// does not know. Each question's rates of error are the starter's estimates times a
// factor of its own, mostly between a half and two. On one fact in thirty, all
// players together lean the other way.
func (w world) stranger(name string) player {
	return func(animal, question string) kb.Reply {
		q, fact := w.questions[w.questionAt[question]], w.fact(animal, question)
		factor := math.Exp(0.5 * fixed(question).NormFloat64())
		yes := shareOfYes(fact)
		switch fact {
		case kb.Surely:
			yes = 1 - min(factor*q.FalseNo, 0.5)
		case kb.SurelyNot:
			yes = min(factor*q.FalseYes, 0.5)
		}
		if fixed(animal, question).IntN(30) == 0 {
			yes = 0.5 + (0.5-yes)/3
		}
		own := fixed(name, animal, question)
		if own.Float64() < q.Doubt {
			return kb.NotSure
		}
		return kb.ReplyOf(own.Float64() < yes)
	}
}

// byPopularity draws an animal, each step of popularity making it three times as likely.
func (w world) byPopularity(rng *rand.Rand) animal {
	for {
		a := w.animals[rng.IntN(len(w.animals))]
		if rng.Float64() < math.Pow(3, float64(a.Popularity-kb.MaxPopularity)) {
			return a
		}
	}
}

// casual reads one set of answers from testdata, whose README gives the format.
func casual(tb testing.TB, name string) (animals []string, _ player) {
	content, err := os.ReadFile("testdata/casual-" + name + ".tsv")
	must(tb, err)
	lines := strings.Split(strings.TrimSpace(string(content)), "\n")
	replies := map[[2]string]kb.Reply{}
	animals = strings.Split(lines[0], ", ")
	for _, line := range lines[1:] {
		question, letters, _ := strings.Cut(line, "\t")
		for i, letter := range letters {
			replies[[2]string{animals[i], question}] = map[rune]kb.Reply{'y': kb.Yes, '.': kb.No, '?': kb.NotSure}[letter]
		}
	}
	return animals, func(animal, question string) kb.Reply { return replies[[2]string{animal, question}] }
}

// signed is the knowledge base as one player uses it.
type signed struct {
	*kb.Base
	id string
}

func (signed) MayTeach() error  { return nil }
func (signed) Vet(string) error { return nil }

var _ rules.Knowledge = signed{}

func (s signed) BelievesPlayer(name string, answers []kb.Answer) bool {
	return s.Believes(name, answers, kb.Owner{ID: s.id})
}

func (s signed) Teach(l kb.Lesson, answers []kb.Answer) (kb.Lesson, error) {
	l.Teacher.ID = s.id
	return s.Base.Teach(context.Background(), l, answers)
}

func (s signed) Record(o kb.Outcome) {
	o.Owner, o.At = kb.Owner{ID: s.id}, time.Now()
	s.Base.Record(o)
}

// round plays a whole game by the real rules, with any lesson. The player never
// says "close", and teaches only questions that the starter has.
func (w world) round(base *kb.Base, id string, p player, animal string) (g game) {
	var taught string
	round := rules.New(signed{base, id}, 3)
	for prompts := 0; round.Phase() != rules.Over && prompts < 100; prompts++ {
		if round.Lesson().Animal != "" && round.Phase() != rules.Previewing {
			g.prompts++
		}
		switch subject := round.Subject(); round.Phase() {
		case rules.Asking, rules.Placing:
			round.Answer(p(animal, subject.Question))
		case rules.Guessing:
			g.trail = round.Trail()
			round.Answer(kb.ReplyOf(subject.Animal == animal))
		case rules.Naming:
			_ = round.Type(animal)
		case rules.Wording:
			taught = w.difference(p, animal, round.Lesson().Rival, prompts)
			_ = round.Type(taught)
		case rules.Answering:
			round.Answer(p(animal, taught))
		case rules.Previewing:
			_ = round.Save()
		default:
			round.Answer(kb.No)
		}
	}
	g.won = round.Won()
	return g
}

// difference picks a question on which the player's animal plainly differs from the rival.
func (w world) difference(p player, animal, rival string, seed int) string {
	gap := func(q kb.Question) float64 {
		yes, leans := p(animal, q.Text).Leans()
		mine, theirs := chanceOfYes(w.fact(animal, q.Text), q), chanceOfYes(w.fact(rival, q.Text), q)
		if !leans {
			return -1
		} else if yes {
			return mine - theirs
		}
		return theirs - mine
	}
	best := slices.SortedStableFunc(slices.Values(w.questions), func(x, y kb.Question) int { return int(1000 * (gap(y) - gap(x))) })
	return best[seed%3].Text
}

type score struct{ games, won, first, questions float64 }

func (s *score) add(g game) {
	s.games++
	s.questions += float64(len(g.trail.Answers))
	if g.won {
		s.won++
	}
	if g.won && len(g.trail.Missed) == 0 {
		s.first++
	}
}

func (s score) report(b *testing.B, prefix string) {
	b.ReportMetric(s.games, prefix+"games")
	b.ReportMetric(s.won/s.games, prefix+"won")
	b.ReportMetric(s.first/s.games, prefix+"first-guess")
	b.ReportMetric(s.questions/s.games, prefix+"questions")
}

// BenchmarkCrowd has 2,000 strangers play one game each, on a new server that lacks
// one in eight of the less popular animals. It learns as they play.
func BenchmarkCrowd(b *testing.B) {
	w := newWorld(b)
	unknown := func(a animal) bool { return a.Popularity < kb.MaxPopularity && fixed(a.Name).IntN(8) == 0 }
	for b.Loop() {
		all, known, taught := w.crowd(open(b, w.without(unknown)), unknown, 2000, 1)
		all.report(b, "")
		known.report(b, "known-")
		taught.report(b, "after-one-lesson-")
	}
}

func (w world) crowd(base *kb.Base, unknown func(animal) bool, games int, seed uint64) (all, known, taught score) {
	rng, played := rand.New(rand.NewPCG(seed, 1)), map[string]int{}
	for i := range games {
		a, id := w.byPopularity(rng), fmt.Sprint("stranger ", seed, i)
		_, knownNow := base.Find(a.Name)
		g := w.round(base, id, w.stranger(id), a.Name)
		all.add(g)
		if !unknown(a) {
			known.add(g)
		} else if knownNow {
			if played[a.Name]++; played[a.Name] == 1 {
				taught.add(g)
			}
		}
	}
	return all, known, taught
}

// BenchmarkCasual plays the sets of casual answers: those to tune on, and those to report.
func BenchmarkCasual(b *testing.B) {
	w := newWorld(b)
	for name, sets := range map[string][]string{"tuning": {"a1", "a2", "a3"}, "held-out": {"b1", "b2"}} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				known, taught := w.casualGames(b, sets...)
				known.report(b, "known-")
				taught.report(b, "after-one-lesson-")
			}
		})
	}
}

// casualGames has each set play its animals on a server that learns nothing. Then,
// a third of the animals at a time, each teaches a server that lacks them, and the next set plays.
func (w world) casualGames(tb testing.TB, sets ...string) (known, taught score) {
	whole := open(tb, w.facts)
	for i, set := range sets {
		animals, p := casual(tb, set)
		_, next := casual(tb, sets[(i+1)%len(sets)])
		for _, a := range animals {
			known.add(play(whole, a, func(q string) kb.Reply { return p(a, q) }))
		}
		for some := range slices.Chunk(animals, len(animals)/3) {
			base := open(tb, w.without(func(a animal) bool { return slices.Contains(some, a.Name) }))
			for _, a := range some {
				w.round(base, "teacher", p, a)
			}
			for _, a := range some {
				taught.add(play(base, a, func(q string) kb.Reply { return next(a, q) }))
			}
			must(tb, base.Close())
		}
	}
	return known, taught
}

// BenchmarkMove times each move of strangers' games on the starter.
func BenchmarkMove(b *testing.B) {
	w := newWorld(b)
	base, rng := open(b, w.facts), rand.New(rand.NewPCG(1, 1))
	var moves []time.Duration
	for i := 0; b.Loop(); i++ {
		a, p := w.byPopularity(rng), w.stranger(fmt.Sprint(i))
		moves = append(moves, play(base, a.Name, func(q string) kb.Reply { return p(a.Name, q) }).moves...)
	}
	slices.Sort(moves)
	b.ReportMetric(moves[len(moves)*99/100].Seconds()*1000, "p99-ms")
}
