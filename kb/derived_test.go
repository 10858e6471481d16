package kb

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"sshgames/internal/text"
	"sshgames/kb/knowledge"
	"sshgames/kb/oracle"
	"sshgames/kb/terms"
)

// TestShortcutsFollowEveryChange changes the knowledge at random, and each time
// compares what is kept for speed with what the long way gives.
func TestShortcutsFollowEveryChange(t *testing.T) {
	b := openDog(t)
	rng, ctx, k := rand.New(rand.NewPCG(1, 1)), t.Context(), b.k
	word := func(length int) string {
		letters := make([]rune, length)
		for i := range letters {
			letters[i] = []rune("abcdeé")[rng.IntN(6)]
		}
		return string(letters)
	}
	setAside := 0
	for range 300 {
		a := k.Animals[rng.IntN(len(k.Animals))]
		var answers []Answer
		for _, q := range k.Questions[:min(len(k.Questions), 12)] {
			answers = append(answers, Answer{Question: q.Text, Reply: ReplyOf((a.Index>>(q.Index%6))&1 == 0)})
		}
		// A change that is refused must leave the shortcuts right too.
		switch n := rng.IntN(20); {
		case n < 6:
			answers = answers[:rng.IntN(len(answers)+1)] // With too few, the animal is set aside.
			_, _ = b.Teach(ctx, Lesson{Animal: word(6), Rival: a.Name, Question: "Has it " + word(5) + "?", Anywhere: true}, answers)
		case n == 6:
			_ = b.RenameAnimal(ctx, a.Name, word(6))
		case n == 7:
			_ = b.RemoveAnimal(ctx, a.Name)
		case n == 8:
			_ = b.RewordQuestion(ctx, b.Next(Trail{}, 3).Question, "Is it "+word(5)+"?")
		case n == 9:
			_ = b.AddName(ctx, word(7), a.Name)
		case n == 10:
			_ = b.MergeAnimals(ctx, a.Name, k.Animals[a.Index/2].Name)
		case n == 11:
			_, _ = b.Restore(ctx, a.Name)
		default:
			b.Record(Outcome{Won: true, Animal: k.Animals[a.Index/8].Name, Answers: answers})
		}
		fresh := oracle.New(k, b.model)
		if !slices.EqualFunc(b.oracle.Household(), fresh.Household(), func(x, y oracle.Suspect) bool { return x.Animal == y.Animal }) {
			t.Fatalf("%d animals are well known, want %d", len(b.oracle.Household()), len(fresh.Household()))
		}
		checkNames(t, b)
		setAside += checkRuns(t, b)
		checkSearch(t, b, word(rng.IntN(5)))
	}
	if setAside == 0 {
		t.Error("no animal was ever set aside")
	}
}

func checkSearch(t *testing.T, b *Base, query string) {
	t.Helper()
	var named, animals, questions, got []Route
	_, entries := b.Look("", 10_000)
	exact := b.k.Find(query)
	for _, e := range entries {
		switch {
		case e.Animal != "" && b.k.Exactly(e.Animal) == exact:
			named = append(named, e.Route)
		case e.Animal != "" && strings.Contains(e.Animal, query):
			animals = append(animals, e.Route)
		case e.Question != "" && strings.Contains(text.Key(e.Question), query):
			questions = append(questions, e.Route)
		}
	}
	for _, e := range b.Search(query, 10_000) {
		got = append(got, e.Route)
	}
	if want := slices.Concat(named, animals, questions); !slices.Equal(got, want) {
		t.Fatalf("searching for %q gives %q, want %q", query, got, want)
	}
}

// checkNames looks for some misspelt names: each must find an animal that is still there.
func checkNames(t *testing.T, b *Base) {
	t.Helper()
	for _, a := range b.k.Animals[max(len(b.k.Animals)-5, 0):] {
		for _, name := range append(a.SortedOtherNames(), a.Name) {
			found, ok := b.Similar(name + "x")
			if ok && b.k.Exactly(found) == nil || !a.Removed && (b.k.Find(name) != a || !ok && len(name) > len("dog")) {
				t.Fatalf("%q of %q finds %v, and misspelt %q", name, a.Name, b.k.Find(name), found)
			}
		}
	}
}

// checkRuns compares each node's place with that in a tree built afresh, and with the way up
// fork by fork. It returns how many animals are set aside.
func checkRuns(t *testing.T, b *Base) (setAside int) {
	t.Helper()
	fresh, err := knowledge.Build(b.k.Snapshot())
	if err != nil {
		t.Fatal(err)
	}
	if got, want := b.k.Stats(), fresh.Stats(); got.MeanDepth != want.MeanDepth || got.Depth != want.Depth {
		t.Fatalf("the tree measures %+v, want %+v", got, want)
	}
	twins := slices.Collect(fresh.Root.Each)
	for i, n := range slices.Collect(b.k.Root.Each) {
		var depth, asked int
		for fork := range twins[i].Above {
			depth, asked = depth+1, asked+terms.OneIf(!fork.IsUnasked())
		}
		for range n.Asked {
			asked--
		}
		if n.Depth() != depth || asked != 0 || n.PastAsides().Step() != twins[i].PastAsides().Step() || n.Proven != twins[i].Proven {
			t.Fatalf("%v is %d forks down and leads to %v, want %d and %v", n.Step(), n.Depth(), n.PastAsides().Step(), depth, twins[i].PastAsides().Step())
		}
		setAside += terms.OneIf(n.Aside() != nil)
	}
	return setAside
}
