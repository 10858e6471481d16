package animal_test

import (
	"fmt"
	"strings"
	"testing"

	"sshgames/engine/animal"
	"sshgames/kb"
)

// Scripted knowledge asks and guesses as it is told, so that a test of the dialogue
// does not depend on how the guesser is tuned.
type scripted struct {
	knowledge
	questions, guesses []string
	lacking            kb.Step // for every lesson
	gap                string  // for every lesson
	confused, lying    bool    // for every known animal
	refusal            error   // of every lesson
}

func (s *scripted) Next(trail kb.Trail, guesses int) kb.Step {
	switch {
	case guesses == 1:
		return s.knowledge.Next(trail, 1)
	case len(trail.Answers) < len(s.questions):
		return kb.Step{Question: s.questions[len(trail.Answers)]}
	case len(trail.Missed) < min(trail.Guesses(guesses), len(s.guesses)):
		return kb.Step{Animal: s.guesses[len(trail.Missed)]}
	}
	return kb.Step{}
}

func (s *scripted) Unsettled([]kb.Answer) kb.Step { return s.lacking }

func (s *scripted) Gap([]kb.Answer) string { return s.gap }

func (s *scripted) Confuses(name, other string) bool        { return s.confused && name != other }
func (s *scripted) BelievesPlayer(string, []kb.Answer) bool { return !s.lying }

func (s *scripted) Teach(l kb.Lesson, answers []kb.Answer) (kb.Lesson, error) {
	if s.refusal != nil {
		return l, s.refusal
	}
	return s.knowledge.Teach(l, answers)
}

const (
	pet   = "Do people keep it as a pet?"
	barks = "Does it bark?"
	hops  = "Does it hop?"
	odd   = "What a long tail it has?" // a wording that would be refused today
)

// pets has enough animals for three guesses. It asks three questions, and guesses
// the rabbit, the dog, the wolf and, if it is given another guess, the beagle.
func pets(t *testing.T) *scripted {
	t.Helper()
	seed := kb.Snapshot{
		Tree: []kb.Step{
			{Question: pet}, {Question: barks}, {Question: odd}, dog, {Animal: "beagle"},
			{Question: hops}, {Animal: "rabbit"}, {Animal: "hamster"},
		},
		Animals:    []kb.Animal{{Name: "beagle", KindOf: "dog"}},
		OtherNames: []kb.OtherName{{Name: "bunny", Animal: "rabbit"}},
	}
	for i := range 12 {
		seed.Tree = append(seed.Tree, kb.Step{Question: fmt.Sprintf("Is it %d?", i)}, kb.Step{Animal: fmt.Sprint("beast ", i)})
	}
	seed.Tree = append(seed.Tree, kb.Step{Animal: "wolf"})
	for name, facts := range map[string][3]kb.Fact{
		"dog":    {kb.Surely, kb.Surely, kb.SurelyNot},
		"rabbit": {kb.Mostly, kb.SurelyNot, kb.Surely},
		"wolf":   {kb.SurelyNot, kb.MostlyNot, kb.SurelyNot},
	} {
		for i, question := range []string{pet, barks, hops} {
			yes, no := facts[i].Votes()
			seed.Evidence = append(seed.Evidence, kb.Evidence{Animal: name, Question: question, Yes: yes, No: no, Fact: facts[i]})
		}
	}
	return &scripted{
		knowledge: openSnapshot(t, seed),
		questions: []string{pet, barks, hops},
		guesses:   []string{"rabbit", "dog", "wolf", "beagle"},
	}
}

// noted checks that the notes hold these texts, in this order.
func noted(t *testing.T, g *animal.Game, texts ...string) {
	t.Helper()
	rest := strings.Join(g.Notes(), "\n")
	for _, want := range texts {
		var found bool
		if _, rest, found = strings.Cut(rest, want); !found {
			t.Fatalf("the notes lack %q: %q", want, g.Notes())
		}
	}
}
