package riddlematch_test

import (
	"os"
	"slices"
	"testing"

	"sshgames/internal/live/lobby"
	"sshgames/internal/live/riddlematch"
	"sshgames/internal/rules/riddle"
)

func TestASnapshotOfVersion1PlaysOn(t *testing.T) {
	data, err := os.ReadFile("testdata/snapshot-1.json")
	if err != nil {
		t.Fatal(err)
	}
	m, err := riddlematch.Config{}.Restore(lobby.Snapshot{Kind: riddlematch.Kind, Version: 1, Data: data}, lobby.Listed)
	if err != nil {
		t.Fatal(err)
	}
	m.Leave("c")
	asked, err := m.Apply("b", riddlematch.Ask{Question: "Does it howl?"})
	if err != nil || !slices.Equal(asked.News, []string{"2. bob: Does it howl? Yes."}) {
		t.Fatalf("asking: %+v, %v", asked, err)
	}
	won, err := m.Apply("a", riddlematch.Guess{Guess: riddle.Guess{Typed: "wolves"}})
	if err != nil || won.Result == nil || len(won.Result.Scores) != 3 {
		t.Fatalf("guessing: %+v, %v", won, err)
	}
	winner, loser, leaver := won.Result.Scores[0], won.Result.Scores[1], won.Result.Scores[2]
	if !winner.Won || winner.Points != 3 || winner.Animal != "wolf" || loser.Place != 2 || loser.Animal != "" || !loser.Ranked || leaver.Ranked {
		t.Errorf("the scores are %+v", won.Result.Scores)
	}
}
