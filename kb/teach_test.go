package kb_test

import (
	"database/sql"
	"errors"
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"sshgames/internal/tools/wildtree"
	"sshgames/kb"
)

func TestMain(m *testing.M) {
	// Fixed unless the command line says otherwise.
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", "40")
	os.Exit(m.Run())
}

func TestHundredTeachersAtOneLeaf(t *testing.T) {
	b := open(t, tempPath(t))
	question := func(i int) string { return fmt.Sprintf("Is it number %d?", i) }
	var wg sync.WaitGroup
	for i := range 100 {
		wg.Go(func() {
			if err := b.teachAs(fmt.Sprint("teacher ", i), fmt.Sprint("beast ", i), question(i)); err != nil {
				t.Error(err)
			}
			b.Record(kb.Outcome{Animal: "dog"})
		})
	}
	wg.Wait()
	b = b.reopen()
	for i := range 100 {
		if name := fmt.Sprint("beast ", i); !b.guesses(name, 1, question(i)) || !b.guesses(name, 3, question(i)) {
			t.Errorf("%s is not guessed", name)
		}
	}
}

func TestLessonsThatWouldBreakTheTreeAreRefused(t *testing.T) {
	b := open(t, tempPath(t))
	must(t, b.teach("cat", "Does it purr?"))
	before := b.Snapshot()
	quiet := []kb.Answer{{Question: "Does it purr?", Reply: kb.No}}
	for _, c := range []struct {
		lesson  kb.Lesson
		answers []kb.Answer
		want    error
	}{
		{kb.Lesson{Animal: "wolf", Rival: "dog", Question: "Is it wild?"}, nil, kb.ErrMoved},
		{kb.Lesson{Animal: "wolf", Rival: "cat", Question: "Is it wild?"}, quiet, kb.ErrMoved},
		{kb.Lesson{Animal: "A Dog", Rival: "dog", Question: "Is it wild?"}, quiet, kb.ErrMoved},
		{kb.Lesson{Animal: "wolf", Rival: "dog", Question: "does it PURR"}, quiet, kb.ErrAsked},
	} {
		if _, err := b.Teach(t.Context(), c.lesson, c.answers); !errors.Is(err, c.want) {
			t.Errorf("%+v: got %v, want %v", c.lesson, err, c.want)
		}
	}
	if !reflect.DeepEqual(b.Snapshot(), before) {
		t.Error("the tree changed")
	}
}

func TestLessonThatTheDiskRefusesChangesNothing(t *testing.T) {
	b := open(t, tempPath(t))
	before := b.Snapshot()
	other, err := sql.Open("sqlite", b.path)
	must(t, err)
	_, err = other.Exec(`CREATE TRIGGER refuse BEFORE INSERT ON lessons BEGIN SELECT RAISE(ABORT, 'disk full'); END`)
	must(t, err)
	if err := b.teach("cat", "Does it purr?"); err == nil || !reflect.DeepEqual(b.Snapshot(), before) {
		t.Fatalf("error %v, tree %+v", err, b.Snapshot())
	}
	_, err = other.Exec(`DROP TRIGGER refuse`)
	must(t, errors.Join(err, other.Close()))
	must(t, b.teach("cat", "Does it purr?"))
	b.reopen()
}

func TestLessonIsRefusedOnceTheFileIsGone(t *testing.T) {
	b := open(t, tempPath(t))
	must(t, os.Remove(b.path))
	if err := b.teach("cat", "Does it purr?"); err == nil {
		t.Error("a lesson went into a deleted file")
	}
}

// A model is the tree as a list of leaves, and the counts as maps.
type model struct {
	leaves   []leaf
	evidence map[[2]string][2]int
	games    int
}

func (m *model) find(truth func(string) bool) int {
	return slices.IndexFunc(m.leaves, func(l leaf) bool {
		return !slices.ContainsFunc(l.path, func(a kb.Answer) bool { return kb.ReplyOf(truth(a.Question)) != a.Reply })
	})
}

func (m *model) split(i int, l kb.Lesson) {
	branch := func(name string, yes bool) leaf {
		return leaf{name, append(slices.Clone(m.leaves[i].path), kb.Answer{Question: l.Question, Reply: kb.ReplyOf(yes)})}
	}
	pair := []leaf{branch(l.Animal, l.Yes), branch(l.Rival, !l.Yes)}
	if !l.Yes {
		slices.Reverse(pair)
	}
	m.leaves = slices.Replace(m.leaves, i, i+1, pair...)
}

func TestRandomOperationsMatchAModel(t *testing.T) {
	if testing.Short() {
		t.Skip("it opens a new file for every sequence")
	}
	rapid.Check(t, func(rt *rapid.T) {
		b := open(t, tempPath(t))
		defer func() { _ = b.Close() }()
		m := model{leaves: []leaf{{animal: "dog"}}, evidence: map[[2]string][2]int{}}
		questions := rapid.Custom(func(rt *rapid.T) string { return fmt.Sprintf("Is it %d?", rapid.IntRange(0, 9).Draw(rt, "q")) })
		someLeaf := func(rt *rapid.T) int {
			truths := rapid.SliceOf(questions).Draw(rt, "truths")
			return m.find(func(q string) bool { return slices.Contains(truths, q) })
		}
		rt.Repeat(map[string]func(*rapid.T){
			"teach": func(rt *rapid.T) {
				i := someLeaf(rt)
				at := m.leaves[i]
				l := kb.Lesson{Animal: fmt.Sprint("beast ", rapid.IntRange(0, 20).Draw(rt, "animal")), Rival: at.animal,
					Question: questions.Draw(rt, "question"), Yes: rapid.Bool().Draw(rt, "yes"), At: when}
				known := slices.ContainsFunc(m.leaves, func(x leaf) bool { return x.animal == l.Animal })
				asked := slices.ContainsFunc(at.path, func(a kb.Answer) bool { return a.Question == l.Question })
				_, err := b.Teach(t.Context(), l, at.path)
				if wantErr := l.Animal == l.Rival || !known && asked; (err != nil) != wantErr {
					rt.Fatalf("Teach(%+v) = %v", l, err)
				}
				if err == nil && !known {
					m.split(i, l)
				}
			},
			"play": func(rt *rapid.T) {
				at := m.leaves[someLeaf(rt)]
				trail, won := b.play(at.animal, 1, at.reply(func() kb.Reply { return kb.NotSure }))
				if !won || !slices.Equal(trail.Answers, at.path) {
					rt.Fatalf("walked %v for %v", trail, at)
				}
				b.Record(kb.Outcome{Won: true, Animal: at.animal, Answers: trail.Answers})
				m.games++
				for _, a := range at.path {
					counts := m.evidence[[2]string{at.animal, a.Question}]
					counts[a.Reply]++
					m.evidence[[2]string{at.animal, a.Question}] = counts
				}
			},
			"reopen": func(*rapid.T) { b = b.reopen() },
			"": func(rt *rapid.T) {
				s := b.Snapshot()
				evidence := map[[2]string][2]int{}
				for _, e := range s.Evidence {
					evidence[[2]string{e.Animal, e.Question}] = [2]int{kb.No: e.No, kb.Yes: e.Yes}
				}
				if got := (model{leaves(s.Tree), evidence, s.Games}); !reflect.DeepEqual(got, m) {
					rt.Fatalf("got %+v, want %+v", got, m)
				}
			},
		})
	})
}

func TestGamesRecordedDuringAnAddAreKeptOnce(t *testing.T) {
	b := open(t, tempPath(t))
	if _, err := b.Add(t.Context(), kb.Snapshot{}); err == nil {
		t.Error("a snapshot without a tree was accepted")
	}
	var adding sync.WaitGroup
	adding.Go(func() {
		if _, err := b.Add(t.Context(), kb.Snapshot{Tree: wildtree.Grow(1000)}); err != nil {
			t.Error(err)
		}
	})
	games := 0
	for ; b.Stats().Animals == 1 && !t.Failed(); games++ {
		b.Record(kb.Outcome{Animal: "dog"})
	}
	adding.Wait()
	if dog, _ := b.reopen().Find("dog"); dog.Games != games {
		t.Errorf("%+v, want %d games", dog, games)
	}
}

func TestLessonIsRefusedWhileAnotherProgramHoldsTheFile(t *testing.T) {
	t.Parallel()
	b := open(t, tempPath(t))
	other, err := sql.Open("sqlite", b.path)
	must(t, err)
	writer, err := other.Begin()
	must(t, err)
	_, err = writer.Exec(`DELETE FROM nodes`)
	must(t, err)
	if err := b.teach("cat", "Does it purr?"); err == nil || b.Stats().Animals != 1 {
		t.Fatalf("error %v, %+v", err, b.Stats())
	}
	must(t, errors.Join(writer.Rollback(), other.Close(), b.teach("owl", "Does it hoot?")))
	b.reopen()
}
