package kb_test

import (
	"fmt"
	"slices"
	"testing"

	"sshgames/kb"
)

// learn walks for an animal of which only the listed questions are true, and teaches it by the first.
func (b base) learn(teacher, animal string, truths ...string) {
	b.tb.Helper()
	trail, _ := b.play(animal, 1, func(q string) kb.Reply { return answer(q, truths).Reply })
	l := kb.Lesson{Animal: animal, Rival: trail.Missed[0], Question: truths[0], Yes: true, Teacher: kb.Teacher{ID: teacher}, At: when}
	_, err := b.Teach(b.tb.Context(), l, trail.Answers)
	must(b.tb, err)
}

func TestJunkInAStoredTreeNeitherLengthensAWalkNorHidesOthers(t *testing.T) {
	b := open(t, tempPath(t))
	b.learn("ann", "cat", "Does it purr?")
	for i := range 100 {
		must(t, b.teach(fmt.Sprint("junk ", i), fmt.Sprintf("Is it junk %d?", i)))
		must(t, b.teach(fmt.Sprint("purring junk ", i), fmt.Sprintf("Is it trash %d?", i), "Does it purr?"))
	}
	b.learn("bob", "wolf", "Is it wild?")
	b.learn("cy", "fox", "Is it red?", "Is it wild?")
	b = b.reopen()
	for name, truths := range map[string][]string{"dog": nil, "cat": {"Does it purr?"}, "wolf": {"Is it wild?"}, "fox": {"Is it wild?", "Is it red?"}} {
		for _, guesses := range []int{1, 3} {
			trail, won := b.play(name, guesses, func(q string) kb.Reply { return answer(q, truths).Reply })
			if !won || len(trail.Answers) > 30 {
				t.Errorf("the %s with %d guesses: won %v by %v", name, guesses, won, trail)
			}
		}
	}
}

func TestAnimalThatIsSetAsideClaimsNothingAndIsFound(t *testing.T) {
	b := openWith(t, kb.Snapshot{Tree: tree("Is it tall?", "giraffe", "dog")})
	unsure := []kb.Answer{{Question: "Is it tall?", Reply: kb.NotSure}}
	_, err := b.Teach(t.Context(), kb.Lesson{Animal: "emu", Rival: "dog", Question: "Is it a bird?", Yes: true, At: when}, unsure)
	must(t, err)
	b = b.reopen()
	if got := b.Snapshot().Tree; !slices.Equal(got, tree(`Does it go by the name "emu"?`, "emu", "Is it tall?", "giraffe", "dog")) {
		t.Errorf("%v", got)
	}

	// It is still found once its rival's leaf has been split.
	b.learn("ann", "frog", "Does it lay eggs?")
	if !b.guesses("emu", 1, "Is it a bird?", "Does it lay eggs?") || !b.guesses("frog", 1, "Does it lay eggs?") {
		t.Error("one of the two is not guessed")
	}

	must(t, b.RenameAnimal(t.Context(), "emu", "rhea"))
	if b = b.reopen(); len(b.Search("emu", 1)) > 0 || !b.guesses("rhea", 1, "Is it a bird?") {
		t.Errorf("%v", b.Snapshot().Tree)
	}

	must(t, b.MergeAnimals(t.Context(), "rhea", "giraffe"))
	if s := b.reopen().Stats(); len(b.FindQuestions("go by the name", 1)) > 0 || s.Leaves != 3 {
		t.Errorf("%+v", s)
	}
}
