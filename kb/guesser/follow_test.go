package guesser_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"sshgames/kb/edit"
	"sshgames/kb/guesser"
	"sshgames/kb/knowledge"
	"sshgames/kb/teach"
	"sshgames/kb/terms"
	"sshgames/kb/trust"
)

// A world is knowledge with its model, and no file.
type world struct {
	edit.Editor
	t *testing.T
}

func newWorld(t *testing.T) world {
	t.Helper()
	k, err := knowledge.Build(terms.Snapshot{Tree: []terms.Step{{Animal: "dog"}}})
	if err != nil {
		t.Fatal(err)
	}
	k.Unsaved = knowledge.NewUnsaved()
	return world{edit.Editor{Knowledge: k, Model: guesser.New(k)}, t}
}

// teach teaches a new animal, which has a mark that its rival lacks, and returns that answer.
func (w world) teach(rival *knowledge.Animal, answers []terms.Answer) terms.Answer {
	w.t.Helper()
	n := len(w.Animals)
	l := terms.Lesson{Animal: fmt.Sprint("beast ", n), Rival: rival.Name, Question: fmt.Sprintf("Has it mark %d?", n), Yes: true, Anywhere: true}
	p, err := teach.Plan(w.Knowledge, w.Model, l, answers)
	if err != nil {
		w.t.Fatal(err)
	}
	w.Learn(p)
	w.Model.Learn(p)
	return terms.Answer{Question: l.Question, Reply: terms.Yes}
}

func TestTheModelFollowsEveryChange(t *testing.T) {
	w, rng := newWorld(t), rand.New(rand.NewPCG(1, 1))
	judge := trust.NewJudge(w.Knowledge, w.Model)
	for range 1000 {
		a := w.Animals[rng.IntN(len(w.Animals))]
		var answers []terms.Answer
		for _, q := range w.Questions[:min(len(w.Questions), 12)] {
			answers = append(answers, terms.Answer{Question: q.Text, Reply: terms.ReplyOf((a.Index>>(q.Index%6))&1 == 0)})
		}
		// An edit that is refused must leave the model right too.
		switch n := rng.IntN(20); {
		case n < 6 && !a.Removed:
			w.teach(a, answers)
		case n == 6:
			_ = w.RemoveAnimal(a.Name)
			w.Model.AfterEdit()
		case n == 7:
			_ = w.MergeAnimals(a.Name, w.Animals[a.Index/2].Name)
			w.Model.AfterEdit()
		case judge.Record(terms.Outcome{Won: true, Animal: w.Animals[a.Index/8].Name, Answers: answers}) != nil:
			w.Model.AfterGames(1)
		}
		// A first question may outlast some games and lessons, but no edit.
		got := w.Model.Next(terms.Trail{}, 3)
		if want, mayLag := w.Model.Afresh(); got != want && (!mayLag || got.Animal != "") {
			t.Fatalf("the first move is %v, want %v", got, want)
		}
		w.Model.CheckColumns(t)
	}
}

func TestAnAnimalThatLosesANeighbourFindsAnother(t *testing.T) {
	w := newWorld(t)
	var answers []terms.Answer
	for i := range 24 {
		answers = append(answers, w.teach(w.Animals[i], answers))
	}
	a := w.Animals[len(w.Animals)-1]
	before := w.Model.Neighbours(a)
	if err := w.RemoveAnimal(before[0].Name); err != nil {
		t.Fatal(err)
	}
	w.Model.Played(a)
	if after := w.Model.Neighbours(a); slices.Contains(after, before[0]) || len(after) != len(before) {
		t.Errorf("%s has %d neighbours: want %d, and not %s", a.Name, len(after), len(before), before[0].Name)
	}
}
