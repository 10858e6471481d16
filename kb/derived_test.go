package kb

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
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
		case n == 9:
			_ = b.AddName(ctx, word(7), a.name)
		case n == 10:
			_ = b.MergeAnimals(ctx, a.name, k.animals[a.index/2].name)
		default:
			b.Record(Outcome{Won: true, Animal: k.animals[a.index/8].name, Answers: answers})
		}
		// A first question may outlast some games and lessons, but no edit.
		if got, want := b.Next(Trail{}, 3), k.infer(nil, Trail{}, 3); got != want && (k.memo.age == 0 || got.Animal != "") {
			t.Fatalf("the first move is %v, want %v", got, want)
		}
		checkColumns(t, k)
		checkLineup(t, k)
		checkNames(t, k)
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
			if q.byAnimal != nil && q.byAnimal[e.animal] != e.chance {
				t.Fatalf("entry %d of %q is %+v, but is repeated as %d", i, q.text, e, q.byAnimal[e.animal])
			}
			sum += int(e.chance) * count(own)
		}
		if sum != q.ownSum {
			t.Fatalf("the sum of %q is %d, want %d", q.text, q.ownSum, sum)
		}
		if got := k.model.means[q.index]; got != q.mean() {
			t.Fatalf("the mean of %q is repeated as %v, want %v", q.text, got, q.mean())
		}
	}
}

func checkLineup(t *testing.T, k *knowledge) {
	t.Helper()
	kept := k.lineup()
	k.memo.forgetHousehold()
	kept.answers = append(kept.answers, make([]division, len(k.questions)-len(kept.answers))...)
	if fresh := k.lineup(); !slices.Equal(kept.animals, fresh.animals) || !slices.Equal(kept.answers, fresh.answers) {
		t.Fatalf("the lineup is %v, want %v", kept, fresh)
	}
}

func checkNames(t *testing.T, k *knowledge) {
	t.Helper()
	got, want, listed := map[string]*animal{}, maps.Clone(k.animalByKey), 0
	for _, n := range k.names.keys {
		if a := n.means(); a != nil && (n.own != nil || got[n.key] == nil) {
			got[n.key] = a
		}
	}
	for key, other := range k.names.others {
		want[key] = cmp.Or(want[key], other.animal)
		if !slices.Contains(other.animal.otherNames, other) {
			t.Fatalf("%q lacks its other name %q", other.animal.name, key)
		}
	}
	delete(got, "dog") // Once it is another name, it is too short to be misspelt.
	delete(want, "dog")
	for _, a := range k.animals {
		listed += len(a.otherNames)
	}
	if !maps.Equal(got, want) || listed != len(k.names.others) {
		t.Fatalf("the names are %v with %d others, want %v with %d", got, listed, want, len(k.names.others))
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

// teachBeast teaches a new animal, which has a mark that its rival lacks, and returns that answer.
func teachBeast(t *testing.T, b *Base, number int, rival *animal, answers []Answer) Answer {
	t.Helper()
	l := Lesson{Animal: fmt.Sprint("beast ", number), Rival: rival.name, Question: fmt.Sprintf("Has it mark %d?", number), Yes: true, Anywhere: true}
	if _, err := b.Teach(l, answers); err != nil {
		t.Fatal(err)
	}
	return Answer{l.Question, Yes}
}

func TestAnAnimalThatLosesANeighbourFindsAnother(t *testing.T) {
	b := openDog(t)
	var answers []Answer
	for i := range 3 * maxNeighbours {
		answers = append(answers, teachBeast(t, b, i, b.k.animals[i], answers))
	}
	a := b.k.animals[len(b.k.animals)-1]
	lost, before := a.alike[0], len(a.alike)
	if err := b.RemoveAnimal(t.Context(), lost.name); err != nil {
		t.Fatal(err)
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.k.update(a)
	if slices.ContainsFunc(a.alike, lost.is) || len(a.alike) != before {
		t.Errorf("%s has %d neighbours, of whom %s is one: want %d others", a.name, len(a.alike), lost.name, before)
	}
}

func TestLessonsAloneAgeTheOpeningsAndMendTheLineup(t *testing.T) {
	b := openDog(t)
	dog := b.k.animals[0]
	b.k.memo.noteMove(opening{}, "Is it out of date?")
	teachBeast(t, b, 0, dog, nil)
	if b.Next(Trail{}, 3).Question != "Has it mark 0?" {
		t.Errorf("after the first lesson, the first move is %v", b.Next(Trail{}, 3))
	}

	// The question is newer than the lineup.
	l, q := &lineup{animals: []*animal{dog}}, b.k.questions[0]
	l.resettle(dog, q, NoFact, Surely)
	if got := l.answers[q.index].of(0); got != Surely {
		t.Errorf("the dog's answer is %v, want %v", got, Surely)
	}
}
