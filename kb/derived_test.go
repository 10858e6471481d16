package kb

import (
	"log/slog"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// TestShortcutsFollowEveryChange changes the knowledge at random, and each time
// compares what is kept for speed with what the long way gives.
func TestShortcutsFollowEveryChange(t *testing.T) {
	b, err := Open(filepath.Join(t.TempDir(), "animal.db"), Options{Log: slog.New(slog.DiscardHandler)})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = b.Close() }()
	rng, ctx, k := rand.New(rand.NewPCG(1, 1)), t.Context(), b.k
	word := func(length int) string {
		letters := make([]rune, length)
		for i := range letters {
			letters[i] = []rune("abcdeé")[rng.IntN(6)]
		}
		return string(letters)
	}
	for range 500 {
		a := k.animals[rng.IntN(len(k.animals))]
		var answers []Answer
		for _, q := range k.questions[:min(len(k.questions), 12)] {
			answers = append(answers, Answer{q.text, ReplyOf((a.index>>(q.index%6))&1 == 0)})
		}
		// A change that is refused must leave the shortcuts right too.
		switch n := rng.IntN(20); {
		case n < 6:
			_, _ = b.Teach(Lesson{Animal: word(6), Rival: a.name, Question: "Has it " + word(5) + "?", Anywhere: true}, answers)
		case n == 6:
			_ = b.RenameAnimal(ctx, a.name, word(6))
		case n == 7:
			_ = b.RemoveAnimal(ctx, a.name)
		case n == 8:
			_ = b.RewordQuestion(ctx, b.Next(Trail{}, 3).Question, "Is it "+word(5)+"?")
		default:
			b.Record(Outcome{Won: true, Animal: k.animals[a.index/8].name, Answers: answers})
		}
		if got, want := b.Next(Trail{}, 3), k.infer(nil, Trail{}, 3); got != want {
			t.Fatalf("the first move is %v, want %v", got, want)
		}
		checkColumns(t, k)
		checkVerdicts(t, k)
		checkSearch(t, b, word(rng.IntN(5)))
	}
}

func checkColumns(t *testing.T, k *knowledge) {
	t.Helper()
	for _, q := range k.questions {
		sum := 0
		for i, e := range q.entries {
			s, own := k.entryOf(k.animals[e.animal], q), i < q.ownCount
			if s.chance != e.chance || s.own != own || s.chance != 0 && int(s.index) != i {
				t.Fatalf("entry %d of %q is %+v, but its slot is %+v", i, q.text, e, s)
			}
			sum += int(e.chance) * count(own)
		}
		if sum != q.ownSum {
			t.Fatalf("the sum of %q is %d, want %d", q.text, q.ownSum, sum)
		}
	}
}

func checkVerdicts(t *testing.T, k *knowledge) {
	t.Helper()
	for _, a := range k.animals {
		var want []verdict
		for _, tally := range a.tallies {
			if fact := tally.settle(); fact == Surely || fact == SurelyNot {
				want = append(want, verdictOf(int(tally.question), fact == Surely))
			}
		}
		if !slices.Equal(a.verdicts, want) {
			t.Fatalf("the verdicts on %q are %v, want %v", a.name, a.verdicts, want)
		}
	}
}

func checkSearch(t *testing.T, b *Base, query string) {
	t.Helper()
	var named, animals, questions, got []Route
	exact := b.k.find(query)
	b.k.root.each(func(n *node) {
		switch {
		case n.isLeaf() && n.animal == exact:
			named = append(named, n.route())
		case n.isLeaf() && strings.Contains(n.animal.key, query):
			animals = append(animals, n.route())
		case !n.isLeaf() && strings.Contains(n.question.key, query):
			questions = append(questions, n.route())
		}
	})
	for _, e := range b.Search(query, 10_000) {
		got = append(got, e.Route)
	}
	if want := slices.Concat(named, animals, questions); !slices.Equal(got, want) {
		t.Fatalf("searching for %q gives %q, want %q", query, got, want)
	}
}
