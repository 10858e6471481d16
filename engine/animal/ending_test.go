package animal_test

import (
	"slices"
	"testing"

	"sshgames/engine/animal"
	"sshgames/kb"
)

func TestCloseEarnsAGuessExceptOnAWalk(t *testing.T) {
	g := animal.New(pets(t), 3)
	if g.Answer(kb.Close) {
		t.Error("a question cannot be close")
	}
	play(t, g, "p|y|u|n", "a dog?")
	if g.Answer(kb.Probably) {
		t.Error("a guess cannot be probably right")
	}
	play(t, g, "c|n", "a beagle?")
	if trail := g.Trail(); g.Guesses() != 4 || !slices.Equal(trail.Close, []string{"dog"}) || len(trail.Missed) != 3 {
		t.Errorf("%d guesses, %+v", g.Guesses(), trail)
	}

	g = animal.New(open(t, dog), 3)
	play(t, g, "c", "What is your animal?")
	if g.Guesses() != 1 || len(g.Trail().Close) > 0 {
		t.Errorf("%d guesses, %+v", g.Guesses(), g.Trail())
	}
}

func TestEndingTellsPlayersFromFacts(t *testing.T) {
	k := pets(t)
	g := animal.New(k, 3)
	play(t, g, "n|n|u|y", "play again")
	noted(t, g, "smart", "in 3 questions and 1 guess.", "first to choose the rabbit", "my notes differ",
		`"Does it hop?" You said probably not; my notes say yes.`, pet)

	for range 3 {
		play(t, animal.New(k, 3), "y|y|n|n|y", "play again")
	}
	g = animal.New(k, 3)
	play(t, g, "y|y|y|n|y", "play again")
	noted(t, g, "3 questions and 2 guesses", "chosen in 3 other games", "others answered differently",
		`"Does it hop?" You said yes; 100% say no.`)
}

func TestLossCountsOnceAndAtOnce(t *testing.T) {
	k := open(t, dog)
	g := animal.New(k, 1)
	counted := func(games, won int) {
		t.Helper()
		if s := k.Stats(); s.Games != games || s.Won != won {
			t.Fatalf("won %d of %d, want %d of %d", s.Won, s.Games, won, games)
		}
	}
	play(t, g, "n", "What is your animal?")
	counted(1, 0)
	play(t, g, "back|n|back|y", "play again")
	counted(1, 1)
	play(t, animal.New(k, 1), "n|cat|Does it purr|y|save", "play again")
	counted(2, 1)
}
