package command

import (
	"slices"
	"strings"

	"sshgames/internal/text"
	"sshgames/internal/visit"
)

func playerCommands(games visit.Games) set {
	return set{
		heading:    "Commands (with none, you get the menu):",
		footer:     "For a game on the full screen, put -t before the host.",
		usageWidth: 40,
		commands: offered(games, slices.Concat(gameCommands(games), []command{
			{"join CODE", "take a seat at a table, or play a challenge", withCode(visit.JoinTable)},
			{"watch CODE", "look on at a table", withCode(visit.WatchTable)},
			{"lobby", "who is online, and the open tables", showLobby},
			{"tree", "browse what the Animal game knows", goTo(visit.BrowseTree)},
			{"about [--json] ANIMAL[: QUESTION] ...", "an animal's card, or what a riddle would answer", about},
			{"answer CODE [QUESTION = yes|no|sometimes]", "answer what I could not, in a riddle that you chose", answerAsSetter},
			{"top [--json]", "the leaderboards", report((*visit.Visit).Top, topLines)},
			{"stats [--json]", "the size of the tree, and games played", report(stats, statsLines)},
			{"whoami [--json]", "your name and key", report(whoami, identityLines)},
			{"name NEW", "change your name", changeName},
		}, invitationCommands(games), friendCommands(games), recordCommands(), []command{
			{"admin ...", "for moderators; see admin help", admin},
			{exportCommand.usage, "for moderators, as admin export", export},
			{"help", "this list", help},
		})),
	}
}

func goTo(activity visit.Activity) func(*call) error {
	return func(c *call) error {
		c.next = &visit.Destination{To: activity}
		return nil
	}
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
		lines = append(lines, "Table "+listing.Describe(listing.Game.Key)) // with the word that "table" takes, which scripts read
	}
	return c.print(append(lines, view.Feed...)...)
}
