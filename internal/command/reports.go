package command

import (
	"fmt"

	"sshgames/internal/arcade"
	"sshgames/kb"
)

func stats(v *arcade.Visit) (kb.Stats, error) { return v.Animals.Stats(), nil }

func printStats(_ *arcade.Visit, s kb.Stats) string {
	return fmt.Sprintf("Animals:    %d\nQuestions:  %d\nDepth:      %d (mean %.1f)\nGames:      %d\nWon:        %d (%.0f%%)\n",
		s.Animals, s.Questions, s.Depth, s.MeanDepth, s.Games, s.Won, 100*s.ShareWon)
}
