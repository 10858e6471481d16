package kb_test

import (
	"errors"
	"log/slog"
	"net/netip"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"sshgames/internal/text"
	"sshgames/internal/tools/wildtree"
	"sshgames/kb"
	"sshgames/kb/starter"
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
		path = slices.DeleteFunc(path, func(a kb.Answer) bool { return strings.Contains(a.Question, "in batch") })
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
			expectOnlyWhatWasSaid(t, after, before, builtIn)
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
	answers := []kb.Answer{{Question: big, Reply: kb.No}, {Question: (text.Subject{}).ThinkingOf("ant"), Reply: kb.No}}
	if got := b.Next(kb.Trail{Answers: answers}, 1); err != nil || got.Animal != "pug" {
		t.Errorf("the walk ends at %v: %v", got, err)
	}
}

// expectOnlyWhatWasSaid fails if a leaf stands under an answer that no source gives for it.
func expectOnlyWhatWasSaid(t *testing.T, s kb.Snapshot, sources ...kb.Snapshot) {
	t.Helper()
	type claim struct {
		animal, question string
		reply            kb.Reply
	}
	claimOf := func(animal, question string, r kb.Reply) claim {
		return claim{strings.TrimSuffix(text.Key(animal), "s"), text.Key(question), r}
	}
	said := map[claim]bool{}
	for _, source := range sources {
		for _, e := range source.Evidence {
			if e.Yes != e.No {
				said[claimOf(e.Animal, e.Question, kb.ReplyOf(e.Yes > e.No))] = true
			}
		}
		for _, l := range leaves(source.Tree) {
			for _, a := range l.path {
				said[claimOf(l.animal, a.Question, a.Reply)] = true
			}
		}
	}
	for _, l := range leaves(s.Tree) {
		for _, a := range l.path {
			byName := strings.HasPrefix(a.Question, "Are you thinking of ") && a.Reply == kb.ReplyOf(a.Question == (text.Subject{}).ThinkingOf(l.animal))
			if !byName && !strings.Contains(a.Question, "in batch") && !said[claimOf(l.animal, a.Question, a.Reply)] {
				t.Fatalf("the %s stands under %q %s", l.animal, a.Question, a.Reply)
			}
		}
	}
}

func TestAddedAnimalsClaimNothingAndEveryWalkFindsThem(t *testing.T) {
	sources := []kb.Snapshot{
		{Tree: tree("Is it tall?", "giraffe", "dog")},
		{Tree: tree("Does it swim?", "Is it grey?", "seal", "cod", "emu")},
		{Tree: tree("Is it tall?", "elk", "Does it buzz?", "bee", "ant")},
	}
	b := openWith(t, sources[0])
	for _, more := range sources[1:] {
		_, err := b.Add(t.Context(), more)
		must(t, err)
	}
	b = b.reopen()
	expectOnlyWhatWasSaid(t, b.Snapshot(), sources...)

	truths := map[string][]string{
		"giraffe": {"Is it tall?"}, "dog": nil, "seal": {"Does it swim?", "Is it grey?"}, "cod": {"Does it swim?"},
		"emu": {"Is it tall?"}, "elk": {"Is it tall?"}, "bee": {"Does it buzz?"}, "ant": nil, "eel": {"Is it long?", "Does it swim?"},
	}
	b.learn("ann", "eel", truths["eel"]...)
	for name, truths := range truths {
		for _, guesses := range []int{1, 3} {
			trail, won := b.play(name, guesses, func(q string) kb.Reply { return answer(q, append(truths, (text.Subject{}).ThinkingOf(name))).Reply })
			if !won || slices.ContainsFunc(trail.Answers, func(a kb.Answer) bool { return strings.Contains(a.Question, "in batch") }) {
				t.Errorf("the %s with %d guesses: won %v by %v", name, guesses, won, trail)
			}
		}
	}
	batch := kb.Lesson{Animal: "yak", Rival: "dog", Question: "did it join this tree in batch 1", Anywhere: true}
	if _, err := b.Teach(t.Context(), batch, nil); !errors.Is(err, kb.ErrAsked) {
		t.Errorf("teaching by the fork of a batch: %v", err)
	}
}

func TestAKindWhoseParentStaysOutGetsTheNearestAncestor(t *testing.T) {
	if testing.Short() {
		t.Skip("it is long, and runs on one goroutine")
	}
	b := openWith(t, kb.Snapshot{Tree: oneDog, OtherNames: []kb.OtherName{{Name: "hound", Animal: "dog"}}})
	must(t, b.RemoveName(t.Context(), "hound"))
	b.addStarter()
	if beagle, _ := b.Find("beagle"); beagle.KindOf != "dog" {
		t.Errorf("%+v", beagle)
	}
}

func TestAddingATreeWithABatchKeepsItsQuestions(t *testing.T) {
	parts := []kb.Snapshot{{Tree: wildtree.Grow(300)}, {Tree: tree("A?", "B?", "elk", "emu", "C?", "eel", "D?", "ant", "bee")}}
	there, here := openWith(t, parts[0]), open(t, tempPath(t))
	_, err := there.Add(t.Context(), parts[1])
	must(t, err)
	_, err = here.Add(t.Context(), there.Snapshot())
	must(t, err)
	expectOnlyWhatWasSaid(t, here.Snapshot(), parts...)
	if got, want := here.Stats().MeanDepth, there.Stats().MeanDepth; got > want+2 {
		t.Errorf("the mean depth is %.1f, and was %.1f", got, want)
	}
	for _, l := range leaves(parts[1].Tree) {
		if _, won := here.play(l.animal, 1, l.reply(func() kb.Reply { return kb.No })); !won {
			t.Errorf("the walk does not find the %s", l.animal)
		}
	}
}
