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
	"sshgames/internal/front/admin"
	"sshgames/internal/text"
)

// A call is one use of a command.
type call struct {
	visit *arcade.Visit
	args  []string
	out   io.Writer
}

func (c call) print(lines ...string) error {
	_, err := io.WriteString(c.out, strings.Join(lines, "\n")+"\n")
	return err
}

type command struct {
	usage, about string
	// run returns a route if the command goes on to a front end.
	run func(call) (*arcade.Route, error)
}

func commands() []command {
	return []command{
		{"yahtzee", "roll three dice, alone", goTo(arcade.Route{To: arcade.Yahtzee})},
		{"animal", "think of an animal for the server to guess", goTo(arcade.Route{To: arcade.Animal})},
		{"scorecard", "five-dice Yahtzee, alone, with a coach", goTo(arcade.SoloScorecard)},
		{"table [quick|scorecard] [private]", "open a table for friends or bots", openTable},
		{"join CODE", "take a seat at a table", withCode(arcade.Join)},
		{"watch CODE", "look on at a table", withCode(arcade.Watch)},
		{"lobby", "who is online, and the open tables", showLobby},
		{"tree", "browse what the Animal game knows", goTo(arcade.Route{To: arcade.Tree})},
		{"top [--json]", "the leaderboards", report(top, printTop)},
		{"stats [--json]", "the size of the tree, and games played", report(stats, printStats)},
		{"whoami [--json]", "your name and key", report(whoami, printIdentity)},
		{"name NEW", "change your name", rename},
		{"admin ...", "for moderators; see admin help", func(c call) (*arcade.Route, error) {
			return nil, admin.Run(c.visit, strings.Join(c.args, " "), c.out)
		}},
		{"help", "this list", func(c call) (*arcade.Route, error) { return nil, c.print(Help()) }},
	}
}

var errUsage = errors.New("usage")

// Help lists the commands.
func Help() string {
	lines := []string{"Commands (with none, you get the menu):"}
	for _, c := range commands() {
		lines = append(lines, fmt.Sprintf("  %-33s %s", c.usage, c.about))
	}
	return strings.Join(append(lines, "For a game on the full screen, put -t before the host."), "\n")
}

// Run carries out a command line. It returns a route if the player is to go on
// to a front end, and its error is a message for the player.
func Run(visit *arcade.Visit, line string, out io.Writer) (*arcade.Route, error) {
	words := strings.Fields(text.Clean(line))
	if len(words) == 0 {
		return &arcade.Route{To: arcade.Menu}, nil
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

func goTo(route arcade.Route) func(call) (*arcade.Route, error) {
	return func(c call) (*arcade.Route, error) {
		if len(c.args) > 0 {
			return nil, errUsage
		}
		return &route, nil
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
