package command

import (
	"strconv"
	"strings"

	"github.com/anmitsu/go-shlex"
)

// The functions here make a command of a moderator's power, by the arguments that it takes.

// onOne reads the arguments as one text.
func onOne(act func(string) (string, error)) func(*call) error {
	return func(c *call) error {
		arg := unquote(c.rest())
		if arg == "" {
			return errUsage
		}
		return c.done(act(arg))
	}
}

// onPair reads the arguments as two texts. The local shell takes one layer of quotes
// away before ssh sees them, which is why a plain = will do.
func onPair(act func(first, second string) (string, error)) func(*call) error {
	return func(c *call) error {
		if first, second, ok := strings.Cut(c.rest(), " = "); ok {
			return c.done(act(unquote(first), unquote(second)))
		}
		if words, err := shlex.Split(c.rest(), true); err == nil && len(words) == 2 {
			return c.done(act(words[0], words[1]))
		}
		return errUsage
	}
}

// onTarget reads a name and an optional reason.
func onTarget(act func(name, reason string) (string, error)) func(*call) error {
	return func(c *call) error {
		name, reason, _ := strings.Cut(c.rest(), " ")
		if name == "" {
			return errUsage
		}
		return c.done(act(unquote(name), unquote(reason)))
	}
}

// list reads an optional number, and prints so many of something: as JSON, or a line each.
func list[T any](get func(limit int) ([]T, error), line func(T) string) func(*call) error {
	return func(c *call) (err error) {
		limit := 50
		if len(c.args) > 0 {
			if limit, err = strconv.Atoi(c.rest()); err != nil || limit < 1 {
				return errUsage
			}
		}
		items, err := get(limit)
		if err != nil {
			return err
		}
		return show(c, items, func(items []T) (lines []string) {
			if len(items) == 0 {
				return []string{"None."}
			}
			for _, item := range items {
				lines = append(lines, line(item))
			}
			return lines
		})
	}
}

// rest returns the arguments as they were typed.
func (c *call) rest() string { return strings.Join(c.args, " ") }

// done confirms a moderator's action, if it worked.
func (c *call) done(action string, err error) error {
	return c.tell("Done: "+action+".", err)
}

func unquote(s string) string {
	if len(s) > 1 && s[0] == s[len(s)-1] && (s[0] == '"' || s[0] == '\'') {
		return s[1 : len(s)-1]
	}
	return s
}
