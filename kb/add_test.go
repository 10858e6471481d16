package kb_test

import (
	"log/slog"
	"net/netip"
	"path/filepath"
	"reflect"
	"slices"
	"sync"
	"testing"
	"time"

	"sshgames/internal/store/starter"
	"sshgames/internal/text"
	"sshgames/internal/tools/wildtree"
	"sshgames/kb"
)

var starterOnce = sync.OnceValues(starter.Snapshot)

func seededWith(t *testing.T, s kb.Snapshot) *kb.Base {
	t.Helper()
	b, err := kb.Open(filepath.Join(t.TempDir(), "animal.db"), kb.Options{Log: slog.New(slog.DiscardHandler), Seed: func() (kb.Snapshot, error) { return s, nil }})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = b.Close() })
	return b
}

// taughtTree is a dog, and what a player then taught and played.
func taughtTree() kb.Snapshot {
	ann, at := kb.Teacher{ID: "p1", Name: "ann"}, time.Now().UTC().Truncate(time.Second)
	return kb.Snapshot{
		Tree: []kb.Step{{Question: "Does it purr?"}, {Animal: "cat"}, {Question: "Is it made up?"}, {Animal: "snark"}, {Question: "Can it fly?"}, {Animal: "owls"}, {Animal: "dog"}},
		Lessons: []kb.Lesson{
			{Animal: "cat", Rival: "dog", Question: "Does it purr?", Yes: true, Teacher: ann, At: at, NewAnimal: true, NewQuestion: true},
			{Animal: "snark", Rival: "dog", Question: "Is it made up?", Yes: true, Teacher: ann, At: at, NewAnimal: true, Address: netip.MustParseAddr("192.0.2.1")},
		},
		Animals:  []kb.Animal{{Name: "cat", Games: 3, Guessed: 2}},
		Evidence: []kb.Evidence{{Animal: "cat", Question: "Does it purr?", Yes: 3}, {Animal: "dog", Question: "Can it fly?", Yes: 1, No: 4, Probably: 1}},
		Recent:   []kb.RecentGame{{At: at, Owner: kb.Owner{ID: "p1"}, Won: true, Animal: "cat", Answers: []kb.Answer{{Question: "Does it purr?", Reply: kb.Yes}}}},
		Games:    5, Won: 2,
	}
}

// leafPaths returns the answers on the way to each leaf, in preorder.
func leafPaths(tree []kb.Step) (names []string, paths [][]kb.Answer) {
	var path []kb.Answer
	for _, step := range tree {
		if step.Question != "" {
			path = append(path, kb.Answer{Question: step.Question, Reply: kb.Yes})
			continue
		}
		names, paths = append(names, step.Animal), append(paths, slices.Clone(path))
		for len(path) > 0 && path[len(path)-1].Reply == kb.No {
			path = path[:len(path)-1]
		}
		if len(path) > 0 {
			path[len(path)-1].Reply = kb.No
		}
	}
	return names, paths
}

func expectAllKept(t *testing.T, before, after kb.Snapshot) {
	t.Helper()
	if !reflect.DeepEqual(before.Lessons, after.Lessons) || !reflect.DeepEqual(before.Recent, after.Recent) || before.Games != after.Games || before.Won != after.Won {
		t.Error("the lessons, the recent games or the totals have changed")
	}
	for _, was := range before.Animals {
		if !slices.ContainsFunc(after.Animals, func(a kb.Animal) bool { return a.Name == was.Name && a.Games == was.Games && a.Guessed == was.Guessed }) {
			t.Errorf("%+v is lost", was)
		}
	}
	for _, was := range before.Evidence {
		if !slices.ContainsFunc(after.Evidence, func(e kb.Evidence) bool {
			yes, no := e.Fact.Votes()
			e.Yes, e.No, e.Fact = e.Yes-yes, e.No-no, kb.NoFact
			return e == was
		}) {
			t.Errorf("%+v is lost", was)
		}
	}
	oldNames, oldPaths := leafPaths(before.Tree)
	names, paths := leafPaths(after.Tree)
	kept := 0
	for i, path := range paths {
		if kept < len(oldNames) && names[i] == oldNames[kept] && slices.Equal(path[:min(len(path), len(oldPaths[kept]))], oldPaths[kept]) {
			kept++
		}
	}
	if kept < len(oldNames) {
		t.Errorf("the old answers no longer lead towards the %s", oldNames[kept])
	}
}

// guessedShare plays some of the starter's animals by its facts, and is not sure of other questions.
func guessedShare(b *kb.Base, builtIn kb.Snapshot) float64 {
	facts := map[[2]string]bool{}
	for _, e := range builtIn.Evidence {
		facts[[2]string{e.Animal, text.Key(e.Question)}] = e.Yes > e.No
	}
	var games, won float64
	for i := 0; i < len(builtIn.Animals); i += 14 {
		name := builtIn.Animals[i].Name
		meant, _ := b.Find(name)
		var trail kb.Trail
		step := b.Next(trail, 3)
		for ; step != (kb.Step{}) && !text.Same(step.Animal, meant.Name); step = b.Next(trail, 3) {
			switch yes, known := facts[[2]string{name, text.Key(step.Question)}]; {
			case step.Animal != "":
				trail.Missed = append(trail.Missed, step.Animal)
			case known:
				trail.Answers = append(trail.Answers, kb.Answer{Question: step.Question, Reply: kb.ReplyOf(yes)})
			default:
				trail.Answers = append(trail.Answers, kb.Answer{Question: step.Question, Reply: kb.NotSure})
			}
		}
		games++
		if step.Animal != "" {
			won++
		}
	}
	return won / games
}

func TestAddingTheStarterKeepsEverything(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays through the starter on three trees")
	}
	builtIn, err := starterOnce()
	if err != nil {
		t.Fatal(err)
	}
	fresh := guessedShare(seededWith(t, builtIn), builtIn)
	for name, old := range map[string]kb.Snapshot{"taught": taughtTree(), "wild": {Tree: wildtree.Grow(1000)}} {
		t.Run(name, func(t *testing.T) {
			b := seededWith(t, old)
			before, animals := b.Snapshot(), b.Stats().Animals
			added, err := b.Add(t.Context(), builtIn)
			if err != nil || added == 0 || b.Stats().Animals != animals+added {
				t.Fatalf("added %d: %v", added, err)
			}
			after := b.Snapshot()
			expectAllKept(t, before, after)
			share := guessedShare(b, builtIn)
			t.Logf("guessed %.2f, and %.2f on a new server", share, fresh)
			if share < fresh-0.1 {
				t.Error("too few of the new animals are guessed")
			}
			if again, err := b.Add(t.Context(), builtIn); again != 0 || err != nil || !reflect.DeepEqual(b.Snapshot(), after) {
				t.Errorf("a second time changed something: added %d, %v", again, err)
			}
		})
	}
}

func TestAddLeavesAMergedAnimalItsOwnFacts(t *testing.T) {
	const small = "Is it small?"
	more := kb.Snapshot{
		Tree:     []kb.Step{{Question: small}, {Animal: "pug"}, {Question: "Does it bark?"}, {Animal: "dog"}, {Animal: "cow"}},
		Evidence: []kb.Evidence{{Animal: "pug", Question: small, Fact: kb.Surely}, {Animal: "dog", Question: small, Fact: kb.Disputed}},
	}
	for _, order := range [][2]string{{"pug", "dog"}, {"dog", "pug"}} {
		b := seededWith(t, kb.Snapshot{Tree: []kb.Step{{Animal: order[1]}}, OtherNames: []kb.OtherName{{Name: order[0], Animal: order[1]}}})
		if added, err := b.Add(t.Context(), more); added != 1 || err != nil {
			t.Fatalf("added %d: %v", added, err)
		}
		own := func(e kb.Evidence) bool { return e.Animal == order[1] && e.Question == small }
		got := b.Snapshot().Evidence
		if is, want := got[slices.IndexFunc(got, own)].Fact, more.Evidence[slices.IndexFunc(more.Evidence, own)].Fact; is != want {
			t.Errorf("the %s is %v small, want %v", order[1], is, want)
		}
	}
}

func TestAddPlacesAKindByItsOwnFacts(t *testing.T) {
	const big = "Is it big?"
	b := seededWith(t, kb.Snapshot{
		Tree:     []kb.Step{{Question: big}, {Animal: "dog"}, {Animal: "ant"}},
		Evidence: []kb.Evidence{{Animal: "dog", Question: big, Yes: 50}},
	})
	_, err := b.Add(t.Context(), kb.Snapshot{
		Tree:    []kb.Step{{Question: "Does it snore?"}, {Animal: "pug"}, {Animal: "dog"}},
		Animals: []kb.Animal{{Name: "pug", KindOf: "dog"}},
		Evidence: []kb.Evidence{
			{Animal: "dog", Question: big, Fact: kb.MostlyNot}, {Animal: "pug", Question: big, Fact: kb.MostlyNot},
		},
	})
	answers := []kb.Answer{{Question: big, Reply: kb.No}, {Question: "Does it snore?", Reply: kb.Yes}}
	if got := b.Next(kb.Trail{Answers: answers}, 1); err != nil || got.Animal != "pug" {
		t.Errorf("the walk ends at %v: %v", got, err)
	}
}
