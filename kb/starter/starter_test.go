package starter

import (
	"log/slog"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"sshgames/internal/text"
	"sshgames/kb"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func allFacts(tb testing.TB) facts {
	tb.Helper()
	f, err := builtIn()
	must(tb, err)
	return f
}

// open grows a tree for facts that have none.
func open(tb testing.TB, f facts) *kb.Base {
	return openSeed(tb, func() (_ kb.Snapshot, err error) {
		if f.tree == nil {
			f, err = f.withTree()
		}
		return f.snapshot(), err
	})
}

func shareOfYes(fact kb.Fact) float64 {
	yes, no := fact.Votes()
	return float64(yes) / float64(yes+no)
}

func openSeed(tb testing.TB, seed func() (kb.Snapshot, error)) *kb.Base {
	tb.Helper()
	base, err := kb.Open(filepath.Join(tb.TempDir(), "animal.db"), kb.Options{Seed: seed, Log: slog.New(slog.DiscardHandler)})
	must(tb, err)
	tb.Cleanup(func() { _ = base.Close() })
	return base
}

// truthful answers as the facts lean, and is not sure where people disagree.
func (f facts) truthful(a animal) func(string) kb.Reply {
	return func(question string) kb.Reply {
		i := slices.IndexFunc(f.questions, func(q kb.Question) bool { return q.Text == question })
		if a.facts[i] == kb.Disputed {
			return kb.NotSure
		}
		return kb.ReplyOf(shareOfYes(a.facts[i]) > 0.5)
	}
}

func TestStarter(t *testing.T) {
	f := allFacts(t)
	base := open(t, f)

	t.Run("is large and shallow", func(t *testing.T) {
		if s := base.Stats(); s.Animals < 800 || s.Leaves != len(f.animals) || s.MeanDepth > 15 {
			t.Errorf("%+v", s)
		}
	})

	t.Run("has no name that two animals share, or that a player could not type", func(t *testing.T) {
		for _, a := range f.animals {
			for _, name := range append(a.otherNames, a.Name) {
				typed, err := text.Animal(name)
				if found, _ := base.Find(typed); found.Name != a.Name || err != nil {
					t.Errorf("%q finds %q, not %q (%v)", name, found.Name, a.Name, err)
				}
			}
		}
	})

	t.Run("finds animals as people spell them", func(t *testing.T) {
		for typed, want := range map[string]string{
			"Hippopotamus": "hippo", "killer whale": "orca", "bunny": "rabbit", "bunnies": "rabbit", "T. rex": "Tyrannosaurus", "t-rex": "Tyrannosaurus",
			"humming bird": "hummingbird", "cats": "cat", "racoon": "raccoon", "wolves": "wolf", "mice": "mouse", "octopi": "octopus", "guinea-pigs": "guinea pig",
			"dragon fly": "dragonfly", "flies": "fly", "ostriches": "ostrich", "walruses": "walrus",
		} {
			if found, _ := base.Find(typed); found.Name != want {
				t.Errorf("%q finds %q, want %q", typed, found.Name, want)
			}
		}
	})

	t.Run("guesses every well-known animal of a truthful player", func(t *testing.T) {
		for _, a := range f.animals {
			if a.Popularity < 3 {
				continue
			}
			if g := play(base, a.Name, f.truthful(a)); !g.won {
				t.Errorf("%s: %+v", a.Name, g.trail)
			}
		}
	})

	t.Run("guesses the dog first, and a breed after close", func(t *testing.T) {
		named := func(name string) animal {
			return f.animals[slices.IndexFunc(f.animals, func(a animal) bool { return a.Name == name })]
		}
		dog := play(base, "dog", f.truthful(named("dog")))
		if !dog.won || len(dog.trail.Missed) > 0 {
			t.Errorf("%+v", dog.trail)
		}
		// The player gave the answers of any dog, and only now thinks of the breed.
		dog.trail.Answers = dog.trail.Answers[:4]
		dog.trail.Missed, dog.trail.Close = []string{"dog"}, []string{"dog"}
		if g := playOn(base, dog.trail, "beagle", f.truthful(named("beagle"))); !g.won || len(g.trail.Answers) > 15 {
			t.Errorf("%+v", g.trail)
		}
	})

	t.Run("keeps every animal and question of the first starter", func(t *testing.T) {
		first, err := kb.Read(t.Context(), "../../examples/animal.db")
		must(t, err)
		for _, e := range first.Evidence {
			found, _ := base.Find(e.Animal)
			if found.Name != e.Animal || !slices.ContainsFunc(f.questions, func(q kb.Question) bool { return q.Text == e.Question }) {
				t.Fatalf("%q or %q is gone", e.Animal, e.Question)
			}
		}
	})
}

func TestKindsInheritAndImplicationsGoBothWays(t *testing.T) {
	p := newParser()
	must(t, p.file("test", "? hand 1 1 1 Is it bigger than a hand?\n? cat 1 1 1 Is it bigger than a cat?\n? fur 1 1 1 Has it fur?\ncat > hand\n"+
		"= Pets: +fur\ndog *5 (pup, mutt): cat\n= Others: \nteacup dog < dog *1: ~hand"))
	dog, teacup := p.animals[0], p.animals[1]
	if !slices.Equal(dog.facts, []kb.Fact{kb.Surely, kb.Surely, kb.Mostly}) || !slices.Equal(teacup.facts, []kb.Fact{kb.Disputed, kb.Disputed, kb.Mostly}) {
		t.Errorf("%+v", p.animals)
	}
}

func TestMistakesInTheDataNameTheirLine(t *testing.T) {
	for _, bad := range []string{"cat *3: purrs", "cat: fur", "tabby < cat *1: fur", "fur > purrs", "? fur 1 1 1 Again?", "? wet a b c Is it wet?", "what is this", ": fur"} {
		if err := newParser().file("test", "? fur 1 1 1 Is it furry?\n"+bad); err == nil || !strings.Contains(err.Error(), "line 2") {
			t.Errorf("%q: %v", bad, err)
		}
	}
}

func TestTwinsInTheDataAreNamed(t *testing.T) {
	p := newParser()
	must(t, p.file("test", "? fur 1 1 1 Is it furry?\ncat *3: fur\neel *3:\ndog *3: fur"))
	if _, err := p.withTree(); err == nil || !strings.Contains(err.Error(), "no fact tells dog") {
		t.Error(err)
	}
}

func TestAChangedSnapshotLeavesTheNextAlone(t *testing.T) {
	first, err := Snapshot()
	must(t, err)
	clear(first.Tree)
	clear(first.Questions)
	clear(first.Superseded)
	if next, _ := Snapshot(); next.Tree[0].Question == "" || next.Questions[0].Text == "" || next.Superseded[0].Animal == "" {
		t.Error("the snapshots share memory")
	}
}

// BenchmarkFirstStart goes from the facts to a knowledge base that is ready to play.
func BenchmarkFirstStart(b *testing.B) {
	for b.Loop() {
		f, err := read()
		must(b, err)
		must(b, open(b, f).Close())
	}
}

// BenchmarkRead parses the facts and grows their tree.
func BenchmarkRead(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		_, err := read()
		must(b, err)
	}
}
