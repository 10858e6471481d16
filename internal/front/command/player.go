package command

import (
	"fmt"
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
			{"daily", "Daily Yahtzee: the same dice for everybody", goTo(visit.PlayDaily)},
			{"riddle [daily]", "Riddle, or the Daily riddle: guess the server's animal", riddle},
			{"scorecard", "Yahtzee: five dice, alone, with a coach", goTo(visit.PlayScorecard)},
			{"bot", "Yahtzee against a bot", goTo(visit.PlayBot)},
			{"animal", "Animal: think of one for the server to guess", goTo(visit.PlayAnimal)},
			{"yahtzee", "Three-dice Yahtzee, alone", goTo(visit.PlayYahtzee)},
			{"rules [GAME]", "how each game is played", showRules},
			{"table [quick|scorecard|riddle] [private]", "host Three-dice Yahtzee, Yahtzee or Riddle", openTable},
			{"join CODE", "take a seat at a table", withCode(visit.JoinTable)},
			{"watch CODE", "look on at a table", withCode(visit.WatchTable)},
			{"lobby", "who is online, and the open tables", showLobby},
			{"tree", "browse what the Animal game knows", goTo(visit.BrowseTree)},
			{"top [--json]", "the leaderboards", report((*visit.Visit).Top, topLines)},
			{"stats [--json]", "the size of the tree, and games played", report(stats, statsLines)},
			{"whoami [--json]", "your name and key", report(whoami, identityLines)},
			{"name NEW", "change your name", changeName},
		}, invitationCommands(), recordCommands(), []command{
			{"admin ...", "for moderators; see admin help", admin},
			{"help", "this list", help},
		}),
	}
}

func goTo(activity visit.Activity) func(*call) error {
	return func(c *call) error {
		c.next = &visit.Destination{To: activity}
		return nil
	}
}

func riddle(c *call) error {
	switch {
	case len(c.args) == 0:
		return goTo(visit.PlayRiddle)(c)
	case strings.EqualFold(c.rest(), "daily"):
		return goTo(visit.PlayDailyRiddle)(c)
	}
	return errUsage
}

func withCode(activity visit.Activity) func(*call) error {
	return func(c *call) error {
		if len(c.args) != 1 {
			return errUsage
		}
		c.next = &visit.Destination{To: activity, Code: c.rest()}
		return nil
	}
}

func openTable(c *call) error {
	destination := &visit.Destination{To: visit.OpenTable}
	chosen := false
	for _, word := range c.args {
		arg := unquote(word)
		switch game, isGame := table.ParseGame(arg); {
		case isGame && !chosen:
			destination.Game, chosen = game, true
		case strings.EqualFold(arg, "riddle") && !chosen:
			destination.To, chosen = visit.OpenRiddleTable, true
		case strings.EqualFold(arg, "private") && !destination.Private:
			destination.Private = true
		default:
			return surplus(word)
		}
	}
	c.next = destination
	return nil
}

func changeName(c *call) error {
	if len(c.args) != 1 {
		return errUsage
	}
	if err := c.visit.ChangeName(c.rest()); err != nil {
		return err
	}
	return c.print("You are now " + c.visit.Player().Name + ".")
}

func showLobby(c *call) error {
	view := c.visit.Lobby()
	lines := []string{strings.TrimSpace(text.Count(view.Online, "player") + " online. " + strings.Join(view.Names, ", "))}
	for _, listing := range view.Tables {
		lines = append(lines, "Table "+listing.String()) // with the word that "table" takes, which scripts read
	}
	return c.print(append(lines, view.Feed...)...)
}

func showRules(c *call) error {
	games := visit.Games
	if len(c.args) > 0 {
		games = []*visit.Game{visit.FindGame(c.rest())}
	}
	if games[0] == nil {
		var names []string
		for _, game := range visit.Games {
			names = append(names, game.Name)
		}
		return fmt.Errorf("there is no game called %.40q; there are %s", c.rest(), strings.Join(names, ", "))
	}
	pages := make([]string, len(games))
	for i, game := range games {
		pages[i] = fmt.Sprintf("%s (the command is %q)\n%s", game.Name, game.Command, strings.Join(game.Rules, "\n"))
	}
	return c.print(strings.Join(pages, "\n\n"))
}
