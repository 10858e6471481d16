package kb_test

import (
	"maps"
	"slices"
	"testing"

	"sshgames/kb"
)

func TestWhoIsWellKnown(t *testing.T) {
	b, _ := openStarter(t)
	must(t, b.teach("snark", "Is it a boojum?"))
	var answers []kb.Answer
	for _, question := range []string{"Can it fly?", "Does it bark?", "Is it a bird?", "Is it a fish?"} {
		answers = append(answers, kb.Answer{Question: question, Reply: kb.No})
	}
	for range 20 {
		b.Record(kb.Outcome{Animal: "snark", Answers: answers, Owner: kb.Owner{ID: "t"}})
	}
	known := b.WellKnown()
	for name, want := range map[string]bool{"zebra": true, "dog": true, "Tyrannosaurus": true, "beagle": false, "bird": false, "snark": false} {
		if slices.Contains(known, name) != want {
			t.Errorf("%s is well known: %v", name, !want)
		}
	}
	for _, player := range "abcdefgh" {
		b.Record(kb.Outcome{Animal: "snark", Answers: answers, Owner: kb.Owner{ID: string(player)}})
	}
	if !slices.Contains(b.WellKnown(), "snark") {
		t.Error("eight players do not make an animal well known")
	}
	// One lesson is too little, and a look-alike's facts are not its own.
	snark, _ := b.Portray("snarks")
	if len(snark.Facts) != len(answers) || snark.Facts["Can it fly?"] != kb.SurelyNot {
		t.Errorf("the snark's facts are %v", slices.Collect(maps.Keys(snark.Facts)))
	}
}

func TestIdeasNarrowDownEveryWellKnownAnimal(t *testing.T) {
	const mostQuestions = 15
	b, _ := openStarter(t)
	known, glossary := b.WellKnown(), b.Glossary()
	for i := 0; i < len(known); i += 10 {
		secret, _ := b.Portray(known[i])
		var clues []kb.Clue
		for range mostQuestions {
			question := b.Ideas(glossary, clues, 1)[0]
			if slices.ContainsFunc(clues, func(c kb.Clue) bool { return c.Question == question }) {
				t.Fatalf("%q is offered again", question)
			}
			clues = append(clues, kb.Clue{Question: question, Fact: secret.Facts[question]})
		}
		left := b.Narrow(clues)
		if n := left[mostQuestions]; left[0] != len(known) || n < 1 || n > 2 {
			t.Errorf("for the %s, there are left %v", secret.Name, left)
		}
	}
}
