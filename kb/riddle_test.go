package kb_test

import (
	"slices"
	"testing"

	"sshgames/kb"
	"sshgames/kb/lore"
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
	for name, want := range map[string]bool{"zebra": true, "dog": true, "Tyrannosaurus": true, "basenji": false, "bird": false, "snark": false} {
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
	if len(snark.No) != len(answers) || len(snark.Yes) > 0 || snark.Ask("does it fly").Answer != lore.No {
		t.Errorf("the snark is %+v", snark)
	}
}

func TestIdeasNarrowDownWellKnownAnimals(t *testing.T) {
	if testing.Short() {
		t.Skip("it is long, and runs on one goroutine")
	}
	const mostQuestions = 15
	b, _ := openStarter(t)
	known := b.WellKnown()
	for i := 0; i < len(known); i += 40 {
		secret, _ := b.Portray(known[i])
		var clues []kb.Clue
		for range mostQuestions {
			for _, question := range b.Ideas(clues, mostQuestions) {
				if !slices.ContainsFunc(clues, func(c kb.Clue) bool { return c.Question == question }) {
					clues = append(clues, kb.Clue{Question: question, Answer: secret.Ask(question).Answer})
					break
				}
			}
		}
		if left := b.Narrow(clues); left[0] != len(known) || left[len(clues)] > 3 {
			t.Errorf("for the %s, there are left %v", secret.Name, left)
		}
	}
}

func TestPortraitsAndCluesFollowARewording(t *testing.T) {
	const before, after = "Can it fly?", "Does it commute by air?"
	b, _ := openStarter(t)
	if bat, _ := b.Portray("bat"); !bat.Settles(before) || bat.Settles(after) {
		t.Fatal("the bat is not as it was built in")
	}
	must(t, b.RewordQuestion(t.Context(), before, after))
	if bat, _ := b.Portray("bat"); bat.Settles(before) || bat.Ask("do they commute by air").Answer != lore.Yes {
		t.Error("the bat's answer did not follow its question")
	}
	if left := b.Narrow([]kb.Clue{{Question: "Do they commute by air?", Answer: lore.Yes}}); left[1] > left[0]/2 {
		t.Errorf("the clue leaves %v", left)
	}
}
