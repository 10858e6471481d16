package command

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"sshgames/internal/visit"
	"sshgames/kb"
)

// report makes a command that prints a value as text, or with --json as JSON.
func report[T any](get func(*visit.Visit) (T, error), asText func(*visit.Visit, T) string) func(*call) error {
	return func(c *call) error {
		asJSON := slices.Equal(c.args, []string{"--json"})
		if len(c.args) > 0 && !asJSON {
			return errUsage
		}
		value, err := get(c.visit)
		switch {
		case err != nil:
			return err
		case asJSON:
			return printJSON(c, value)
		}
		_, err = io.WriteString(c.out, asText(c.visit, value))
		return err
	}
}

func stats(v *visit.Visit) (kb.Stats, error) { return v.Stats(), nil }

func printStats(_ *visit.Visit, s kb.Stats) string {
	return fmt.Sprintf("Animals:    %d\nQuestions:  %d\nDepth:      %d (mean %.1f)\nGames:      %d\nWon:        %d (%.0f%%)\n",
		s.Animals, s.Questions, s.Depth, s.MeanDepth, s.Games, s.Won, 100*s.ShareWon)
}

func printTop(_ *visit.Visit, t visit.Top) string {
	var out strings.Builder
	for _, board := range slices.Concat(t.Skill.Titled(), t.Week.Printed("this week"), t.AllTime.Printed("all time")) {
		fmt.Fprintf(&out, "%s, %s:\n", board.Title, board.About)
		for place, rank := range board.Ranks {
			fmt.Fprintf(&out, "%3d. %-16s %5s\n", place+1, rank.Name, rank.Value)
		}
		if len(board.Ranks) == 0 {
			out.WriteString("  Nobody yet.\n")
		}
	}
	return out.String()
}

func whoami(v *visit.Visit) (visit.Identity, error) { return v.Identity(), nil }

func printIdentity(v *visit.Visit, id visit.Identity) string {
	lines := []string{id.Name}
	if id.Fingerprint != "" {
		lines = append(lines, "Key: "+id.Fingerprint)
	}
	if greeting := v.Greeting(); greeting != "" {
		lines = append(lines, greeting)
	}
	return strings.Join(lines, "\n") + "\n"
}
