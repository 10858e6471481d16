package starter

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"sshgames/kb"
)

// honestScore has a truthful player try each animal, and records nothing.
func (w world) honestScore(base *kb.Base, animals []animal) (s score) {
	for _, a := range animals {
		s.add(play(base, a.Name, w.orNo(w.truthful(a))))
	}
	return s
}

// orNo says no to every question that the starter does not have.
func (w world) orNo(reply func(string) kb.Reply) func(string) kb.Reply {
	return func(question string) kb.Reply {
		if _, known := w.questionAt[question]; !known {
			return kb.No
		}
		return reply(question)
	}
}

func (w world) popular(least int) []animal {
	return slices.DeleteFunc(slices.Clone(w.animals), func(a animal) bool { return a.Popularity < least })
}

func (w world) honest(animal, question string) kb.Reply {
	return kb.ReplyOf(shareOfYes(w.fact(animal, question)) > 0.5)
}

func TestLiarCostsHonestPlayersLittleAndIsUndone(t *testing.T) {
	if testing.Short() {
		t.Skip("it is long, and runs on one goroutine")
	}
	t.Parallel()
	w := newWorld(t)
	animals := slices.DeleteFunc(w.popular(4), func(a animal) bool { return a.KindOf != "" })[:103]
	liars := map[string]player{
		"turns each answer round": func(a, q string) kb.Reply { return kb.ReplyOf(w.honest(a, q) == kb.No) },
		"answers at random":       func(a, q string) kb.Reply { return kb.Reply(fixed(a, q).IntN(2)) },
	}
	for seed := range 3 {
		liars[fmt.Sprint("thinks of another animal ", seed)] = func(a, q string) kb.Reply {
			return w.honest(animals[fixed(a, fmt.Sprint(seed)).IntN(len(animals))].Name, q)
		}
	}
	for name, liar := range liars {
		t.Run(name, func(t *testing.T) {
			// A young tree: from one animal, each of the others is taught once.
			base := openSeed(t, func() (kb.Snapshot, error) {
				return kb.Snapshot{Tree: []kb.Step{{Animal: animals[0].Name}}}, nil
			})
			for i, a := range animals {
				w.round(base, fmt.Sprint("teacher ", i), w.honest, a.Name)
			}
			scoreNow := func() (s score) {
				for _, a := range animals {
					s.add(play(base, a.Name, func(q string) kb.Reply { return w.honest(a.Name, q) }))
				}
				return s
			}
			before, evidence := scoreNow(), base.Snapshot().Evidence
			for _, a := range slices.Repeat(animals, 3) {
				w.round(base, "liar", liar, a.Name)
			}
			after := scoreNow()
			t.Logf("%.0f of %.0f won before, and %.0f after", before.won, before.games, after.won)
			if before.won < 0.97*before.games || after.won < before.won-0.05*before.games {
				t.Error("honest players lose too much")
			}
			_, err := base.Undo(t.Context(), kb.Culprit{TeacherID: "liar"})
			if err != nil || !slices.Equal(base.Snapshot().Evidence, evidence) {
				t.Errorf("undo left some of the liar's answers: %v", err)
			}
		})
	}
}

// teachJunk teaches 250 animals that answer as the victim does, but for a question each.
func (w world) teachJunk(t *testing.T, base *kb.Base, victim string) {
	rng := rand.New(rand.NewPCG(1, 1))
	g := play(base, "", func(q string) kb.Reply { return w.honest(victim, q) })
	for i := range 250 {
		l := kb.Lesson{Animal: fmt.Sprint("junk ", i), Rival: victim, Question: fmt.Sprintf("Is it junk %d?", rng.Int()), Yes: true, Anywhere: true}
		vandal := signed{base, "vandal"}
		_, err := vandal.Teach(l, g.trail.Answers)
		must(t, err)
		vandal.Record(kb.Outcome{Animal: l.Animal, Answers: append(g.trail.Answers, kb.Answer{Question: l.Question, Reply: kb.Yes})})
	}
}

func TestUntriedAnimalsDoNotLengthenTheGameForWellKnownOnes(t *testing.T) {
	if testing.Short() {
		t.Skip("it is long, and runs on one goroutine")
	}
	t.Parallel()
	w := newWorld(t)
	dog := w.animals[w.animalAt["dog"]:][:1]
	for name, base := range map[string]*kb.Base{"the starter": open(t, w.facts), "one dog": openSeed(t, nil)} {
		all := dog
		if name == "the starter" {
			all = w.popular(kb.MaxPopularity)
		}
		dogBefore, allBefore := w.honestScore(base, dog), w.honestScore(base, all)
		w.teachJunk(t, base, "dog")
		if name == "the starter" {
			// After no to the dog, its 250 copies must not crowd out its breeds.
			beagle := w.truthful(w.animals[w.animalAt["beagle"]])
			afterDog := play(base, "dog", w.truthful(dog[0])).trail
			afterDog.Answers, afterDog.Missed = afterDog.Answers[:4], []string{"dog"}
			if g := playOn(base, afterDog, "beagle", w.orNo(beagle)); !g.won || len(g.trail.Answers) > 20 {
				t.Errorf("%+v", g.trail)
			}
		}
		dogAfter, allAfter := w.honestScore(base, dog), w.honestScore(base, all)
		if dogAfter.first != 1 || dogAfter.questions > dogBefore.questions || allAfter.won < allBefore.won || allAfter.questions > 1.02*allBefore.questions {
			t.Errorf("%s: the dog went from %+v to %+v, and all from %+v to %+v", name, dogBefore, dogAfter, allBefore, allAfter)
		}
	}
}

func TestALoneNewAnimalIsAskedAboutBeforeTheFirstGuess(t *testing.T) {
	t.Parallel()
	const mark = "Does it wear a saddle of gold?"
	w := newWorld(t)
	base, horse := open(t, w.facts), w.orNo(w.truthful(w.animals[w.animalAt["horse"]]))
	answers := play(base, "horse", horse).trail.Answers
	teacher := signed{base, "teacher"}
	_, err := teacher.Teach(kb.Lesson{Animal: "sunsteed", Rival: "horse", Question: mark, Yes: true, Anywhere: true}, answers)
	must(t, err)
	teacher.Record(kb.Outcome{Animal: "sunsteed", Answers: append(answers, kb.Answer{Question: mark, Reply: kb.Yes})})
	for name, reply := range map[string]func(string) kb.Reply{"horse": horse, "sunsteed": func(q string) kb.Reply {
		if q == mark {
			return kb.Yes
		}
		return horse(q)
	}} {
		if g := play(base, name, reply); !g.won || len(g.trail.Missed) > 0 {
			t.Errorf("%s: %+v", name, g.trail)
		}
	}
}
