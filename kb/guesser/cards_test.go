package guesser_test

import (
	"testing"

	"sshgames/internal/text"
	"sshgames/kb/teach"
	"sshgames/kb/terms"
)

func TestACardFillsInWhatNobodySaidOfATaughtAnimal(t *testing.T) {
	const feathers, scales = "Does it have feathers?", "Does it have scales?"
	for _, c := range []struct {
		name, subject string
		guesses       int
		filled        bool
	}{
		{"crocodile", "", 3, true},
		{"Zanzibar crocodile", "", 3, true},
		{"snark", "", 3, false},
		{"crocodile", "", 1, false},
		{"crocodile", "toy", 3, false},
	} {
		w := newWorld(t)
		w.Subject = text.Subject{Noun: c.subject}
		w.Model.Next(terms.Trail{}, c.guesses)
		for _, l := range []terms.Lesson{
			{Animal: "boojum", Question: feathers},
			{Animal: "jubjub", Question: scales},
			{Animal: c.name, Question: "Has it a mark?"},
		} {
			l.Rival, l.Yes, l.Anywhere = "dog", true, true
			p, err := teach.Plan(w.Knowledge, w.Model, l, nil)
			if err != nil {
				t.Fatal(err)
			}
			w.Learn(p)
			w.Model.Learn(p)
		}
		a := w.Find(c.name)
		no, _ := w.Model.Chance(a, w.Question(feathers))
		yes, own := w.Model.Chance(a, w.Question(scales))
		if filled := no > 0 && no < 0.2 && yes > 0.7; filled != c.filled || own {
			t.Errorf("%+v: feathers have a chance of %.2f and scales of %.2f; taken for evidence: %v", c, no, yes, own)
		}
		w.Model.CheckColumns(t)
	}
}
