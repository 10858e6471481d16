// Package admin has the moderators' commands, which follow "admin" on the ssh
// command line.
package admin

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/anmitsu/go-shlex"

	"sshgames/internal/arcade"
	"sshgames/internal/store/players"
	"sshgames/internal/text"
)

// A call is one use of a command.
type call struct {
	*arcade.Visit
	out       io.Writer
	args      string // without the flags
	json, yes bool
}

type command struct {
	usage, about string
	run          func(call) error
}

func commands() []command {
	return []command{
		{"reports [N] [--json]", "what players have reported", reports},
		{"dismiss ID", "close a report, and others of the same text", dismiss},
		{"lessons [N] [--json]", "the newest lessons", lessons},
		{"rename OLD = NEW", "rename an animal", rename},
		{"reword OLD = NEW", "reword a question", reword},
		{"remove ANIMAL", "remove an animal", remove},
		{"merge DUPLICATE = KEEP", "make two animals one; with one name, keep one of its leaves", merge},
		{"undo PLAYER [--yes]", "show, or with --yes undo, all that a player taught", undo},
		{"who [--json]", "who is connected, and from where", who},
		{"rename-player OLD = NEW", "change a player's name", renamePlayer},
		{"kick PLAYER [REASON]", "disconnect a player", kick},
		{"ban PLAYER|CIDR [REASON]", "keep out a key, a connected guest's address, or a range", ban},
		{"unban PLAYER|CIDR", "lift a ban", unban},
		{"bans [--json]", "the bans in force", bans},
		{"log [N] [--json]", "what moderators have done", actions},
		{"help", "this list", func(c call) error { return c.print(help()) }},
	}
}

func help() string {
	lines := []string{"Moderators' commands:"}
	for _, c := range commands() {
		lines = append(lines, fmt.Sprintf("  admin %-25s %s", c.usage, c.about))
	}
	return strings.Join(append(lines, "The = may be left out between two single words, or two quoted texts."), "\n")
}

var (
	errRefused = errors.New("refused: only this server's moderators can use admin")
	errUsage   = errors.New("usage")
)

// Run carries out what follows "admin". Its error is a message for the caller.
func Run(visit *arcade.Visit, line string, out io.Writer) error {
	if !visit.Moderator {
		visit.Metrics.Refused("not_moderator")
		return errors.New(text.Sentence(errRefused))
	}
	c, words := call{Visit: visit, out: out}, strings.Fields(line)
	c.json, c.yes = slices.Contains(words, "--json"), slices.Contains(words, "--yes")
	words = slices.DeleteFunc(words, func(w string) bool { return w == "--json" || w == "--yes" })
	if len(words) == 0 {
		return c.print(help())
	}
	c.args = strings.Join(words[1:], " ")
	for _, command := range commands() {
		if strings.Fields(command.usage)[0] != strings.TrimLeft(words[0], "-") {
			continue
		}
		switch err := command.run(c); {
		case errors.Is(err, errUsage):
			return errors.New("Usage: admin " + command.usage)
		case err != nil:
			return errors.New(text.Sentence(err))
		}
		return nil
	}
	return errors.New("Unknown command " + strconv.Quote(words[0]) + ".\n" + help())
}

func (c call) print(lines ...string) error {
	_, err := io.WriteString(c.out, strings.Join(lines, "\n")+"\n")
	return err
}

// done notes an action in the moderators' log, and tells the caller.
func (c call) done(action string) error {
	name := c.Player().Name
	c.Log.Info("moderation", "moderator", name, "action", action)
	if err := c.Players.AddAction(context.Background(), players.Action{At: time.Now(), Moderator: name, Action: action}); err != nil {
		return fmt.Errorf("%s, but that could not be logged: %w", action, err)
	}
	return c.print("Done: " + action + ".")
}

// one reads the arguments as one text.
func (c call) one() (string, error) {
	if s := unquote(c.args); s != "" {
		return s, nil
	}
	return "", errUsage
}

// pair reads the arguments as two texts. The local shell takes one layer of quotes
// away before ssh sees them, which is why a plain = will do.
func (c call) pair() (first, second string, err error) {
	if first, second, ok := strings.Cut(c.args, " = "); ok {
		return unquote(first), unquote(second), nil
	}
	if words, err := shlex.Split(c.args, true); err == nil && len(words) == 2 {
		return words[0], words[1], nil
	}
	return "", "", errUsage
}

func unquote(s string) string {
	if len(s) > 1 && s[0] == s[len(s)-1] && (s[0] == '"' || s[0] == '\'') {
		return s[1 : len(s)-1]
	}
	return s
}

// list prints the newest of something: as JSON, or a line each.
func list[T any](c call, get func(limit int) ([]T, error), line func(T) string) error {
	limit := 50
	if c.args != "" {
		var err error
		if limit, err = strconv.Atoi(c.args); err != nil || limit < 1 {
			return errUsage
		}
	}
	items, err := get(limit)
	switch {
	case err != nil:
		return err
	case c.json:
		return json.NewEncoder(c.out).Encode(items)
	case len(items) == 0:
		return c.print("None.")
	}
	lines := make([]string, len(items))
	for i, item := range items {
		lines[i] = line(item)
	}
	return c.print(lines...)
}

func stamp(t time.Time) string { return t.UTC().Format("2006-01-02 15:04") }

func actions(c call) error {
	return list(c, func(limit int) ([]players.Action, error) { return c.Players.Actions(context.Background(), limit) }, func(a players.Action) string { return stamp(a.At) + "  " + a.Moderator + ": " + a.Action })
}
