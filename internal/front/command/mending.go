package command

import (
	"fmt"
	"strings"

	"sshgames/internal/text"
	"sshgames/internal/visit/moderation"
)

func removals(c *call) error {
	get := func(limit int) ([]moderation.Removal, error) {
		all := c.moderator.Removals()
		return all[:min(len(all), limit)], nil
	}
	return list(get, func(r moderation.Removal) string {
		if r.Into == "" {
			return fmt.Sprintf("%s  %q, removed", stamp(r.At), r.Animal)
		}
		return fmt.Sprintf("%s  %q, merged into %q", stamp(r.At), r.Animal, r.Into)
	})(c)
}

func teacherLine(t moderation.Teacher) string {
	return strings.TrimSuffix(fmt.Sprintf("%-16s %s: %s", t.Name, text.Count(t.Lessons, "lesson"), strings.Join(t.Animals, ", ")), ": ")
}

func disputeLine(d moderation.Dispute) string {
	who := func(names []string) string { return moderation.Because(strings.Join(names, ", ")) }
	return fmt.Sprintf("%s: %s  %d yes%s, %d no%s", d.Animal, d.Question, d.Yes, who(d.SaidYes), d.No, who(d.SaidNo))
}
