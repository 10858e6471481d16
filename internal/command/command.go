// Package command reads what follows the host in an ssh command line. It carries
// out the commands that print and exit, and turns the rest into routes.
package command

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"sshgames/internal/arcade"
	"sshgames/internal/text"
)

// A call is one use of a command.
type call struct {
	visit *arcade.Visit
	args  []string
	out   io.Writer
}

type command struct {
	usage, about string
	// run returns a route if the command goes on to a front end.
	run func(call) (*arcade.Route, error)
}

func commands() []command {
	return []command{
		{"yahtzee", "roll three dice, alone", goTo(arcade.Yahtzee)},
		{"animal", "think of an animal, and the server guesses it", goTo(arcade.Animal)},
		{"tree", "browse what the Animal game knows", goTo(arcade.Tree)},
		{"stats [--json]", "the size of the tree, and the games played", report(stats, printStats)},
		{"help", "this list", func(c call) (*arcade.Route, error) {
			_, err := io.WriteString(c.out, Help()+"\n")
			return nil, err
		}},
	}
}

var errUsage = errors.New("usage")

// Help lists the commands.
func Help() string {
	lines := []string{"Commands (with none, you get the menu):"}
	for _, c := range commands() {
		lines = append(lines, fmt.Sprintf("  %-36s %s", c.usage, c.about))
	}
	return strings.Join(append(lines, "For a game on the full screen, put -t before the host."), "\n")
}

// Run carries out a command line. It returns a route if the player is to go on
// to a front end, and its error is a message for the player.
func Run(visit *arcade.Visit, line string, out io.Writer) (*arcade.Route, error) {
	words := split(text.Clean(line))
	if len(words) == 0 {
		return &arcade.Route{Place: arcade.Menu}, nil
	}
	name := strings.TrimLeft(strings.ToLower(words[0]), "-")
	for _, c := range commands() {
		if strings.Fields(c.usage)[0] == name {
			route, err := c.run(call{visit, words[1:], out})
			if errors.Is(err, errUsage) {
				err = errors.New("Usage: " + c.usage)
			}
			return route, err
		}
	}
	return nil, errors.New("Unknown command " + fmt.Sprintf("%.40q", words[0]) + ".\n" + Help())
}

func split(line string) []string { return strings.Fields(line) }

func goTo(place arcade.Place) func(call) (*arcade.Route, error) {
	return func(c call) (*arcade.Route, error) {
		if len(c.args) > 0 {
			return nil, errUsage
		}
		return &arcade.Route{Place: place}, nil
	}
}

// report makes a command that prints a value as text, or with --json as JSON.
func report[T any](get func(*arcade.Visit) (T, error), asText func(*arcade.Visit, T) string) func(call) (*arcade.Route, error) {
	return func(c call) (*arcade.Route, error) {
		asJSON := slices.Equal(c.args, []string{"--json"})
		if len(c.args) > 0 && !asJSON {
			return nil, errUsage
		}
		value, err := get(c.visit)
		switch {
		case err != nil:
			return nil, errors.New(text.Sentence(err))
		case asJSON:
			return nil, json.NewEncoder(c.out).Encode(value)
		}
		_, err = io.WriteString(c.out, asText(c.visit, value))
		return nil, err
	}
}
