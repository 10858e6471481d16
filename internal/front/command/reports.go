package command

import (
	"fmt"
	"strings"

	"sshgames/internal/arcade"
	"sshgames/kb"
)

func stats(v *arcade.Visit) (kb.Stats, error) { return v.Animals.Stats(), nil }

func printStats(_ *arcade.Visit, s kb.Stats) string {
	return fmt.Sprintf("Animals:    %d\nQuestions:  %d\nDepth:      %d (mean %.1f)\nGames:      %d\nWon:        %d (%.0f%%)\n",
		s.Animals, s.Questions, s.Depth, s.MeanDepth, s.Games, s.Won, 100*s.ShareWon)
}

func top(v *arcade.Visit) (arcade.Top, error) { return v.Top() }

func printTop(_ *arcade.Visit, t arcade.Top) string {
	var out strings.Builder
	for i, boards := range []arcade.Boards{t.Week, t.AllTime} {
		for _, board := range boards.Titled() {
			fmt.Fprintf(&out, "%s, %s:\n", board.Title, [...]string{"this week", "all time"}[i])
			for place, rank := range board.Ranks {
				fmt.Fprintf(&out, "%3d. %-16s %5d\n", place+1, rank.Name, rank.Value)
			}
			if len(board.Ranks) == 0 {
				out.WriteString("  Nobody yet.\n")
			}
		}
	}
	return out.String()
}

type identity struct {
	Name        string `json:"name"`
	Guest       bool   `json:"guest"`
	Fingerprint string `json:"fingerprint,omitempty"`
	Taught      int    `json:"taught"`
	Guessed     int    `json:"guessed"`
}

func whoami(v *arcade.Visit) (identity, error) {
	p := v.Player()
	credit := v.Animals.Credit(p.ID)
	return identity{p.Name, p.Guest, v.Fingerprint, credit.Animals, credit.Guessed}, nil
}

func printIdentity(v *arcade.Visit, id identity) string {
	lines := []string{id.Name}
	if id.Fingerprint != "" {
		lines = append(lines, "Key: "+id.Fingerprint)
	}
	if greeting := v.Greeting(); greeting != "" {
		lines = append(lines, greeting)
	}
	return strings.Join(lines, "\n") + "\n"
}
