package kb_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"sshgames/kb"
	"sshgames/kb/lore"
	"sshgames/kb/terms"
)

func (b base) setAnswer(animal, question string, yes bool) kb.Filing {
	b.tb.Helper()
	f, err := b.Rule(b.tb.Context(), animal, question, yes)
	must(b.tb, err)
	return f.Filing
}

func (b base) restore(animal string) {
	b.tb.Helper()
	_, err := b.Restore(b.tb.Context(), animal)
	must(b.tb, err)
}

func TestASetAnswerRefilesTheLeafAndOutweighsAnyCrowd(t *testing.T) {
	b := openWith(t, kb.Snapshot{Tree: tree("Flies?", "Hoots?", "owl", "bee", "Barks?", "dog", "Squeaks?", "bat", "cow")})
	if f := b.setAnswer("bat", "Flies?", true); !f.Moved || f.Lacks.Question != "Hoots?" {
		t.Errorf("%+v", f)
	}
	b.expectTree("Flies?", "Are you thinking of a bat?", "bat", "Hoots?", "owl", "bee", "Barks?", "dog", "cow")
	if f := b.setAnswer("bat", "Hoots?", false); f.Lacks.Animal != "bee" {
		t.Errorf("%+v", f)
	}
	b.setAnswer("bee", "Squeaks?", false)
	b = b.reopen()
	b.expectTree("Flies?", "Hoots?", "owl", "Squeaks?", "bat", "bee", "Barks?", "dog", "cow")
	for range 200 {
		b.Record(kb.Outcome{Won: true, Animal: "bat", Answers: []kb.Answer{{Question: "Flies?", Reply: kb.No}, {Question: "Squeaks?", Reply: kb.Yes}}})
	}
	_, err := b.Add(t.Context(), kb.Snapshot{Tree: tree("bat"), Evidence: []kb.Evidence{{Animal: "bat", Question: "Flies?", No: 50, Fact: kb.SurelyNot}}})
	must(t, err)
	b = b.reopen()
	if p, _ := b.Portray("bat"); p.Ask("Flies?").Answer != lore.Yes || !b.guesses("bat", 1, "Flies?", "Squeaks?") || !b.guesses("bat", 3, "Flies?", "Squeaks?") {
		t.Errorf("%+v", p)
	}
	if !slices.Contains(b.Snapshot().Evidence, kb.Evidence{Animal: "bat", Question: "Flies?", Yes: 9, No: 1, Fact: terms.RuledYes}) {
		t.Errorf("%+v", b.Snapshot().Evidence)
	}
}

// zoo teaches animals by chance, and plays some games about them.
func (b base) zoo(r *rand.Rand, from, to int) {
	for i := from; i < to; i++ {
		name := fmt.Sprint("beast ", i)
		trail, _ := b.play(name, 1, func(q string) kb.Reply { return kb.ReplyOf(r.IntN(2) == 0 && !strings.Contains(q, "thinking")) })
		lesson := kb.Lesson{
			Animal: name, Rival: trail.Missed[0], Question: fmt.Sprintf("Is it like %d?", i), Yes: r.IntN(2) == 0,
			Teacher: kb.Teacher{ID: "t", Name: "teacher"}, At: when.Add(time.Duration(i) * time.Second),
		}
		if r.IntN(5) == 0 { // which sets it aside
			lesson.Anywhere, trail.Answers = true, trail.Answers[:len(trail.Answers)/2]
		}
		_, err := b.Teach(b.tb.Context(), lesson, trail.Answers)
		must(b.tb, err)
		b.Record(kb.Outcome{Animal: name, Answers: trail.Answers})
	}
}

func TestRemovalsAndMergesAreTakenBackExactly(t *testing.T) {
	for seed := range uint64(12) {
		r, b := rand.New(rand.NewPCG(seed, 0)), open(t, tempPath(t))
		b.zoo(r, 0, 12)
		must(t, b.AddName(t.Context(), "brute", "beast 3"))
		must(t, b.SetKind(t.Context(), "beast 4", "beast 3"))
		b.setAnswer("beast 5", "Is it like 0?", true)
		want, order := b.Snapshot(), r.Perm(12)
		for i, n := range order[:6] {
			if name := fmt.Sprint("beast ", n); r.IntN(2) == 0 {
				must(t, b.RemoveAnimal(t.Context(), name))
			} else {
				must(t, b.MergeAnimals(t.Context(), name, fmt.Sprint("beast ", order[i+1+r.IntN(3)])))
			}
		}
		b = b.reopen()
		for _, n := range slices.Backward(order[:6]) {
			b.restore(fmt.Sprint("beast ", n))
		}
		got := b.reopen().Snapshot()
		if got.Retired, want.Retired = nil, nil; !reflect.DeepEqual(got, want) {
			for i := range reflect.TypeOf(got).NumField() {
				if x, y := reflect.ValueOf(got).Field(i).Interface(), reflect.ValueOf(want).Field(i).Interface(); !reflect.DeepEqual(x, y) {
					t.Errorf("seed %d:\n got %+v\nwant %+v", seed, x, y)
				}
			}
			return
		}
	}
}

func TestMendingAmidLessonsLosesNoAnimalAndContradictsNoRuling(t *testing.T) {
	for seed := range uint64(12) {
		r, b := rand.New(rand.NewPCG(seed, 1)), open(t, tempPath(t))
		b.zoo(r, 0, 12)
		must(t, b.RemoveAnimal(t.Context(), "beast 1"))
		must(t, b.MergeAnimals(t.Context(), "beast 2", "beast 3"))
		b.zoo(r, 12, 20)
		if seed%2 == 0 {
			_, err := b.Add(t.Context(), kb.Snapshot{Tree: tree("dog")})
			must(t, err)
		}
		b.restore("beast 1")
		b.restore("beast 2")
		for range 25 {
			b.setAnswer(fmt.Sprint("beast ", r.IntN(20)), fmt.Sprintf("Is it like %d?", r.IntN(22)), r.IntN(2) == 0)
		}
		b = b.reopen()
		s := b.Snapshot()
		if len(leaves(s.Tree)) != 21 || b.Stats().Animals != 21 || len(s.Lessons) != 20 || len(s.Removals) > 0 {
			t.Fatalf("seed %d: %+v", seed, s)
		}
		for _, l := range leaves(s.Tree) {
			for _, a := range l.path {
				if b.Ruled(l.animal, a.Question, a.Reply == kb.No) {
					t.Errorf("seed %d: %s stands under %v", seed, l.animal, a)
				}
			}
		}
	}
}

func TestARemovalExpires(t *testing.T) {
	b := openWith(t, kb.Snapshot{Tree: tree("Purrs?", "cat", "dog")})
	must(t, b.RemoveAnimal(t.Context(), "cat"))
	s := b.Snapshot()
	s.Removals[0].At = time.Now().AddDate(0, 0, -31)
	if _, err := openWith(t, s).reopen().Restore(t.Context(), "cat"); !errors.Is(err, kb.ErrUnknown) {
		t.Errorf("got %v", err)
	}
}
