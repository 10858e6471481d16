package animal_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"sshgames/engine/animal"
	"sshgames/kb"
	"sshgames/kb/starter"
)

// A class is players who never err, and who remember all that they have said.
type class struct {
	*rand.Rand
	animals, questions []string
	truth              map[[2]string]bool // by animal and question
	said               map[[2]string]bool
	doubt              float64 // the chance of "not sure"
}

func newClass(t *testing.T) class {
	t.Helper()
	s, err := starter.Snapshot()
	if err != nil {
		t.Fatal(err)
	}
	c := class{truth: map[[2]string]bool{}}
	for _, e := range s.Evidence {
		c.truth[[2]string{e.Animal, e.Question}] = e.Yes > e.No
	}
	for _, a := range s.Animals {
		if a.Popularity >= 4 && a.KindOf == "" && a.Name != "dog" {
			c.animals = append(c.animals, a.Name)
		}
	}
	for _, q := range s.Questions {
		c.questions = append(c.questions, q.Text)
	}
	return c
}

func (c class) answer(name, question string) kb.Reply {
	if c.Float64() < c.doubt {
		return kb.NotSure
	}
	c.said[[2]string{name, question}] = true
	return kb.ReplyOf(c.truth[[2]string{name, question}])
}

func (c class) difference(name, rival string) string {
	differing := slices.DeleteFunc(slices.Clone(c.questions), func(q string) bool {
		return c.truth[[2]string{name, q}] == c.truth[[2]string{rival, q}]
	})
	return differing[c.IntN(len(differing))]
}

func (c class) play(t *testing.T, g *animal.Game, name string) {
	t.Helper()
	for g.Phase() != animal.Over {
		var err error
		switch l, subject := g.Lesson(), g.Subject(); g.Phase() {
		case animal.Asking, animal.Placing:
			g.Answer(c.answer(name, subject.Question))
		case animal.Guessing:
			g.Answer(kb.ReplyOf(subject.Animal == name))
		case animal.Naming:
			err = g.Type(name)
		case animal.Wording:
			_ = g.Type(c.difference(name, l.Rival)) // If it is refused, there are others.
		case animal.Answering:
			c.said[[2]string{name, l.Question}], c.said[[2]string{l.Rival, l.Question}] = true, true
			g.Answer(kb.ReplyOf(c.truth[[2]string{name, l.Question}]))
		case animal.Previewing:
			err = g.Save()
		default:
			g.Answer(kb.No)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

// check fails for each claim of the tree that is false, or that nobody made. It
// returns how many animals were set aside.
func (c class) check(t *testing.T, k knowledge) (aside int) {
	t.Helper()
	_, entries := k.Look("", 1000)
	for _, leaf := range entries {
		if leaf.Animal == "" {
			continue
		}
		above, _ := k.Look(leaf.Route, 1)
		for _, a := range above {
			pair := [2]string{leaf.Animal, a.Question}
			holds := c.said[pair] && kb.ReplyOf(c.truth[pair]) == a.Reply
			if name, naming := strings.CutPrefix(a.Question, `Does it go by the name "`); naming {
				holds = kb.ReplyOf(name == leaf.Animal+`"?`) == a.Reply
				if a.Reply == kb.Yes {
					aside++
				}
			}
			if !holds {
				t.Errorf("the %s stands under %q %s", leaf.Animal, a.Question, a.Reply)
			}
		}
	}
	return aside
}

func TestTreeStatesOnlyWhatSomebodySaid(t *testing.T) {
	c := newClass(t)
	for _, guesses := range []int{1, 3} {
		for _, c.doubt = range []float64{0, 0.05} {
			for seed := range uint64(3) {
				t.Run(fmt.Sprintf("guesses %d, doubt %v, seed %d", guesses, c.doubt, seed), func(t *testing.T) {
					c.Rand, c.said = rand.New(rand.NewPCG(seed, 1)), map[[2]string]bool{}
					k := open(t, dog)
					for _, i := range c.Perm(len(c.animals))[:60] {
						c.play(t, animal.New(k, guesses), c.animals[i])
					}
					aside := c.check(t, k)
					if leaves := k.Stats().Leaves; leaves != 61 || c.doubt == 0 && aside > 0 {
						t.Errorf("%d leaves, of which %d are set aside", leaves, aside)
					}
				})
			}
		}
	}
}
