package animal_test

import (
	"slices"
	"strings"
	"testing"

	"sshgames/engine/animal"
	"sshgames/kb"
)

func TestRivalIsAGuess(t *testing.T) {
	for moves, rival := range map[string]string{
		"y|n|n|n|n|n":   "rabbit", // the first guess, since the hamster at the leaf was none
		"y|n|n|n|c|n|n": "dog",
		"y|n|n|n|c|c|n": "wolf",
		"y|n|y|n|c|n|n": "rabbit", // the leaf, although the dog was close
	} {
		g := animal.New(pets(t), 3)
		play(t, g, moves+"|unicorn", "between a unicorn and a "+rival+":")
		play(t, g, "Has it a horn|y|save", "play again")
		noted(t, g, "Now I can tell a unicorn from a "+rival)
	}
}

func TestRivalIsTheLeafIfNoAnswerTellsThemApart(t *testing.T) {
	k := pets(t)
	k.lacking = kb.Step{Animal: "hamster"}
	g := animal.New(k, 3)
	play(t, g, "y|n|n|n|n|n|gerbil", "between a gerbil and a hamster")
	play(t, g, "not sure", "learn this")
	noted(t, g, "for a rabbit it is yes")
	play(t, g, "back|Has it a long tail|y|save", "play again")
	noted(t, g, "Now I can tell a gerbil from a hamster")
}

func TestTeacherWhoIsSureOfNothingIsLetGo(t *testing.T) {
	for name, moves := range map[string]string{
		"unicorn":  "Is it kept as a pet|n|?|Is it kept as a pet|n|?",
		"hamsterr": "?|Is it kept as a pet|?|?|Is it magical|?",
	} {
		k := pets(t)
		g := animal.New(k, 3)
		play(t, g, "?|?|?|n|n|n|"+name+"|"+moves, "play again")
		noted(t, g, "learned nothing")
		if _, learned := k.Find(name); learned {
			t.Errorf("learned the %s from no answer", name)
		}
	}
}

func TestNotSureOfTheAnswerBringsOneMoreQuestion(t *testing.T) {
	g := animal.New(pets(t), 3)
	play(t, g, "?|?|?|n|n|n|unicorn|Has it a horn|?", "between a unicorn and a rabbit")
	play(t, g, "Is it magical|?", "play again")
	noted(t, g, "learned nothing")

	k := pets(t)
	g = animal.New(k, 3)
	play(t, g, "?|?|?|n|n|n|unicorn|Has it a horn|?|Is it magical|p|save", "play again")
	if l := k.Lessons(1)[0]; l.Question != "Is it magical?" || !l.Yes {
		t.Errorf("%+v", l)
	}
}

func TestTeacherWithNoQuestionTeachesByAnAnswer(t *testing.T) {
	k := pets(t)
	g := animal.New(k, 3)
	play(t, g, "n|n|n|n|n|n|gerbil|not sure", "learn this")
	noted(t, g, `You said no to "Does it hop?", and for a rabbit it is yes.`)
	play(t, g, "save", "play again")
	if l := k.Lessons(1)[0]; l.Animal != "gerbil" || l.Rival != "rabbit" || l.Question != hops || l.Yes {
		t.Errorf("%+v", l)
	}

	// A weak answer is too little to go by.
	g = animal.New(k, 3)
	play(t, g, "y|n|u|n|n|n|ferret|probably not", "play again")
	noted(t, g, "learned nothing", "You stumped me")

	g = animal.New(k, 3)
	play(t, g, "y|n|n|n|n|n|Not sure.", "play again")
	if s := k.Stats(); s.Games != 3 || len(k.Lessons(9)) != 1 {
		t.Errorf("%+v, lessons %+v", s, k.Lessons(9))
	}
}

func TestRefusedLessonIsTriedOnceMore(t *testing.T) {
	for _, refusal := range []error{kb.ErrMoved, kb.ErrAsked} {
		k := pets(t)
		k.refusal = refusal
		g := animal.New(k, 3)
		play(t, g, "y|n|n|n|n|n|gerbil|Does it dig|y|save", "between a gerbil and a rabbit")
		play(t, g, "Does it burrow|y|save", "play again")
		noted(t, g, "could not fit", "learned nothing")

		// A teacher who has no question is not asked for another.
		play(t, animal.New(k, 3), "y|n|n|n|n|n|gerbil|not sure|save", "play again")
	}
}

func TestKnownAnimalBringsALessonOnlyIfConfusedAndBelieved(t *testing.T) {
	k := pets(t)
	play(t, animal.New(k, 3), "y|n|n|n|n|n|hamster", "play again")
	k.confused = true
	play(t, animal.New(k, 3), "y|n|n|n|n|n|hamster", "between a hamster and a rabbit")
	k.lying = true
	play(t, animal.New(k, 3), "y|n|n|n|n|n|hamster", "play again")
}

func TestNamesAreRelatedToTheGuesses(t *testing.T) {
	k := pets(t)
	for name, want := range map[string]string{
		"Hamsters": "I know the hamster, ",
		"beagle":   "I know the beagle, a kind of dog, ",
		"bunny":    `I know the rabbit ("bunny" is another name for it), and I did guess it.`,
		"wolves":   "I know the wolf, and I did guess it.",
	} {
		k.confused = strings.Contains(want, "did guess") // and still there is no lesson
		g := animal.New(k, 3)
		play(t, g, "y|y|n|n|n|n|"+name, "play again")
		noted(t, g, want)
		if stumped := strings.Contains(strings.Join(g.Notes(), " "), "stumped"); stumped == k.confused {
			t.Errorf("%s: %q", name, g.Notes())
		}
	}

	g := animal.New(k, 3)
	play(t, g, "y|y|n|n|c|n|n", "What is your animal?")
	for typed, reason := range map[string]string{"Rabbit": "you said no", "dog": "you said close", "close": "an answer", "Probably not.": "an answer"} {
		if err := g.Type(typed); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("%q: %v", typed, err)
		}
	}
}

func TestNewKindIsSaidToBeOne(t *testing.T) {
	g := animal.New(pets(t), 3)
	play(t, g, "y|y|n|n|n|n|sled dog|Does it pull a sled|y|save", "play again")
	noted(t, g, "Thank you!", "a kind of dog")
}

func TestQuestionsAreKeptClean(t *testing.T) {
	k := pets(t)
	g := animal.New(k, 3)
	play(t, g, "?|?|y|n|n|n|unicorn", "between")
	for typed, reason := range map[string]string{"What colour is it?": "cannot answer", "it has a horn": "statement", "p": "whole question"} {
		if err := g.Type(typed); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("%q: %v", typed, err)
		}
	}
	if got := g.Suggestions("pet", 3); !slices.Equal(got, []string{pet}) {
		t.Errorf("suggested %q", got)
	}
	for _, accepted := range []string{odd, strings.ToUpper(pet), "У него есть рог"} {
		play(t, g, accepted, "What would the answer be")
		g.Back()
	}
	play(t, g, "Is it kept as a pet", `Did you mean "`+pet+`"?`)
	play(t, g, "y|n|save", "play again")
	if l := k.Lessons(1)[0]; l.Question != pet || l.NewQuestion {
		t.Errorf("%+v", l)
	}
}

func TestQuestionThatWouldBeRefusedIsNotOffered(t *testing.T) {
	g := animal.New(pets(t), 3)
	play(t, g, "y|n|y|n|n|n|gerbil", "between a gerbil and a rabbit")
	if got := g.Suggestions("pet", 3); len(got) > 0 {
		t.Errorf("suggested %q, which leads to both", got)
	}
	play(t, g, "Is it kept as a pet", "What would the answer be")
}

func TestWalkDoesNotAskAgainWhatTheTeacherWasNotSureOf(t *testing.T) {
	k := open(t, tallOnes...)
	ostrich, emu := animal.New(k, 1), animal.New(k, 1)
	play(t, ostrich, "?|n|ostrich", "between an ostrich and a dog")
	if err := ostrich.Type("Is it tall?"); err == nil {
		t.Error("took a question that is on the path")
	}
	play(t, emu, "?|n|emu|Is it Australian|y", "learn this")
	play(t, ostrich, "Is it African|y|save", "play again")
	play(t, emu, "save", "About an emu: Is it African?")
	play(t, emu, "?|save", "play again")

	play(t, animal.New(k, 1), "?|y", "an ostrich?")
	play(t, animal.New(k, 1), "?|n|y", "an emu?")
	play(t, animal.New(k, 1), "?|n|n", "a dog?")
}

func TestSparePromptsAskMoreAboutANewAnimal(t *testing.T) {
	k := pets(t)
	k.gap = odd
	g := animal.New(k, 3)
	play(t, g, "?|?|y|n|n|n|unicorn", "About a unicorn: "+odd)
	play(t, g, "?|?|y", "between a unicorn")
	play(t, g, "Is it kept as a pet", "Did you mean")
	play(t, g, "y|n|save", "play again")
	if !slices.Contains(k.Snapshot().Evidence, kb.Evidence{Animal: "unicorn", Question: odd, Yes: 1}) {
		t.Error("the answer is no evidence")
	}
}
