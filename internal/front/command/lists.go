package command

import (
	"fmt"
	"strings"

	"sshgames/internal/text"
	"sshgames/internal/visit/moderation"
	"sshgames/kb"
)

// These are what moderators can look at.

func reports(c *call) error {
	return list(c.moderator.Reports, func(r moderation.Report) string {
		line := fmt.Sprintf("%d  %s  %s reported the %s %q", r.ID, stamp(r.At), r.Reporter, c.subject.Say(r.Kind), r.Text)
		if r.Author != "" {
			line += " from " + r.Author
		}
		return line
	})(c)
}

func who(c *call) error {
	line := func(c moderation.Connection) string { return fmt.Sprintf("%-16s %s", c.Name, c.Address) }
	return showEach(c, c.moderator.Who(), nil, line)
}

func bans(c *call) error {
	all, err := c.moderator.Bans()
	return showEach(c, all, err, func(b moderation.Ban) string {
		return stamp(b.At) + "  " + b.Name + "  " + b.Target + moderation.Until(b.Until) + moderation.Because(b.Reason)
	})
}

func lessonLine(l moderation.Lesson) string {
	line := fmt.Sprintf("%s  %s: %q against %q by %q, %v", stamp(l.At), l.Teacher.Name, l.Animal, l.Rival, l.Question, kb.ReplyOf(l.Yes))
	if l.ByGuest && l.From.IsValid() {
		line += " (from " + l.From.String() + ")"
	}
	return line
}

func actionLine(a moderation.Action) string {
	return stamp(a.At) + "  " + a.Moderator + ": " + a.Action
}

func removalLine(r moderation.Removal) string {
	if r.Into == "" {
		return fmt.Sprintf("%s  %q, removed", stamp(r.At), r.Animal)
	}
	return fmt.Sprintf("%s  %q, merged into %q", stamp(r.At), r.Animal, r.Into)
}

func teacherLine(t moderation.Teacher) string {
	return strings.TrimSuffix(fmt.Sprintf("%-16s %s: %s", t.Name, text.Count(t.Lessons, "lesson"), strings.Join(t.Animals, ", ")), ": ")
}

func disputeLine(d moderation.Dispute) string {
	who := func(names []string) string { return moderation.Because(strings.Join(names, ", ")) }
	return fmt.Sprintf("%s: %s  %d yes%s, %d no%s", d.Animal, d.Question, d.Yes, who(d.SaidYes), d.No, who(d.SaidNo))
}

func showAnimal(c *call) error {
	a, err := c.moderator.Animal(c.rest())
	if err != nil {
		return err
	}
	lines := []string{a.Name}
	note := func(label, value string) {
		if value != "" {
			lines = append(lines, "  "+label+": "+value)
		}
	}
	note("other names", strings.Join(a.OtherNames, ", "))
	note("a kind of", a.KindOf)
	note("taught by", a.TaughtBy)
	if a.Popularity > 0 {
		note("popularity", fmt.Sprintf("%d of %d", a.Popularity, kb.MaxPopularity))
	}
	note("games", fmt.Sprintf("%d, of which %d guessed and %d not by its teacher", a.Games, a.Guessed, a.Confirmed))
	return show(c, a, lines...)
}
