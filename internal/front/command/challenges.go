package command

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"sshgames/engine"
	"sshgames/internal/visit"
	"sshgames/internal/visit/friends"
)

func friendCommands(games visit.Games) []command {
	return []command{
		{"club ...", "your clubs; see club help", club},
		{"challenge " + keysOf(games.WithDaily()) + " [PLAYER...] [--club NAME] [--animal ANIMAL]", "one fresh game that each plays within three days", challenge},
		{"challenges [CODE] [--json]", "your challenges, or how one went", challenges},
		{"inbox [--json]", "what has happened while you were away", inbox},
		{"block [NAME]", "hear nothing more from a player, or list such players", block(true)},
		{"unblock NAME", "hear from them again", block(false)},
	}
}

func challenge(c *call) error {
	games := c.visit.Games().WithDaily()
	i := slices.IndexFunc(games, func(g *engine.Kind) bool { return len(c.args) > 0 && strings.EqualFold(g.Key, c.args[0]) })
	if i < 0 {
		return errUsage
	}
	dare := friends.Dare{Game: games[i], Club: c.options["--club"], Answer: c.options["--animal"]}
	for _, name := range c.args[1:] {
		dare.Names = append(dare.Names, unquote(name))
	}
	ch, err := c.visit.Challenge(dare)
	if err != nil {
		return err
	}
	lines := []string{"Code: " + ch.Code, ch.Title + ", until " + stamp(ch.Deadline) + " UTC."}
	switch {
	case len(ch.Waiting) == 0:
		lines = append(lines, "Paste this to your friends: "+ch.Command)
	case ch.Rated:
		lines = append(lines, "It is rated, and one who begins it and does not finish loses.")
	}
	if ch.YourTurn {
		lines = append(lines, `Play yours with "join `+ch.Code+`".`)
	}
	return c.print(lines...)
}

func challenges(c *call) error {
	all, err := c.visit.Challenges()
	if len(c.args) > 0 && !c.has("--json") {
		return showContest(c)
	} else if len(c.args) > 0 {
		all = make([]friends.Challenge, 1)
		all[0], err = c.visit.FindChallenge(c.rest())
	}
	if err != nil {
		return err
	}
	return show(c, map[string][]friends.Challenge{"challenges": all}, func(map[string][]friends.Challenge) (lines []string) {
		for _, ch := range all {
			lines = append(lines, ch.Code+"  "+ch.Title+": "+ch.State()+".")
		}
		return append(lines, `"join CODE" plays one, "challenges CODE" shows how it went, and "challenge" sets one.`)
	})
}

func showContest(c *call) error {
	contest, err := c.visit.Contest(c.rest(), nil)
	if err != nil {
		return err
	}
	lines := append([]string{contest.Title + ": " + contest.State() + "."}, contest.Summary...)
	return c.print(append(lines, contest.Recount(nil)...)...)
}

func inbox(c *call) error {
	in, err := c.visit.Inbox()
	if err != nil {
		return err
	}
	return show(c, in, func(in friends.Inbox) []string {
		c.visit.MarkRead(in)
		if len(in.Items) == 0 {
			return []string{"Nothing has happened."}
		}
		return DescribeItems(in.Items)
	})
}

// DescribeItems words items of an inbox, with the commands that follow them up.
func DescribeItems(items []friends.Item) (lines []string) {
	for _, item := range items {
		line := item.Text
		if item.Unread {
			line = "New: " + line
		}
		if item.Command() != "" {
			line += fmt.Sprintf(" Type %q.", item.Command())
		}
		lines = append(lines, line)
	}
	return lines
}

func block(on bool) func(*call) error {
	return func(c *call) error {
		switch {
		case len(c.args) == 0 && on:
			return c.print("Blocked: " + cmp.Or(strings.Join(c.visit.Blocked(), ", "), "nobody") + ".")
		case len(c.args) != 1:
			return errUsage
		}
		name, err := c.visit.Block(c.rest(), on)
		if on {
			return c.tell("No challenge, invitation or message from "+name+" will reach you. They are not told.", err)
		}
		return c.tell(name+" can reach you again.", err)
	}
}
