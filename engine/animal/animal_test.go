package animal_test

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"sshgames/engine/animal"
	"sshgames/kb"
)

// knowledge is a real knowledge base, with a switch for the right to teach.
type knowledge struct {
	*kb.Base
	forbidden error
}

func (k knowledge) MayTeach() error { return k.forbidden }
func (knowledge) Vet(string) error  { return nil }

func (k knowledge) BelievesPlayer(name string, answers []kb.Answer) bool {
	return k.Believes(name, answers, kb.Owner{})
}

func (k knowledge) Teach(l kb.Lesson, answers []kb.Answer) (kb.Lesson, error) {
	return k.Base.Teach(context.Background(), l, answers)
}

func open(t *testing.T, tree ...kb.Step) knowledge {
	t.Helper()
	return openSnapshot(t, kb.Snapshot{Tree: tree})
}

func openSnapshot(t *testing.T, seed kb.Snapshot) knowledge {
	t.Helper()
	base, err := kb.Open(filepath.Join(t.TempDir(), "animal.db"), kb.Options{
		Log:  slog.New(slog.DiscardHandler),
		Seed: func() (kb.Snapshot, error) { return seed, nil },
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = base.Close() })
	return knowledge{Base: base}
}

var (
	dog      = kb.Step{Animal: "dog"}
	tallOnes = []kb.Step{{Question: "Is it tall?"}, {Animal: "giraffe"}, dog}
)

// play makes moves, and then checks the prompt.
func play(t *testing.T, g *animal.Game, moves, wantPrompt string) {
	t.Helper()
	for move := range strings.SplitSeq(moves, "|") {
		var err error
		accepted := true
		switch move {
		case "y", "n", "?", "p", "u", "c":
			r, _ := animal.ParseReply(move)
			accepted = g.Answer(r)
		case "back":
			accepted = g.Back()
		case "save":
			err = g.Save()
		default:
			err = g.Type(move)
		}
		if err != nil || !accepted {
			t.Fatalf("%q at %q: accepted %v, error %v", move, g.Prompt(), accepted, err)
		}
	}
	if !strings.Contains(g.Prompt(), wantPrompt) {
		t.Fatalf("after %s the prompt is %q, want %q", moves, g.Prompt(), wantPrompt)
	}
}

func TestLaterTeacherIsAskedWhatAppearedMeanwhile(t *testing.T) {
	k := open(t, dog)
	cat, wolf, lion, tiger, twin := animal.New(k, 3), animal.New(k, 3), animal.New(k, 3), animal.New(k, 3), animal.New(k, 3)
	play(t, cat, "n|cat|Does it purr|y", "learn this")
	play(t, wolf, "n|wolf|Is it wild|y", "learn this")
	play(t, lion, "n|lion|Has it a mane|y", "learn this")
	play(t, tiger, "n|tiger|does it purr|y", "learn this")
	play(t, twin, "n|Cat|Does it meow|y", "learn this")

	play(t, cat, "save", "play again")
	play(t, wolf, "save", "About a wolf: Does it purr?")
	play(t, wolf, "n|save", "play again")
	play(t, lion, "save|y", "between a lion and a cat")
	play(t, tiger, "save", "between a tiger and a cat")
	play(t, twin, "save", "play again")
	if s := k.Stats(); s.Leaves != 3 || s.Games != 5 || len(k.Lessons(9)) != 3 {
		t.Errorf("%+v", s)
	}
}

func TestBadTextGetsAReasonAndThePromptStands(t *testing.T) {
	g := animal.New(open(t, tallOnes...), 3)
	refuse := func(bad map[string]string) {
		t.Helper()
		for typed, reason := range bad {
			prompt := g.Prompt()
			if err := g.Type(typed); err == nil || !strings.Contains(err.Error(), reason) || g.Prompt() != prompt {
				t.Errorf("%q: %v", typed, err)
			}
		}
	}
	play(t, g, "n|n", "What is your animal?")
	refuse(map[string]string{" ": "empty", "A DOG": "just guessed", "no": "an answer", "?!": "no letters", strings.Repeat("x", 81): "too long"})
	play(t, g, "cat", "between a cat and a dog")
	refuse(map[string]string{"": "empty", "y": "whole question", "Yes?": "whole question", "is it TALL": "same answer", strings.Repeat("x", 201): "too long"})
}

func TestBackUndoesEachMoveUntilTheGameIsOver(t *testing.T) {
	g := animal.New(open(t, tallOnes...), 3)
	play(t, g, "n|n|cat|Does it purr|y|back|back|back|back|back", "Is it tall?")
	if g.Back() {
		t.Error("went back past the start")
	}
	play(t, g, "y|y", "play again")
	if g.Back() || !g.Won() {
		t.Error("a finished game changed")
	}
}

func TestKnownAnimalGainsEvidenceAndNoLeaf(t *testing.T) {
	k := open(t, tallOnes...)
	g := animal.New(k, 3)
	play(t, g, "n|n|girafe", "Did you mean giraffe?")
	play(t, g, "y", "play again")
	want := []kb.Evidence{{Animal: "giraffe", Question: "Is it tall?", No: 1}}
	if notes := strings.Join(g.Notes(), "\n"); !strings.Contains(notes, `"Is it tall?" You said no; 100% say yes.`) ||
		k.Stats().Leaves != 2 || !slices.Equal(k.Snapshot().Evidence, want) {
		t.Errorf("notes %q, knowledge %+v", notes, k.Snapshot())
	}
}

func TestSixteenAnimalsBringMoreGuesses(t *testing.T) {
	for animals, want := range map[int]int{15: 1, 16: 3} {
		var tree []kb.Step
		for i := range animals - 1 {
			tree = append(tree, kb.Step{Question: fmt.Sprintf("Is it %d?", i)}, kb.Step{Animal: fmt.Sprint("beast ", i)})
		}
		g := animal.New(open(t, append(tree, dog)...), 3)
		for g.Phase() != animal.Naming {
			g.Answer(kb.No)
		}
		if got := len(g.Trail().Missed); got != want {
			t.Errorf("%d animals: %d guesses, want %d", animals, got, want)
		}
	}
}

func TestPlayerWhoMayNotTeachIsToldBeforeWritingAQuestion(t *testing.T) {
	k := open(t, dog)
	k.forbidden = errors.New("not today")
	g := animal.New(k, 3)
	play(t, g, "n|cat", "play again")
	if !slices.Contains(g.Notes(), "Not today.") || k.Stats().Animals != 1 {
		t.Errorf("notes %q", g.Notes())
	}
}
