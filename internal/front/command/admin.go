package command

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"sshgames/internal/text"
	"sshgames/internal/visit/moderation"
	"sshgames/kb"
)

func moderatorCommands(m *moderation.Moderator) set {
	return set{
		heading: "Moderators' commands:",
		footer: "The = may be left out between two single words, or two quoted texts.\n" +
			`Quote a text that has a lone = or a word such as -x. Within "...", write \" and \\ as the lists do.` + "\n" +
			"A TIME is such as 2h, 3d or 2026-01-02 15:04 (UTC).",
		prefix:     "admin ",
		usageWidth: 25,
		commands: []command{
			{"reports [N] [--json]", "what players have reported", list(m.Reports, func(r moderation.Report) string { return reportLine(m.Subject(), r) })},
			{"dismiss ID", "close a report, and others of the same text", dismiss},
			{"lessons [N] [--json]", "the newest lessons", lessons},
			{"teachers [N] [--json]", "who taught what", list(m.Teachers, teacherLine)},
			{"disputes [N] [--json]", "where players' answers disagree", list(m.Disputes, disputeLine)},
			{"animal NAME [--json]", "an animal's names, kind and counts", showAnimal},
			{"rename OLD = NEW", "rename an animal", onPair(m.RenameAnimal)},
			{"reword OLD = NEW", "reword a question", onPair(m.RewordQuestion)},
			{"remove ANIMAL", "remove an animal", onOne(m.RemoveAnimal)},
			{"merge DUPLICATE = KEEP", "make two animals one; with one name, keep one of its leaves", merge},
			{"removed [N] [--json]", "the removals and merges of the last 30 days", removals},
			{"restore ANIMAL", "take one of those back", onOne(m.Restore)},
			{"purge ANIMAL", "make one of those final, and erase what was kept", onOne(m.Purge)},
			{"alias NAME = ANIMAL", "give an animal another name", onPair(m.AddName)},
			{"unalias NAME", "take another name away", onOne(m.RemoveName)},
			{"kind ANIMAL = GENERAL", "make an animal a kind of another", onPair(m.SetKind)},
			{"unkind ANIMAL", "make it a kind of none", onOne(m.UnsetKind)},
			{"answer ANIMAL: QUESTION = yes|no", "set an answer, whatever the card and the players say, and refile the animal", onPair(rule(m))},
			{"unask QUESTION", "stop putting a riddle's question to Animal players", onOne(m.Unask)},
			{"starter", "add the built-in animals that the tree lacks", addStarter},
			importCommand,
			exportCommand,
			{"undo PLAYER|CIDR [--since TIME] [--until TIME] [--yes]", "show, or with --yes undo, their lessons and recent answers", undo},
			{"who [--json]", "who is connected, and from where", list(func(int) ([]moderation.Connection, error) { return m.Who(), nil }, connectionLine)},
			{"rename-player OLD = NEW", "change a player's name", onPair(m.RenamePlayer)},
			{"forget PLAYER", "delete the record of a pupil who has no key", forgetPupil},
			{"kick PLAYER [REASON]", "disconnect a player", onTarget(m.Kick)},
			{"strike PLAYER GAME SCORE", "take one result off the boards", strike},
			{"ban PLAYER|CIDR [REASON] [--for TIME]", "keep out a key, a guest's address, or a range", ban},
			{"unban PLAYER|CIDR", "lift a ban", onOne(m.Unban)},
			{"bans [--json]", "the bans in force", list(func(int) ([]moderation.Ban, error) { return m.Bans() }, banLine)},
			{"log [N] [--json]", "what moderators have done", list(m.Actions, actionLine)},
			{"help", "this list", help},
		},
	}
}

// admin passes on what follows it.
func admin(c *call) (err error) {
	if c.moderator, err = c.visit.Moderate(); err != nil {
		return err
	}
	if len(c.args) == 0 {
		c.args = []string{"help"}
	}
	return c.dispatch(moderatorCommands(c.moderator).about(c.visit.Subject()))
}

func ban(c *call) error {
	var until time.Time
	if c.has("--for") {
		length, ok := parseAge(c.options["--for"])
		if !ok || length == 0 {
			return fmt.Errorf("%.40q is not a length of time such as 90m, 2h or 3d", c.options["--for"])
		}
		until = time.Now().Add(length + time.Second - 1).Truncate(time.Second)
	}
	return onTarget(func(name, reason string) (string, error) { return c.moderator.Ban(name, reason, until) })(c)
}

func forgetPupil(c *call) error {
	if len(c.args) != 1 {
		return errUsage
	}
	if !c.confirm(fmt.Sprintf("Delete the record of %.40q for good? (Y/N):", c.rest())) {
		return message("Nothing was deleted.")
	}
	return c.done(c.moderator.ForgetPupil(c.rest()))
}

func strike(c *call) error {
	if len(c.args) != 3 {
		return errUsage
	}
	score, err := strconv.Atoi(c.args[2])
	if err != nil {
		return errUsage
	}
	return c.done(c.moderator.Strike(unquote(c.args[0]), strings.ToLower(unquote(c.args[1])), score))
}

func dismiss(c *call) error {
	id, err := strconv.ParseInt(c.rest(), 10, 64)
	if err != nil {
		return errUsage
	}
	return c.done(c.moderator.Dismiss(id))
}

func lessons(c *call) error {
	return list(func(limit int) ([]moderation.Lesson, error) { return c.moderator.Lessons(limit), nil }, lessonLine)(c)
}

func merge(c *call) error {
	if name := c.rest(); name != "" && !slices.Contains(c.args, "=") && c.moderator.Knows(name) {
		return c.done(c.moderator.MergeAnimals(name, name))
	}
	return onPair(c.moderator.MergeAnimals)(c)
}

func showAnimal(c *call) error {
	name := c.rest()
	if name == "" {
		return errUsage
	}
	a, err := c.moderator.Animal(name)
	if err != nil {
		return err
	}
	return show(c, a, animalLines)
}

func animalLines(a moderation.Animal) []string {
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
	return lines
}

func addStarter(c *call) error { return c.done(c.moderator.AddStarter()) }

func stamp(t time.Time) string { return t.UTC().Format("2006-01-02 15:04") }

func reportLine(about text.Subject, r moderation.Report) string {
	line := fmt.Sprintf("%d  %s  %s reported the %s %q", r.ID, stamp(r.At), r.Reporter, about.Say(r.Kind), r.Text)
	if r.Author != "" {
		line += " from " + r.Author
	}
	return line
}

func lessonLine(l moderation.Lesson) string {
	line := fmt.Sprintf("%s  %s: %q against %q by %q, %v", stamp(l.At), l.Teacher.Name, l.Animal, l.Rival, l.Question, kb.ReplyOf(l.Yes))
	if l.ByGuest && l.From.IsValid() {
		line += " (from " + l.From.String() + ")"
	}
	return line
}

func connectionLine(c moderation.Connection) string {
	return fmt.Sprintf("%-16s %s", c.Name, c.Address)
}

func banLine(b moderation.Ban) string {
	return stamp(b.At) + "  " + b.Name + "  " + b.Target + moderation.Until(b.Until) + moderation.Because(b.Reason)
}

func actionLine(a moderation.Action) string {
	return stamp(a.At) + "  " + a.Moderator + ": " + a.Action
}
