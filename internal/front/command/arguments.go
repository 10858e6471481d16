package command

import (
	"slices"
	"strconv"
)

// The functions here make a command of an action, by the arguments that it takes.

// oneWord refuses a second argument.
func oneWord(run func(*call) error) func(*call) error {
	return func(c *call) error {
		if len(c.args) > 1 {
			return errUsage
		}
		return run(c)
	}
}

// onOne reads the arguments as one text.
func onOne(act func(string) (string, error)) func(*call) error {
	return func(c *call) error { return c.done(act(c.rest())) }
}

// onPair reads the arguments as two texts. The local shell takes one layer of quotes
// away before ssh sees them, which is why a plain = will do.
func onPair(act func(first, second string) (string, error)) func(*call) error {
	return func(c *call) error {
		var before, after []string
		switch at := slices.Index(c.args, "="); {
		case at >= 0:
			before, after = c.args[:at], c.args[at+1:]
		case len(c.args) == 2:
			before, after = c.args[:1], c.args[1:]
		}
		if slices.Contains(after, "=") {
			return misuse("There is more than one =. Put a text that has one in quotes.\n")
		}
		second, err := newText(after)
		if err != nil {
			return err
		}
		if first := textOf(before); first != "" && second != "" {
			return c.done(act(first, second))
		}
		return errUsage
	}
}

// onTarget reads a name and an optional reason.
func onTarget(act func(name, reason string) (string, error)) func(*call) error {
	return func(c *call) error {
		if len(c.args) == 0 {
			return errUsage
		}
		reason, err := newText(c.args[1:])
		if err != nil {
			return err
		}
		return c.done(act(unquote(c.args[0]), reason))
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
		return showEach(c, items, err, line)
	}
}

// done confirms a moderator's action, if it worked.
func (c *call) done(action string, err error) error {
	return c.tell("Done: "+action+".", err)
}
