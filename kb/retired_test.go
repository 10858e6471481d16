package kb_test

import (
	"reflect"
	"slices"
	"testing"

	"sshgames/internal/text"
	"sshgames/kb"
	"sshgames/kb/terms"
)

func (b base) addStarter() (added int) {
	b.tb.Helper()
	builtIn, err := starterOnce()
	must(b.tb, err)
	added, err = b.Add(b.tb.Context(), builtIn)
	must(b.tb, err)
	return added
}

func (b base) fact(animal, question string) kb.Fact {
	for _, e := range b.Snapshot().Evidence {
		if e.Animal == animal && e.Question == question {
			return e.Fact
		}
	}
	return kb.NoFact
}

func TestTheStarterAgainChangesNothingThatModeratorsDid(t *testing.T) {
	if testing.Short() {
		t.Skip("it is long, and runs on one goroutine")
	}
	t.Parallel()
	builtIn, err := starterOnce()
	must(t, err)
	b, ctx := openWith(t, builtIn), t.Context()
	must(t, b.RemoveAnimal(ctx, "unicorn"))
	must(t, b.RenameAnimal(ctx, "zebra", "quagga horse"))
	must(t, b.MergeAnimals(ctx, "beagle", "dog"))
	must(t, b.RenameAnimal(ctx, "dog", "Hund"))
	must(t, b.RemoveName(ctx, "bunny"))
	must(t, b.SetKind(ctx, "poodle", ""))
	must(t, b.RewordQuestion(ctx, "Can it fly?", "Does it take to the air?"))
	edited := b.Snapshot()
	unrecorded := edited
	unrecorded.Retired = nil // as in a file of format 3

	for name, b := range map[string]base{"recorded": b.reopen(), "unrecorded": openWith(t, unrecorded)} {
		before := b.Snapshot()
		if added := b.addStarter(); added != 0 || !reflect.DeepEqual(b.Snapshot(), before) {
			t.Errorf("%s: added %d animals, or changed something else", name, added)
		}
	}

	b = open(t, b.path)
	_, err = b.Teach(t.Context(), kb.Lesson{Animal: "unicorn", Rival: "horse", Question: "Is it a rainbow's friend?", Yes: true, Anywhere: true}, nil)
	must(t, err)
	if b.addStarter(); b.fact("unicorn", "Does it take to the air?") == kb.NoFact || b.fact("cat", "Is it a mammal?") != kb.Surely {
		t.Error("an animal that was taught again has not got its facts back")
	}
}

func TestTheStarterHeedsEditsFromBeforeItCame(t *testing.T) {
	if testing.Short() {
		t.Skip("it is long, and runs on one goroutine")
	}
	t.Parallel()
	const fly, air = "Can it fly?", "Does it take to the air?"
	b := openWith(t, kb.Snapshot{
		Tree:       tree(fly, "Is it wise?", "owls", "eagle", "Is it pink?", "pig", "Is it striped?", "zebra", "Is it odd?", "oddity", "dog"),
		OtherNames: []kb.OtherName{{Name: "bunny", Animal: "dog"}, {Name: "boar", Animal: "pig"}},
	})
	ctx := t.Context()
	must(t, b.RemoveAnimal(ctx, "owls"))
	must(t, b.Purge(ctx, "owls"))
	must(t, b.RemoveAnimal(ctx, "pig"))
	must(t, b.RemoveName(ctx, "bunny"))
	must(t, b.RenameAnimal(ctx, "eagle", "Adler"))
	must(t, b.RenameAnimal(ctx, "Adler", "aigle"))
	must(t, b.RenameAnimal(ctx, "zebra", "stripy"))
	must(t, b.MergeAnimals(ctx, "stripy", "oddity"))
	must(t, b.RewordQuestion(ctx, fly, "Is it airborne?"))
	must(t, b.RewordQuestion(ctx, "Is it airborne?", air))
	b = b.reopen()
	if found := b.onDisk("owl", "Adler", "airborne"); found != nil {
		t.Errorf("the file still has %q", found)
	}

	for round := range 2 {
		if added := b.addStarter(); (added > 0) != (round == 0) {
			t.Errorf("round %d added %d animals", round, added)
		}
		for _, name := range []string{"owl", "pig", "boar", "bunny", "eagle", "zebra"} {
			if a, found := b.Find(name); found {
				t.Errorf("%q is back, and finds the %s", name, a.Name)
			}
		}
		if slices.ContainsFunc(b.Snapshot().Questions, func(q kb.Question) bool { return q.Text == fly }) {
			t.Error("the old wording is back")
		}
		if b.fact("aigle", air) != kb.Surely || b.fact("oddity", air) != kb.SurelyNot || b.fact("rabbit", air) != kb.SurelyNot {
			t.Error("the built-in facts have not followed the edits")
		}
		b = b.reopen()
	}
}

func TestAnImportMayBringBackWhatWasRemovedAndPassesItsOwnRemovalsOn(t *testing.T) {
	t.Parallel()
	here, there := openWith(t, kb.Snapshot{Tree: tree("Purrs?", "cat", "dog")}), openWith(t, kb.Snapshot{Tree: tree("Purrs?", "cat", "pig")})
	must(t, here.RemoveAnimal(t.Context(), "cat"))
	must(t, there.RemoveAnimal(t.Context(), "pig"))
	if added, err := here.Add(t.Context(), there.Snapshot()); added != 1 || err != nil {
		t.Fatalf("added %d: %v", added, err)
	}
	here.addStarter()
	if _, found := here.Find("pig"); found {
		t.Error("the pig is back")
	}
}

// testdata/format-4.db holds format3 and these. They are of "pig", "puss" and "Purrs?".
var retiredInFormat4 = []kb.Retired{
	{Digest: "2f6350212a777936684b16b3a0ff37c1"},
	{Digest: "5b73f10c500685a65ac655704dc154e8", Animal: "cat"},
	{Digest: "a22fc08103ee85165a9049668735b243", Question: "Does it purr?"},
}

func TestFormat4OpensWhole(t *testing.T) {
	want := format3
	want.Retired = retiredInFormat4
	want.Evidence = slices.Clone(want.Evidence)
	want.Evidence[0].Fact = terms.RuledYes
	want.Removals = []terms.Removal{{
		At: when, Animal: kb.Animal{Name: "pig", Games: 1}, OtherNames: []string{"hog"},
		Leaves:   []terms.RemovedLeaf{{Path: []kb.Answer{{Question: "Oinks?", Reply: kb.Yes}}, Beside: []string{"dog"}}},
		Lessons:  []terms.RemovedLesson{{Lesson: kb.Lesson{Animal: "pig", Rival: "dog", Question: "Oinks?", Yes: true, At: when}, Gone: true}},
		Evidence: []kb.Evidence{{Animal: "pig", Question: "Oinks?", Yes: 1}},
	}}
	want.Subject = text.Subject{Noun: "pet", Proper: true}
	path, _ := fixture(t, "format-4.db")
	if got, err := kb.Read(t.Context(), path); err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("%+v, %v", got, err)
	}
	// The digests must be made today as they were when the file was written.
	b := openWith(t, kb.Snapshot{Tree: tree("Purrs?", "puss", "Oinks?", "pig", "dog")})
	must(t, b.RemoveAnimal(t.Context(), "pig"))
	must(t, b.RenameAnimal(t.Context(), "puss", "cat"))
	must(t, b.RewordQuestion(t.Context(), "Purrs?", "Does it purr?"))
	if got := b.Snapshot().Retired; !reflect.DeepEqual(got, retiredInFormat4) {
		t.Errorf("%+v", got)
	}
}
