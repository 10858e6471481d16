package command

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"sshgames/engine/reply"
	"sshgames/internal/text"
	"sshgames/internal/visit/moderation"
	"sshgames/kb/treefile"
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
			{"reports [N] [--json]", "what players have reported", reports},
			{"dismiss ID", "close a report, and others of the same text", dismiss},
			{"lessons [N] [--json]", "the newest lessons", list(m.Lessons, lessonLine)},
			{"teachers [N] [--json]", "who taught what", list(m.Teachers, teacherLine)},
			{"disputes [N] [--json]", "where players' answers disagree", list(m.Disputes, disputeLine)},
			{"animal NAME [--json]", "an animal's names, kind and counts", showAnimal},
			{"rename OLD = NEW", "rename an animal", onPair(m.RenameAnimal)},
			{"reword OLD = NEW", "reword a question", onPair(m.RewordQuestion)},
			{"remove ANIMAL", "remove an animal", onOne(m.RemoveAnimal)},
			{"merge DUPLICATE = KEEP", "make two animals one; with one name, keep one of its leaves", merge},
			{"removed [N] [--json]", "the removals and merges of the last 30 days", list(m.Removals, removalLine)},
			{"restore ANIMAL", "take one of those back", onOne(m.Restore)},
			{"purge ANIMAL", "make one of those final, and erase what was kept", onOne(m.Purge)},
			{"alias NAME = ANIMAL", "give an animal another name", onPair(m.AddName)},
			{"unalias NAME", "take another name away", onOne(m.RemoveName)},
			{"kind ANIMAL = GENERAL", "make an animal a kind of another", onPair(m.SetKind)},
			{"unkind ANIMAL", "make it a kind of none", onOne(m.UnsetKind)},
			{"answer ANIMAL: QUESTION = yes|no", "set an answer, whatever the card and the players say, and refile the animal", rule},
			{"unask QUESTION", "stop putting a riddle's question to Animal players", onOne(m.Unask)},
			{"starter", "add the built-in animals that the tree lacks", func(c *call) error { return c.done(m.AddStarter()) }},
			{importUsage, "add the file on standard input to the tree", importFile},
			{exportUsage, "write the tree as key, html, csv, text, json or dot", export},
			{"undo PLAYER|CIDR [--since TIME] [--until TIME] [--yes]", "show, or with --yes undo, their lessons and recent answers", undo},
			{"who [--json]", "who is connected, and from where", who},
			{"rename-player OLD = NEW", "change a player's name", onPair(m.RenamePlayer)},
			{"forget PLAYER", "delete the record of a pupil who has no key", oneWord(forgetPupil)},
			{"remove-member PLAYER = CLUB", "take a player out of a club", onPair(m.RemoveMember)},
			{"kick PLAYER [REASON]", "disconnect a player", onTarget(m.Kick)},
			{"strike PLAYER GAME SCORE", "take one result off the boards", strike},
			{"ban PLAYER|CIDR [REASON] [--for TIME]", "keep out a key, a guest's address, or a range", ban},
			{"unban PLAYER|CIDR", "lift a ban", onOne(m.Unban)},
			{"bans [--json]", "the bans in force", bans},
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
	return c.dispatch(moderatorCommands(c.moderator))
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

func merge(c *call) error {
	if name := c.rest(); !slices.Contains(c.args, "=") && c.moderator.Knows(name) {
		return c.done(c.moderator.MergeAnimals(name, name))
	}
	return onPair(c.moderator.MergeAnimals)(c)
}

func rule(c *call) error {
	return onPair(func(subject, answer string) (string, error) {
		animal, question, asks := strings.Cut(subject, ":")
		yes, ok := reply.YesNo(answer)
		if !asks || !ok {
			return "", errUsage
		}
		return c.moderator.Rule(text.Clean(animal), question, yes)
	})(c)
}

const (
	exportUsage = "export FORMAT [--format FORMAT]"
	importUsage = "import [--names COLUMN] [--transpose] [--encoding NAME] [--yes-branch SIDE] [--add]"
)

// WritesFile reports whether all that a command line prints is a file, which nothing else may get into.
func WritesFile(line string) bool {
	words := split(strings.ToLower(line))
	return slices.Contains(words[:min(len(words), 2)], "export")
}

func export(c *call) (err error) {
	if c.moderator, err = c.visit.Moderate(); err != nil {
		return err
	}
	if c.has("--format") == (len(c.args) > 0) {
		return errUsage
	}
	return c.moderator.Export(c.out, cmp.Or(c.options["--format"], c.rest()))
}

func importFile(c *call) error {
	if c.in == nil {
		return message("Send the file from your shell, as in: ssh HOST admin import < class.csv")
	}
	side := treefile.Side(c.options["--yes-branch"])
	if side != "" && side != treefile.Left && side != treefile.Right {
		return misuse("--yes-branch is left or right.\n")
	}
	report, note, err := c.moderator.Import(c.in, treefile.Options{
		Names: c.options["--names"], Transpose: c.has("--transpose"), Encoding: c.options["--encoding"], Yes: side,
	})
	if err == nil {
		err = c.print(report...)
	}
	return c.done(note, err)
}
