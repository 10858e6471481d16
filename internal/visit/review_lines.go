package visit

import "strings"

// ReviewLines words turns of a review for line mode: each turn, and under it its decisions.
func ReviewLines(turns []ReviewTurn) (lines []string) {
	for _, turn := range turns {
		lines = append(lines, turn.String()+".")
		for _, d := range turn.Decisions {
			lines = append(lines, "  "+strings.Join(d.Phrases(), " "))
			if d.Reason != "" {
				lines = append(lines, "    That "+d.Reason+".")
			}
		}
	}
	return lines
}
