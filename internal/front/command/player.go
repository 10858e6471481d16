package command

import (
	"slices"
	"strings"

	"sshgames/engine/table"
	"sshgames/internal/text"
	"sshgames/internal/visit"
)

func playerCommands() set {
	return set{
		heading:    "Commands (with none, you get the menu):",
		footer:     "For a game on the full screen, put -t before the host.",
		usageWidth: 40,
		commands: slices.Concat([]command{
			{"daily", "today's Yahtzee, with the same dice for everybody", goTo(visit.PlayDaily)},
			{"riddle [daily]", "guess the animal that the server thinks of", riddle},
			{"yahtzee", "roll three dice, alone", goTo(visit.PlayYahtzee)},
			{"animal", "think of an animal for the server to guess", goTo(visit.PlayAnimal)},
			{"scorecard", "five-dice Yahtzee, alone, with a coach", goTo(visit.PlayScorecard)},
			{"table [quick|scorecard|riddle] [private]", "open a table for friends or bots", openTable},
			{"join CODE", "take a seat at a table", withCode(visit.JoinTable)},
			{"watch CODE", "look on at a table", withCode(visit.WatchTable)},
			{"lobby", "who is online, and the open tables", showLobby},
			{"tree", "browse what the Animal game knows", goTo(visit.BrowseTree)},
			{"top [--json]", "the leaderboards", report((*visit.Visit).Top, printTop)},
			{"stats [--json]", "the size of the tree, and games played", report(stats, printStats)},
			{"whoami [--json]", "your name and key", report(whoami, printIdentity)},
			{"name NEW", "change your name", changeName},
		}, recordCommands(), []command{
			{"admin ...", "for moderators; see admin help", admin},
			{"help", "this list", help},
		}),
	}
}

func goTo(activity visit.Activity) func(*call) error {
	return func(c *call) error {
		if len(c.args) > 0 {
			return errUsage
		}
		c.next = &visit.Destination{To: activity}
		return nil
	}
}

func riddle(c *call) error {
	if len(c.args) == 1 && strings.EqualFold(c.args[0], "daily") {
		c.args = nil
		return goTo(visit.PlayDailyRiddle)(c)
	}
	return goTo(visit.PlayRiddle)(c)
}

func withCode(activity visit.Activity) func(*call) error {
	return func(c *call) error {
		if len(c.args) != 1 {
			return errUsage
		}
		c.next = &visit.Destination{To: activity, Code: c.args[0]}
		return nil
	}
}

func openTable(c *call) error {
	destination := &visit.Destination{To: visit.OpenTable}
	for _, arg := range c.args {
		game, isGame := table.ParseGame(arg)
		switch {
		case isGame:
			destination.Game = game
		case strings.EqualFold(arg, "riddle"):
			destination.To = visit.OpenRiddleTable
		case strings.EqualFold(strings.TrimLeft(arg, "-"), "private"):
			destination.Private = true
		default:
			return errUsage
		}
	}
	c.next = destination
	return nil
}

func changeName(c *call) error {
	if len(c.args) != 1 {
		return errUsage
	}
	if err := c.visit.ChangeName(c.args[0]); err != nil {
		return err
	}
	return c.print("You are now " + c.visit.Player().Name + ".")
}

func showLobby(c *call) error {
	view := c.visit.Lobby()
	lines := []string{text.Count(view.Online, "player") + " online. " + strings.Join(view.Names, ", ")}
	for _, listing := range view.Tables {
		lines = append(lines, "Table "+listing.String())
	}
	return c.print(append(lines, view.Feed...)...)
}
