// Package command reads what follows the host in an ssh command line, for players and
// for moderators. It carries out the commands that print and exit, and turns the rest
// into destinations.
package command

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"sshgames/internal/text"
	"sshgames/internal/visit"
	"sshgames/internal/visit/moderation"
)

// A set is the commands that may follow one prefix.
type set struct {
	heading, footer string
	prefix          string // of every usage
	usageWidth      int    // in the help
	commands        []command
}

// A command is one entry of a set. The first word of its usage is its name, and [parse] reads
// its options from the rest. A usage that ends in "..." leaves them to a further set.
type command struct {
	usage, about string
	run          func(*call) error
}

// A call is one use of a command.
type call struct {
	visit   *visit.Visit
	in      io.Reader // nil unless a file can come on standard input
	out     io.Writer
	confirm Confirm
	set     set
	args    []string // as they were typed; unquote and rest read them
	options map[string]string
	next    *visit.Destination // set by a command that goes on to a front end

	moderator *moderation.Moderator // set only after "admin"
}

// A message is an error that is already worded for the player.
type message string

func (m message) Error() string { return string(m) }

// Confirm asks the player a question, and reports whether they said yes. The end of input is a no.
type Confirm func(prompt string) bool

// Run carries out a command line. It returns a destination if the player is to go on
// to a front end, and its error is a message for the player.
func Run(v *visit.Visit, line string, in io.Reader, out io.Writer, confirm Confirm) (*visit.Destination, error) {
	c := &call{visit: v, in: in, out: out, confirm: confirm, args: split(line)}
	if len(c.args) == 0 {
		return &visit.Destination{To: visit.Menu}, nil
	}
	err := c.dispatch(playerCommands(v.Games()).about(v.Subject()))
	return c.next, err
}

// dispatch runs the command that the first word other than an option names, on the other words.
func (c *call) dispatch(s set) error {
	at := max(slices.IndexFunc(c.args, func(word string) bool { return !optionForm.MatchString(word) }), 0)
	word := c.args[at]
	name := strings.ToLower(unquote(word))
	if name == "--help" {
		name = "help"
	}
	for _, command := range s.commands {
		if strings.Fields(command.usage)[0] != name {
			continue
		}
		c.set, c.args = s, slices.Delete(c.args, at, at+1)
		var wrong misuse
		switch err := c.run(command); {
		case err == nil, errors.As(err, new(message)):
			return err
		case errors.As(err, &wrong):
			return message(string(wrong) + "Usage: " + s.prefix + command.usage)
		default:
			return message(text.Sentence(err))
		}
	}
	return message(fmt.Sprintf("Unknown command %.40q.\n%s", word, s.help()))
}

func (c *call) run(command command) (err error) {
	if !strings.HasSuffix(command.usage, "...") {
		if c.args, c.options, err = parse(command.usage, c.args); err != nil {
			return err
		}
	}
	return command.run(c)
}

// about words a set for a subject. The names of its commands stay.
func (s set) about(subject text.Subject) set {
	s.footer = subject.Say(s.footer)
	for i, c := range s.commands {
		name := strings.Fields(c.usage)[0]
		s.commands[i] = command{name + subject.Say(c.usage[len(name):]), subject.Say(c.about), c.run}
		if name == "starter" && !subject.IsAnimals() {
			s.commands[i].about = ""
		}
	}
	return s
}

// help leaves out a command that has no description.
func (s set) help() string {
	lines := []string{s.heading}
	for _, c := range s.commands {
		if c.about == "" {
			continue
		}
		usage := c.usage
		if len(usage) > s.usageWidth {
			usage += "\n" + strings.Repeat(" ", len("  "+s.prefix)+s.usageWidth)
		}
		lines = append(lines, fmt.Sprintf("  %s%-*s %s", s.prefix, s.usageWidth, usage, c.about))
	}
	return strings.Join(append(lines, s.footer), "\n")
}

func help(c *call) error { return c.print(c.set.help()) }

func (c *call) print(lines ...string) error {
	_, err := io.WriteString(c.out, strings.Join(lines, "\n")+"\n")
	return err
}

// show prints a value as JSON if the call asks for that, and otherwise as lines.
func show[T any](c *call, value T, lines func(T) []string) error {
	if c.has("--json") {
		return json.NewEncoder(c.out).Encode(value)
	}
	return c.print(lines(value)...)
}
