package visit

import (
	"cmp"
	"flag"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"sshgames/kb"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // unless the command line says otherwise
	os.Exit(m.Run())
}

// A beast answers question n by bit n.
type beast uint8

func (b beast) name() string { return fmt.Sprint("beast ", b) }

func (b beast) answer(question string) kb.Answer {
	var n int
	_, _ = fmt.Sscanf(question, "Has it bit %d?", &n)
	return kb.Answer{Question: question, Reply: kb.ReplyOf(b>>n&1 == 1)}
}

// reach follows the beast's answers down the tree.
func (b beast) reach(base *kb.Base) (leaf string, answers []kb.Answer) {
	for {
		step := base.Place(answers)
		if step.Question == "" {
			return step.Animal, answers
		}
		answers = append(answers, b.answer(step.Question))
	}
}

func TestUndoKeepsWhatOthersTaught(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		path := filepath.Join(t.TempDir(), "animal.db")
		base, err := kb.Open(path, kb.Options{Log: slog.New(slog.DiscardHandler), Seed: func() (kb.Snapshot, error) {
			return kb.Snapshot{Tree: []kb.Step{{Animal: beast(0).name()}}}, nil
		}})
		if err != nil {
			rt.Fatal(err)
		}
		defer func() { _ = base.Close() }()

		teachers := map[beast]string{0: "built in"}
		for _, n := range rapid.SliceOfNDistinct(rapid.Uint8Min(1), 1, 16, rapid.ID).Draw(rt, "beasts") {
			b, rival, bit := beast(n), beast(0), 0
			leaf, answers := b.reach(base)
			_, _ = fmt.Sscanf(leaf, "beast %d", &rival)
			for (b^rival)>>bit&1 == 0 {
				bit++
			}
			a := b.answer(fmt.Sprintf("Has it bit %d?", bit))
			teachers[b] = rapid.SampledFrom([]string{"vandal", "vandal", "one", "another"}).Draw(rt, "teacher")
			lesson := kb.Lesson{Animal: b.name(), Rival: leaf, Question: a.Question, Yes: a.Reply == kb.Yes, Teacher: kb.Teacher{ID: teachers[b]}}
			if _, err := base.Teach(lesson, answers); err != nil {
				rt.Fatal(err)
			}
			base.Record(kb.Outcome{Animal: b.name(), Answers: append(answers, a)})
		}

		var u Undoing
		if err := base.Rewrite(func(s *kb.Snapshot) (err error) { u, err = undoTeacher(s, "vandal"); return err }); err != nil {
			rt.Fatal(err)
		}
		stored, err := kb.Read(path) // which checks every invariant
		if err != nil || !reflect.DeepEqual(stored, base.Snapshot()) {
			rt.Fatalf("the file holds %+v, %v", stored, err)
		}
		for b, teacher := range teachers {
			leaf, _ := b.reach(base)
			found, known := base.Find(b.name())
			if undone := teacher == "vandal"; known == undone || (leaf == b.name()) == undone || slices.Contains(u.Animals, b.name()) != undone ||
				known && cmp.Or(found.Teacher.ID, "built in") != teacher {
				rt.Fatalf("%s by %s: reaches %s, found as %+v; %+v", b.name(), teacher, leaf, found, u)
			}
		}
		if base.Credit("vandal").Animals != 0 || len(stored.Lessons) != len(teachers)-1-u.Lessons {
			rt.Fatalf("lessons left: %+v", stored.Lessons)
		}
	})
}

func TestUndoRemovesAQuestionUnlessOthersNeedIt(t *testing.T) {
	vandal, other := kb.Teacher{ID: "vandal"}, kb.Teacher{ID: "other"}
	s := kb.Snapshot{
		Tree: []kb.Step{{Question: "Needed?"}, {Question: "Purrs?"}, {Animal: "cat"}, {Animal: "junk"}, {Question: "Rude?"}, {Animal: "spam"}, {Animal: "dog"}},
		Lessons: []kb.Lesson{
			{Animal: "junk", Rival: "dog", Question: "Needed?", Teacher: vandal, NewAnimal: true, NewQuestion: true},
			{Animal: "spam", Rival: "dog", Question: "Rude?", Teacher: vandal, NewAnimal: true, NewQuestion: true},
			{Animal: "cat", Rival: "junk", Question: "Purrs?", Teacher: other, NewAnimal: true, NewQuestion: true},
			{Animal: "cat", Rival: "dog", Question: "Ruder?", Teacher: vandal, NewQuestion: true},
		},
		Evidence: []kb.Evidence{{Animal: "dog", Question: "Rude?", No: 1}, {Animal: "dog", Question: "Ruder?", No: 1}, {Animal: "cat", Question: "Purrs?", Yes: 1}},
	}
	u, err := undoTeacher(&s, "vandal")
	if got := fmt.Sprint(u, s.Tree, s.Evidence, len(s.Lessons), s.Lessons[0].Rival == ""); err != nil ||
		got != "{3 [junk spam] [] [Needed?]} [{Needed? } { cat} { dog}] [{cat Purrs? 1 0}] 1 true" {
		t.Error(got, err)
	}
}

func TestMergeKeepsWhatWasKnownOfTheDuplicate(t *testing.T) {
	s := kb.Snapshot{
		Tree:     []kb.Step{{Question: "A?"}, {Question: "B?"}, {Animal: "cat"}, {Animal: "kat"}, {Question: "C?"}, {Animal: "Cat"}, {Animal: "dog"}},
		Evidence: []kb.Evidence{{Animal: "kat", Question: "D?", Yes: 5}},
	}
	for _, step := range []struct{ duplicate, tree string }{{"KAT", "[{A? } { cat} {C? } { Cat} { dog}]"}, {"cat", "[{A? } { cat} { dog}]"}} {
		if err := cmp.Or(mergeAnimals(&s, step.duplicate, "CAT"), s.Check()); err != nil || fmt.Sprint(s.Tree) != step.tree {
			t.Fatal(s.Tree, err)
		}
	}
	if got := fmt.Sprint(s.Evidence); got != "[{cat D? 5 0} {cat A? 1 0} {cat B? 0 1} {cat A? 0 1} {cat C? 1 0}]" {
		t.Error(got)
	}
}
