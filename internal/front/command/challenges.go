package command

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"sshgames/engine"
	"sshgames/engine/riddle"
	"sshgames/internal/visit/friends"
)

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
	if len(c.args) > 0 {
		return showChallenge(c)
	}
	all, err := c.visit.Challenges()
	if err != nil {
		return err
	}
	var lines []string
	for _, ch := range all {
		lines = append(lines, ch.Code+"  "+ch.Title+": "+ch.State()+".")
	}
	lines = append(lines, `"join CODE" plays one, "challenges CODE" shows how it went, and "challenge" sets one.`)
	return show(c, map[string][]friends.Challenge{"challenges": all}, lines...)
}

func showChallenge(c *call) error {
	ch, err := c.visit.FindChallenge(c.rest())
	if err != nil {
		return err
	}
	if c.has("--json") { // which marks nothing as read
		return show(c, map[string][]friends.Challenge{"challenges": {ch}})
	}
	contest, err := c.visit.Contest(ch.Code, nil)
	if err != nil {
		return err
	}
	return c.print(slices.Concat([]string{ch.Title + ": " + ch.State() + "."}, contest.Summary, contest.Recount(nil))...)
}

func answerAsSetter(c *call) error {
	code := unquote(c.args[0])
	if c.args = c.args[1:]; len(c.args) > 0 {
		return onPair(func(question, answer string) (string, error) {
			told := riddle.Turn{Question: question, Answer: riddle.Answer(strings.ToLower(answer))}
			return "your friends get that answer when they ask again", c.visit.Tell(code, told)
		})(c)
	}
	open, err := c.visit.OpenQuestions(code)
	switch {
	case err != nil:
		return err
	case len(open) == 0:
		return c.print("No question is waiting for your answer.")
	}
	return c.print("I could not answer these:", strings.Join(open, "\n"),
		`Answer one with "answer `+code+` QUESTION = yes", or no, or sometimes.`)
}

func inbox(c *call) error {
	in, err := c.visit.Inbox()
	if err != nil {
		return err
	}
	if !c.has("--json") {
		c.visit.MarkRead(in)
	}
	return show(c, in, cmp.Or(strings.Join(DescribeItems(in.Items), "\n"), "Nothing has happened."))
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

func block(c *call) error {
	if len(c.args) == 0 {
		return c.print("Blocked: " + cmp.Or(strings.Join(c.visit.Blocked(), ", "), "nobody") + ".")
	}
	name, err := c.visit.Block(c.rest(), true)
	return c.tell("No challenge, invitation or message from "+name+" will reach you. They are not told.", err)
}

func unblock(c *call) error {
	name, err := c.visit.Block(c.rest(), false)
	return c.tell(name+" can reach you again.", err)
}
