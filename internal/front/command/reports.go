package command

import (
	"fmt"
	"slices"

	"sshgames/internal/visit"
	"sshgames/internal/visit/identity"
	"sshgames/internal/visit/records"
	"sshgames/kb"
)

// report makes a command that prints a value as lines, or with --json as JSON.
func report[T any](get func(*visit.Visit) (T, error), lines func(*visit.Visit, T) []string) func(*call) error {
	return func(c *call) error {
		value, err := get(c.visit)
		if err != nil {
			return err
		}
		return show(c, value, func(value T) []string { return lines(c.visit, value) })
	}
}

func stats(v *visit.Visit) (kb.Stats, error) { return v.Stats(), nil }

func statsLines(v *visit.Visit, s kb.Stats) []string {
	return []string{
		fmt.Sprintf("%-11s %d", v.Subject().Say("Animals:"), s.Animals),
		fmt.Sprintf("Questions:  %d", s.Questions),
		fmt.Sprintf("Depth:      %d (mean %.1f)", s.Depth, s.MeanDepth),
		fmt.Sprintf("Games:      %d", s.Games),
		fmt.Sprintf("Won:        %d (%.0f%%)", s.Won, 100*s.ShareWon),
	}
}

func topLines(_ *visit.Visit, t records.Top) (lines []string) {
	for _, board := range slices.Concat(t.Skill, t.Week, t.AllTime) {
		lines = append(lines, boardLines(board)...)
	}
	return lines
}

func boardLines(board records.Board) []string {
	lines := []string{board.Title + ", " + board.About + ":"}
	for _, rank := range board.Ranks {
		lines = append(lines, fmt.Sprintf("%3d. %-16s %5s", rank.Place, rank.Name, rank.Figure()))
	}
	if len(board.Ranks) == 0 {
		lines = append(lines, "  "+board.IfEmpty)
	}
	return lines
}

func whoami(v *visit.Visit) (identity.Identity, error) { return v.Identity(), nil }

func identityLines(v *visit.Visit, id identity.Identity) []string {
	lines := []string{id.Name}
	if id.Fingerprint != "" {
		lines = append(lines, "Key: "+id.Fingerprint)
	}
	if greeting := v.Greeting(); greeting != "" {
		lines = append(lines, greeting)
	}
	return lines
}
