package command

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"sshgames/internal/text"
	"sshgames/internal/visit"
	"sshgames/kb"
)

func moderatorCommands(m *visit.Moderator) set {
	return set{
		heading:    "Moderators' commands:",
		footer:     "The = may be left out between two single words, or two quoted texts.",
		prefix:     "admin ",
		usageWidth: 25,
		commands: []command{
			{"reports [N] [--json]", "what players have reported", list(m.Reports, reportLine)},
			{"dismiss ID", "close a report, and others of the same text", dismiss},
			{"lessons [N] [--json]", "the newest lessons", lessons},
			{"rename OLD = NEW", "rename an animal", onPair(m.RenameAnimal)},
			{"reword OLD = NEW", "reword a question", onPair(m.RewordQuestion)},
			{"remove ANIMAL", "remove an animal", onOne(m.RemoveAnimal)},
			{"merge DUPLICATE = KEEP", "make two animals one; with one name, keep one of its leaves", merge},
			{"undo PLAYER [--yes]", "show, or with --yes undo, all that a player taught", undo},
			{"who [--json]", "who is connected, and from where", list(func(int) ([]visit.Connection, error) { return m.Who(), nil }, connectionLine)},
			{"rename-player OLD = NEW", "change a player's name", onPair(m.RenamePlayer)},
			{"kick PLAYER [REASON]", "disconnect a player", onTarget(m.Kick)},
			{"ban PLAYER|CIDR [REASON]", "keep out a key, a connected guest's address, or a range", onTarget(m.Ban)},
			{"unban PLAYER|CIDR", "lift a ban", onOne(m.Unban)},
			{"bans [--json]", "the bans in force", list(func(int) ([]visit.Ban, error) { return m.Bans() }, banLine)},
			{"log [N] [--json]", "what moderators have done", list(m.Actions, actionLine)},
			{"help", "this list", help},
		},
	}
}

// admin passes on what follows it, in which the flags may stand anywhere.
func admin(c *call) (err error) {
	if c.moderator, err = c.visit.Moderate(); err != nil {
		return err
	}
	c.json, c.yes = slices.Contains(c.args, "--json"), slices.Contains(c.args, "--yes")
	c.args = slices.DeleteFunc(c.args, func(w string) bool { return w == "--json" || w == "--yes" })
	if len(c.args) == 0 {
		c.args = []string{"help"}
	}
	return c.dispatch(moderatorCommands(c.moderator))
}

func dismiss(c *call) error {
	id, err := strconv.ParseInt(c.rest(), 10, 64)
	if err != nil {
		return errUsage
	}
	return c.done(c.moderator.Dismiss(id))
}

func lessons(c *call) error {
	return list(func(limit int) ([]kb.Lesson, error) { return c.visit.Lessons(limit), nil }, lessonLine)(c)
}

func merge(c *call) error {
	if name := unquote(c.rest()); name != "" && c.moderator.Knows(name) {
		return c.done(c.moderator.MergeAnimals(name, name))
	}
	return onPair(c.moderator.MergeAnimals)(c)
}

func undo(c *call) error {
	name := unquote(c.rest())
	if name == "" {
		return errUsage
	}
	if !c.yes {
		u, err := c.moderator.PreviewUndo(name)
		if err != nil {
			return err
		}
		return c.print(append(undoingLines(u, name), "Nothing has changed. To go ahead, add --yes.")...)
	}
	u, note, err := c.moderator.Undo(name)
	if err != nil {
		return err
	}
	if err := c.print(undoingLines(u, name)...); err != nil {
		return err
	}
	return c.done(note, nil)
}

func undoingLines(u kb.Undoing, teacher string) []string {
	lines := []string{text.Count(u.Lessons, "lesson") + " by " + teacher + "."}
	note := func(format string, texts []string) {
		for _, t := range texts {
			lines = append(lines, fmt.Sprintf(format, t))
		}
	}
	note("  goes: %q", u.Animals)
	note("  stays, since others taught about it too: %q", u.Shared)
	note("  stays, since others' lessons need it (reword it if you must): %q", u.Needed)
	return lines
}

func stamp(t time.Time) string { return t.UTC().Format("2006-01-02 15:04") }

func reportLine(r visit.Report) string {
	return fmt.Sprintf("%d  %s  %s reported the %s %q", r.ID, stamp(r.At), r.Reporter, r.Kind, r.Text)
}

func lessonLine(l kb.Lesson) string {
	return fmt.Sprintf("%s  %s: %q against %q by %q, %v", stamp(l.At), l.Teacher.Name, l.Animal, l.Rival, l.Question, kb.ReplyOf(l.Yes))
}

func connectionLine(c visit.Connection) string { return fmt.Sprintf("%-16s %s", c.Name, c.Address) }

func banLine(b visit.Ban) string {
	return stamp(b.At) + "  " + b.Name + "  " + b.Target + visit.Because(b.Reason)
}

func actionLine(a visit.Action) string { return stamp(a.At) + "  " + a.Moderator + ": " + a.Action }
