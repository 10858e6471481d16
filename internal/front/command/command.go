// Package command reads what follows the host in an ssh command line, for players and
// for moderators. It carries out the commands that print and exit, and turns the rest
// into destinations.
package command

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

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

func (c command) name() string {
	name, _, _ := strings.Cut(c.usage, " ")
	return name
}

// A call is one use of a command.
type call struct {
	visit   *visit.Visit
	subject text.Subject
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
	c := &call{visit: v, subject: v.Subject(), in: in, out: out, confirm: confirm, args: split(line)}
	if len(c.args) == 0 {
		return &visit.Destination{To: visit.Menu}, nil
	}
	err := c.dispatch(playerCommands(v.Games()))
	return c.next, err
}

// dispatch runs the command that the first word other than an option names, on the other words.
func (c *call) dispatch(s set) error {
	at := max(slices.IndexFunc(c.args, func(word string) bool { return !optionForm.MatchString(word) }), 0)
	name := strings.ToLower(unquote(c.args[at]))
	if name == "--help" {
		name = "help"
	}
	c.set = s
	i := slices.IndexFunc(s.commands, func(command command) bool { return command.name() == name })
	if i < 0 {
		return message(fmt.Sprintf("Unknown command %.40q.\n%s", c.args[at], c.help()))
	}
	c.args = slices.Delete(c.args, at, at+1)
	var wrong misuse
	switch err := c.run(s.commands[i]); {
	case err == nil, errors.As(err, new(message)):
		return err
	case errors.As(err, &wrong):
		return message(string(wrong) + "Usage: " + s.prefix + c.usage(s.commands[i]))
	default:
		return message(text.Sentence(err))
	}
}

func (c *call) run(command command) (err error) {
	if !strings.HasSuffix(command.usage, "...") {
		if c.args, c.options, err = parse(c.usage(command), c.args); err != nil {
			return err
		}
	}
	return command.run(c)
}

// usage words a command's for the tree's subject. Its name stays.
func (c *call) usage(command command) string {
	return command.name() + c.subject.Say(command.usage[len(command.name()):])
}

func (c *call) help() string {
	s := c.set
	lines := []string{s.heading}
	for _, command := range s.commands {
		if command.name() == "starter" && !c.subject.IsAnimals() {
			continue
		}
		usage := c.usage(command)
		if len(usage) > s.usageWidth {
			usage += "\n" + strings.Repeat(" ", len("  "+s.prefix)+s.usageWidth)
		}
		lines = append(lines, fmt.Sprintf("  %s%-*s %s", s.prefix, s.usageWidth, usage, c.subject.Say(command.about)))
	}
	return strings.Join(append(lines, c.subject.Say(s.footer)), "\n")
}

func help(c *call) error { return c.print(c.help()) }

func (c *call) print(lines ...string) error {
	_, err := io.WriteString(c.out, strings.Join(lines, "\n")+"\n")
	return err
}

// tell prints what came of an action, if it worked.
func (c *call) tell(outcome string, err error) error {
	if err != nil {
		return err
	}
	return c.print(outcome)
}

// show prints a value as JSON if the call asks for that, and otherwise its lines.
func show[T any](c *call, value T, lines ...string) error {
	if c.has("--json") {
		return json.NewEncoder(c.out).Encode(value)
	}
	return c.print(lines...)
}

// showEach is show for a list that could be read, with a line for each item.
func showEach[T any](c *call, items []T, err error, line func(T) string) error {
	if err != nil {
		return err
	}
	var lines []string
	for _, item := range items {
		lines = append(lines, line(item))
	}
	return show(c, items, cmp.Or(strings.Join(lines, "\n"), "None."))
}

// goTo sends the player on to a front end.
func (c *call) goTo(next visit.Destination) error {
	c.next = &next
	return nil
}

func stamp(t time.Time) string { return t.UTC().Format("2006-01-02 15:04") }
